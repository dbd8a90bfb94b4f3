//! A tale's options, and what came of one, in words.

use super::scene::Visit;
use crate::{
    campaign::{Choice, Lack, Run, Stop},
    content::{
        campaign::{Upshot, Venture, campaign, knacks_rule},
        counted, percent,
    },
    modes::campaign::offer::Offer,
    rules::fight::{TO_HIT, chance_of},
    widgets::prelude::*,
};

/// `change` is the hit points that it gives or takes. Once it `has_happened`, its finds are known.
fn consequences(run: &Run, upshot: &Upshot, change: i64, has_happened: bool) -> String {
    let (points, for_good) =
        (counted(change.abs(), "hit point"), counted(upshot.toughens.unsigned_abs(), "hit point"));
    let (coins, items) = (upshot.coins, usize::from(upshot.items));
    let trinket = if has_happened { run.pack.last_discarded() } else { run.forfeit() };
    let found = run.pack.items().skip(run.pack.items().count().saturating_sub(items));
    let found = match has_happened {
        true => found.map(|item| item.name.as_str()).collect::<Vec<_>>().join(", "),
        false => counted(items, "item"),
    };
    let parts = [
        (coins < 0, format!("part with {} coins", -coins)),
        (
            upshot.takes_trinket,
            format!(
                "give up {}",
                trinket.map_or("a trinket".into(), |it| format!("your {}", it.name))
            ),
        ),
        (change < 0, format!("lose {points}")),
        (upshot.toughens < 0, format!("lose {for_good} for good")),
        (change > 0, format!("regain {points}")),
        (upshot.toughens > 0, format!("gain {for_good} for good")),
        (coins > 0, format!("get {coins} coins")),
        (items > 0, format!("get {found}")),
        (upshot.gear, "choose a piece of gear".to_owned()),
        (upshot.rare, "choose a piece of rare gear".to_owned()),
        (upshot.relic, "choose a relic".to_owned()),
        (upshot.forge, "forge an action".to_owned()),
    ];
    let parts: Vec<String> =
        parts.into_iter().filter_map(|(has, part)| has.then_some(part)).collect();
    let deed = (!parts.is_empty()).then(|| format!("You {}.", parts.join(", and ")));
    let item = upshot.next_fight.as_ref().and_then(|id| campaign().item(id));
    let next = item.map(|item| format!("In the next fight: {}", knacks_rule(item.perks.iter())));
    deed.into_iter()
        .chain(next)
        .reduce(|deed, next| format!("{deed} {next}"))
        .unwrap_or("Nothing changes.".into())
}

pub fn offer(run: &Run, venture: &Venture) -> Offer {
    let (Venture { label, needs, result, failure }, chance) = (venture, chance_of(venture.needs));
    let [good, bad] =
        [result, failure].map(|upshot| consequences(run, upshot, run.change(upshot), false));
    let icon = [
        (result.relic, "crown"),
        (result.gear || result.rare, "pouch"),
        (result.forge, "forge"),
        (result.heals > 0, "life"),
        (result.toughens > 0, "heart"),
        (result.items > 0, "salve"),
        (result.coins > 0, "coins"),
    ];
    let icon = icon.into_iter().find(|&(has, _)| has).map(|(_, icon)| icon);
    let icon = icon.or(result.next_fight.as_deref()).unwrap_or("footwork").to_owned();
    let odds = format!("{}: {good}\n{}: {bad}", percent(chance), percent(1.0 - chance));
    let (kind, words) = match needs {
        0 => ("Certain".to_owned(), good),
        _ => (format!("Needs {needs} on a {TO_HIT}"), odds),
    };
    let hitch = run.lack(venture).map(|lack| match lack {
        Lack::Coins(coins) => format!("You need {coins} coins."),
        Lack::Trinket => "You have no trinket.".to_owned(),
        Lack::PlainAction => "You have nothing left to forge.".to_owned(),
    });
    Offer { icon, name: label.clone(), kind, words, hitch, price: None }
}

pub fn show_upshot(ui: &mut Ui, visit: &Visit) -> Option<Choice> {
    let (run, has_landed) = (&visit.run, visit.tumble == 0.0);
    if let (Some((venture, upshot)), &Stop::Told { check, change, .. }) = (run.upshot(), run.stop())
    {
        if let Some(face) = check {
            let (tumble, die) = (visit.tumble, DieFace::six(1, palette::BLUE.light));
            DieFace { die: TO_HIT, face, tumble, ..die }
                .show(ui, theme::unless_low(ui, 72.0, 52.0));
            let rolled = if has_landed { format!("{face}, ") } else { String::new() };
            let words = format!("{rolled}needs {}", venture.needs);
            Text::bold(words, Size::Body).quiet().centred().show(ui);
        }
        let colour = if upshot.hurts > 0 || check.is_some_and(|check| check < venture.needs.into())
        {
            palette::GOLD
        } else {
            palette::LEAF_LIGHT
        };
        let words =
            if has_landed { consequences(run, upshot, change.into(), true) } else { String::new() };
        Text::display(words, theme::unless_low(ui, Size::Heading, Size::Body))
            .colour(colour)
            .centred()
            .announced()
            .show(ui);
        ui.add_space(GAP);
    }
    if !has_landed {
        ui.set_invisible();
    }
    centred(ui, 300.0, |ui| Button::new("Onward").key(Key::Enter).main().show(ui))
        .then_some(Choice::Pass)
}
