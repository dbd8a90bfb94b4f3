//! `battlesim compendium`: all that the campaign holds, whatever is unlocked.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use serde::Serialize;

use crate::content::campaign::{Kind, campaign, gear_rule, item_rule};

#[derive(Serialize)]
struct Entry {
    id: &'static str,
    name: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<Kind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rarity: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hero: Option<&'static str>,
}

impl Entry {
    fn new(id: &'static str, name: &'static str) -> Self {
        Self { id, name, kind: None, rarity: None, text: None, hero: None }
    }
}

fn pages() -> [(&'static str, Vec<Entry>); 6] {
    let content = campaign();
    let foes =
        |bosses: bool| content.bestiary(bosses).map(|(id, foe)| Entry::new(id, &foe.kit.name));
    let gear = content.gear.iter().map(|gear| Entry {
        kind: Some(gear.kind()),
        hero: gear.hero.as_deref(),
        rarity: Some(gear.rarity.name().to_lowercase()),
        text: Some(gear_rule(gear, gear.action.as_ref())),
        ..Entry::new(&gear.id, &gear.name)
    });
    let items = content.items.iter();
    let items =
        items.map(|item| Entry { text: Some(item_rule(item)), ..Entry::new(&item.id, &item.name) });
    [
        ("heroes", content.heroes.iter().map(|hero| Entry::new(&hero.id, &hero.name)).collect()),
        ("gear", gear.collect()),
        ("items", items.collect()),
        ("foes", foes(false).collect()),
        ("bosses", foes(true).collect()),
        ("events", content.events().map(|(id, tale)| Entry::new(id, &tale.title)).collect()),
    ]
}

pub fn print(json: bool, mut out: impl Write) -> io::Result<()> {
    if json {
        return writeln!(out, "{}", serde_json::json!(BTreeMap::from(pages())));
    }
    for (page, entries) in pages() {
        writeln!(out, "{} {page}", entries.len())?;
        for Entry { id, name, kind, rarity, .. } in entries {
            let sort = match kind.zip(rarity) {
                Some((Kind::Relic, relic)) => relic,
                Some((kind, rarity)) => format!("{rarity} {}", kind.name()),
                None => String::new(),
            };
            writeln!(out, "{}", format!("  {id:<12} {name:<22} {sort}").trim_end())?;
        }
    }
    Ok(())
}
