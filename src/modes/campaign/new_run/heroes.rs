//! Choosing a hero, its kit and, for the Deserter, its build.

use super::access::Access;
use crate::{
    campaign::Outset,
    content::campaign::{Hero, Knack, campaign, gear_rule, knacks_rule},
    rules::{Stats, fight::Perk},
    stage::art::{Mood, Sheet},
    widgets::prelude::*,
};

pub fn show(ui: &mut Ui, outset: &mut Outset, access: Access) {
    row(ui, |row| {
        for hero in &campaign().heroes {
            if show_tile(&mut row.grow(1.0), hero, hero.id == outset.hero, access) {
                *outset = Outset::of(hero);
            }
        }
    });
    if pressed(ui, Key::H) {
        let heroes = &campaign().heroes;
        let index = heroes.iter().position(|hero| hero.id == outset.hero).unwrap_or(0);
        *outset = Outset::of(&heroes[cycle(index, 1, heroes.len())]);
    }
    let (hero, size) = (outset.hero(), theme::unless_low(ui, Size::Body, Size::Small));
    theme::patch(palette::DUSK).inner_margin(theme::margin(ui)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = SMALL_GAP;
        (!theme::is_low(ui)).then(|| Text::bold(&hero.story, size).centred().show(ui));
        let words = match access.key_to(hero, outset.kit) {
            Some(key) => Text::bold(format!("Locked. {key}"), size).colour(palette::RED.light),
            None => Text::bold(talents(outset), size).gold(),
        };
        words.centred().announced().show(ui);
        row(ui, |row| {
            (0..hero.kits.len()).for_each(|kit| show_kit(&mut row.grow(1.0), outset, kit, access))
        });
        if let Some(stats) = outset.stats() {
            outset.build = Some(show_build(ui, stats));
        }
    });
}

/// What sets it apart. Its hit points are on the difficulties' cards.
pub fn talents(outset: &Outset) -> String {
    let talents = outset.talents();
    let is_told = |&(knack, _): &(Knack, u8)| {
        !matches!(knack, Knack::Perk(Perk::Rerolls | Perk::HeadStart | Perk::Vigour))
    };
    let (told, rerolls) = (knacks_rule(talents.iter().filter(is_told)), talents.get(Perk::Rerolls));
    match rerolls {
        0 => format!("{told} No rerolls."),
        _ if told.is_empty() => {
            "Leaps over foes, keeps spare dice, and rerolls one each round.".to_owned()
        }
        _ => told,
    }
}

/// Whether it was pressed.
fn show_tile(ui: &mut Ui, hero: &Hero, is_chosen: bool, access: Access) -> bool {
    let (is_open, best) = (access.key_to(hero, 0).is_none(), access.progress.best_level(hero));
    let finish = if is_chosen { Finish::GOLD } else { Finish::PLAIN };
    let record = match best {
        _ if !is_open => "Locked".to_owned(),
        None if access.progress.wins().any(|run| run.outset.hero == hero.id) => {
            "Won on easy".to_owned()
        }
        None => "Not yet won".to_owned(),
        Some(0) => "Won".to_owned(),
        Some(level) => format!("Won level {level}"),
    };
    let control = Tile::new(&hero.name.as_str(), finish).show(ui, |ui, _| {
        let head = Picture::head(Sheet::of_look(&hero.id), Mood::Calm);
        let head = head.tinted(if is_open { palette::WHITE } else { palette::DUSK });
        let (side, is_wide) = (theme::unless_low(ui, 72.0, 30.0), ui.available_width() > 150.0);
        let name = Text::display(&hero.short, if is_wide { Size::Large } else { Size::Small });
        let [name, record] =
            [name, Text::plain(&record, Size::Small)].map(|text| text.colour(finish.text));
        row(ui, |row| {
            row.gap = if is_wide { SMALL_GAP } else { 2.0 };
            head.show(&mut row.fit(), side);
            let ui = &mut row.grow(1.0);
            if is_wide { two_lines(ui, name, record) } else { drop(name.show(ui)) }
        });
    });
    control.describe(&record);
    control.activated
}

fn show_kit(ui: &mut Ui, outset: &mut Outset, kit: usize, access: Access) {
    let hero = outset.hero();
    let gear = || hero.kits[kit].gear.iter().filter_map(|id| campaign().gear(id));
    let (name, finish) =
        (format!("Kit {}", kit + 1), if kit == outset.kit { Finish::TEAL } else { Finish::QUIET });
    let control = Tile::new(&name.as_str(), finish).show(ui, |ui, _| {
        let (side, size) = theme::unless_low(ui, (34.0, Size::Body), (20.0, Size::Small));
        row(ui, |row| {
            gear().take(2).for_each(|gear| Picture::icon(&gear.id).show(&mut row.fit(), side));
            let names: Vec<&str> = gear().take(2).map(|gear| gear.name.as_str()).collect();
            Text::bold(names.join(", "), size).colour(finish.text).show(&mut row.grow(1.0));
            access
                .key_to(hero, kit)
                .inspect(|_| _ = Text::icon(icon::LOCK, size).show(&mut row.fit()));
        });
    });
    let rules = gear()
        .take(2)
        .map(|gear| format!("{}: {}", gear.name, gear_rule(gear, gear.action.as_ref())));
    let rules = rules.collect::<Vec<_>>().join("\n");
    control.describe(&rules);
    control.explain(&rules);
    outset.kit = if control.activated { kit } else { outset.kit };
}

/// Returns it as the player has changed it.
fn show_build(ui: &mut Ui, stats: Stats) -> Stats {
    let mut points = stats.points();
    row(ui, |row| {
        row.gap = GAP;
        for (name, points) in Stats::NAMES.into_iter().zip(&mut points) {
            let value = Text::label(format!("{points} {name}")).centred().announced();
            let stepper = Stepper::counting(name, [*points > 0, stats.unspent() > 0]);
            let patch = theme::patch(palette::INK).inner_margin(SMALL_GAP);
            *points += stepper.show(&mut row.grow(1.0), |ui| patch.show(ui, |ui| value.show(ui)));
        }
    });
    let spare = format!("{} of its {} points to spend", stats.unspent(), Stats::POINTS);
    (stats.unspent() > 0).then(|| Text::label(spare).gold().centred().show(ui));
    Stats::new(points).unwrap_or(stats)
}
