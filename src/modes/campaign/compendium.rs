//! The compendium: everything in the campaign that the player has met.

use bevy::prelude::{App, Local, Res};

use super::{current_run::CurrentRun, offer::Offer, unlocks::key_to};
use crate::{
    app::Overlay,
    campaign::{Met, Pack, Progress},
    content::campaign::{Foe, Gear, Hero, action_rule, campaign, knacks_rule, perk_rule},
    screens::{MenuEntry, MenuRow, OnPress},
    stage::art::{Mood, Sheet},
    store::Settings,
    widgets::prelude::*,
};

const COMPENDIUM: Overlay = Overlay("Compendium");

#[derive(Clone, Copy, Default, PartialEq, strum::IntoStaticStr)]
enum Page {
    #[default]
    Gear,
    Foes,
    Events,
    Heroes,
}

struct Entry {
    picture: Picture,
    name: String,
    words: String,
    /// What is said in their place, until it has been met.
    riddle: Option<String>,
}

pub fn plugin(app: &mut App) {
    MenuEntry::new(COMPENDIUM.0, icon::BOOKS, OnPress::Open(COMPENDIUM)).add(app, MenuRow::More, 0);
    add_dialog(app, show);
}

fn show(
    mut dialog: Dialog,
    (current, settings): (Res<CurrentRun>, Res<Settings>),
    (mut page, mut chosen): (Local<Page>, Local<usize>),
    mut entries: Local<Vec<Entry>>,
) {
    if !dialog.is_open(COMPENDIUM) {
        return entries.clear();
    }
    dialog.show(COMPENDIUM, vec2(960.0, 640.0), |ui, _| {
        let (before, met) = (*page, entries.iter().filter(|entry| entry.riddle.is_none()).count());
        let count = Text::remark(format!("{met} of {} met", entries.len())).right();
        column(ui, |column| {
            let closed = dialog_heading(&mut column.fit(), COMPENDIUM.0, |row| {
                _ = count.show(&mut row.grow(1.0))
            });
            let pages = [Page::Gear, Page::Foes, Page::Events, Page::Heroes];
            row(&mut column.fit(), |row| {
                tabs(row, &mut *page, Finish::TEAL, pages.map(|it| (it, Button::new(it.into()))))
            });
            if *page != before || entries.is_empty() {
                *entries = entries_of(*page, &current.progress);
                entries
                    .iter_mut()
                    .filter(|_| settings.unlock_everything)
                    .for_each(|it| it.riddle = None);
                *chosen = entries.iter().position(|entry| entry.riddle.is_none()).unwrap_or(0);
            }
            well(&mut column.grow(1.5), <&str>::from(*page), |ui| {
                show_grid(ui, &entries, &mut chosen)
            });
            well(&mut column.grow(1.0), "entry", |ui| show_entry(ui, &entries[*chosen]));
            closed
        })
    });
}

fn show_grid(ui: &mut Ui, entries: &[Entry], chosen: &mut usize) {
    let side = theme::unless_low(ui, 1.0, 0.75) * if entries.len() > 40 { 50.0 } else { 86.0 };
    let across = (ui.available_width() / side).max(1.0) as usize;
    ui.spacing_mut().item_spacing.y = 0.0;
    for (first, entries) in (0..).step_by(across).zip(entries.chunks(across)) {
        for ((index, entry), cell) in
            (first..).zip(entries).zip(cells(space(ui, side), across, 0.0))
        {
            let name = if entry.riddle.is_some() { "Not met" } else { &entry.name };
            let control = Control::new(ui, cell, &format!("{}: {name}", index + 1), None, true);
            if control.activated || control.is_attended() {
                *chosen = index;
            }
            let fill = if index == *chosen { palette::HAZE } else { palette::DUSK };
            ui.painter().rect_filled(cell.shrink(2.0), theme::SMALL_RADIUS, fill);
            entry.figure().paint(ui.painter(), cell.center(), side - 10.0);
            control.paint_focus(ui.painter(), cell.shrink(4.0));
        }
    }
}

fn show_entry(ui: &mut Ui, entry: &Entry) {
    let (side, size) = theme::unless_low(ui, (140.0, Size::Body), (60.0, Size::Small));
    let (name, words) =
        entry.riddle.as_ref().map_or((&*entry.name, &entry.words), |it| ("Not met yet", it));
    row(ui, |row| {
        (row.gap, row.align) = (GAP, Align::Min);
        entry.figure().show(&mut row.fit(), side);
        let name = Text::display(name, Size::Large).gold().announced();
        two_lines(&mut row.grow(1.0), name, Text::plain(words, size));
    });
}

fn entries_of(page: Page, progress: &Progress) -> Vec<Entry> {
    let content = campaign();
    let entry = |met: Met, id: &str, picture: Picture, name: &str, words: String| {
        let riddle =
            (!progress.has_met(met, id)).then(|| "It is somewhere on the road.".to_owned());
        Entry { picture, name: name.to_owned(), words, riddle }
    };
    match page {
        Page::Gear => {
            let mut gear: Vec<&Gear> = content.gear.iter().collect();
            gear.sort_by_key(|gear| (gear.kind(), gear.rarity));
            let gear = gear
                .into_iter()
                .map(|gear| (Offer::of_gear(gear, gear.action.clone()), more_about(gear)));
            let items = content.items.iter().map(|item| (Offer::of_item(item), String::new()));
            let of = |(Offer { icon, name, kind, words, .. }, more): (Offer, String)| {
                entry(
                    Met::Gear,
                    &icon,
                    Picture::icon(&icon),
                    &name,
                    format!("{kind}\n{words}{more}"),
                )
            };
            gear.chain(items).map(of).collect()
        }
        Page::Foes => {
            let of = |(id, foe): (&String, &Foe)| {
                let head = Picture::head(Sheet::of_look(id), Mood::Calm);
                entry(Met::Foe, id, head, &foe.kit.name, about_foe(foe))
            };
            content.bestiary(false).chain(content.bestiary(true)).map(of).collect()
        }
        Page::Events => {
            let events = content.events();
            events
                .map(|(id, tale)| {
                    entry(
                        Met::Event,
                        id,
                        Picture::alone(Sheet::Props, &tale.prop),
                        &tale.title,
                        tale.text.clone(),
                    )
                })
                .collect()
        }
        Page::Heroes => {
            let levels = (1..).zip(&content.numbers.ladder);
            let levels: Vec<String> = levels
                .map(|(level, rule)| format!("{level}. {}", knacks_rule(rule.iter())))
                .collect();
            let ladder = Entry {
                picture: Picture::icon("ladder"),
                name: "The ladder".into(),
                words: levels.join("\n"),
                riddle: None,
            };
            content.heroes.iter().map(|hero| about_hero(hero, progress)).chain([ladder]).collect()
        }
    }
}

fn more_about(gear: &Gear) -> String {
    let upgrades: Vec<&str> =
        Pack::upgrades_of(gear).map(|upgrade| upgrade.name.as_str()).collect();
    let forge =
        (!upgrades.is_empty()).then(|| format!("\nThe forge makes it {}.", upgrades.join(" or ")));
    let hero = gear.hero.as_ref().and_then(|id| campaign().hero(id));
    forge
        .into_iter()
        .chain(hero.map(|hero| format!("\nOnly the {} finds it.", hero.short)))
        .collect()
}

fn about_foe(foe: &Foe) -> String {
    let actions =
        foe.kit.actions.iter().map(|it| format!("\n{}: {}", it.name, action_rule(it, 0, true)));
    let perks = foe.kit.perks.iter().map(|(perk, n)| format!(" {}", perk_rule(perk, n)));
    let more = foe.becomes.iter().map(|_| " That is not the end of it.".to_owned());
    let first =
        format!("{} hit points, before an act adds to them and to its blows.", foe.kit.hit_points);
    [first].into_iter().chain(perks).chain(more).chain(actions).collect()
}

fn about_hero(hero: &Hero, progress: &Progress) -> Entry {
    let runs = || progress.runs.values().filter(|run| run.outset.hero == hero.id);
    let level = progress.best_level(hero).map(|level| format!(" Highest level won: {level}."));
    let score = runs().map(|run| run.score).max().map(|score| format!(" Best score: {score}."));
    let (played, won) = (runs().count(), runs().filter(|run| run.won).count());
    let record: String = level.into_iter().chain(score).collect();
    Entry {
        picture: Picture::head(Sheet::of_look(&hero.id), Mood::Calm),
        name: hero.name.clone(),
        words: format!("{}\nRuns: {played}. Wins: {won}.{record}", hero.story),
        riddle: progress.lock(hero, 0).map(|lock| key_to(lock, progress)),
    }
}

impl Entry {
    fn figure(&self) -> Picture {
        self.picture.tinted(if self.riddle.is_some() { palette::NIGHT } else { palette::WHITE })
    }
}
