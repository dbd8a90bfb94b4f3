//! A reward, the forge, or a tale.

use super::scene::Visit;
use crate::{
    campaign::{Choice, Run, Stop},
    content::{
        campaign::{Gear, Upshot, Venture, campaign},
        percent,
    },
    modes::campaign::offer::{self, Offer, rule_of},
    rules::fight::{MOST_ACTIONS, TO_HIT, chance_of},
    widgets::prelude::*,
};

/// Its title, its words, and what it offers.
fn describe(visit: &Visit) -> (&str, String, Vec<Offer>) {
    let run = &visit.run;
    match (run.stop(), run.tale()) {
        (Stop::Over { won: true }, _) => {
            ("The kingdom is saved!", campaign().story.ending.clone(), Vec::new())
        }
        (Stop::Over { .. }, _) => {
            ("The kingdom is lost", format!("“{}”", run.mockery()), Vec::new())
        }
        (Stop::Reward(_), _) => (
            "Spoils",
            spoils_text(run),
            run.offers().into_iter().map(|gear| offer_of(run, gear)).collect(),
        ),
        (Stop::Trade(_), _) if let Some((new, old)) = run.trade() => {
            let words = format!(
                "Leave one behind, and take the {}: {}",
                new.name,
                rule_of(new, new.action.as_ref())
            );
            let offers = old
                .into_iter()
                .map(|gear| Offer { kind: "Leave it".into(), ..offer_of(run, gear) });
            ("No room", words, offers.collect())
        }
        (Stop::Forge, _) => {
            let words = format!(
                "Choose an action, and add {} to it for the rest of the run.",
                campaign().warrior.forging
            );
            ("The Forge", words, forge_offers(run))
        }
        (Stop::Tale(_), Some(tale)) => {
            let offers = tale.options.iter().map(|venture| venture_offer(run, venture));
            (tale.title.as_str(), tale.text.clone(), offers.collect())
        }
        (_, tale) => {
            let told = run
                .upshot()
                .filter(|_| visit.tumble == 0.0)
                .map_or("…", |(_, upshot)| &upshot.told);
            (tale.map_or("The Road", |tale| &tale.title), told.to_owned(), Vec::new())
        }
    }
}

pub fn show_choices(ui: &mut Ui, visit: &Visit) -> Option<Choice> {
    let (run, (.., offers)) = (&visit.run, describe(visit));
    if offers.is_empty() {
        return show_upshot(ui, visit);
    }
    // The rest is for the words and the Warrior's bar.
    let room = vec2(ui.available_width(), 0.47 * ui.available_height());
    let picked = ui.allocate_ui(room, |ui| {
        scrolling(ui, "offers", |ui| {
            ui.add_space(SMALL_GAP);
            offer::show_all(ui, &offers)
        })
    });
    let pass = Button::new(if run.trade().is_some() { "Choose again" } else { "Go on without" });
    let passed = run.choices().contains(&Choice::Pass)
        && centred(ui, 230.0, |ui| pass.finish(Finish::QUIET).key(Key::G).show(ui));
    picked.inner.map(Choice::Pick).or(passed.then_some(Choice::Pass))
}

/// A title and a few lines, between the Warrior and what he has come upon.
pub fn show_scroll(ui: &mut Ui, sky: Rect, visit: &Visit) {
    let (title, words, _) = describe(visit);
    let width = theme::unless_low(ui, (0.42 * sky.width()).min(500.0), 0.75 * sky.width());
    pinned(ui, sky, Align2::CENTER_CENTER, |ui| {
        ui.set_width(width);
        ui.vertical_centered_justified(|ui| {
            Text::display(title, theme::unless_low(ui, Size::Title, Size::Heading))
                .gold()
                .centred()
                .outlined()
                .show(ui);
            let words = Text::bold(words, theme::unless_low(ui, Size::Large, Size::Small))
                .colour(palette::INK);
            let frame = theme::unless_low(ui, theme::panel(), theme::tray());
            frame.fill(palette::CREAM).show(ui, |ui| words.centred().announced().show(ui));
        });
    });
}

fn spoils_text(run: &Run) -> String {
    let (most, room) = ([MOST_ACTIONS, campaign().warrior.most_trinkets], run.pack.room());
    let [actions, trinkets] =
        [0, 1].map(|kind| format!("{} of {}", most[kind] - room[kind], most[kind]));
    let advice = if room.contains(&0) {
        "When full, you trade."
    } else {
        "Gear of one school works well together."
    };
    format!("Take one. You carry {actions} actions and {trinkets} trinkets. {advice}")
}

fn offer_of(run: &Run, gear: &Gear) -> Offer {
    let action = run.pack.action(gear);
    Offer {
        icon: gear.id.clone(),
        kind: format!(
            "{}, {} school",
            if action.is_some() { "Action" } else { "Trinket" },
            gear.school.name()
        ),
        words: rule_of(gear, action.as_ref()),
        name: action.map_or(gear.name.clone(), |action| action.name),
    }
}

fn forge_offers(run: &Run) -> Vec<Offer> {
    let offers = run.pack.forgeable().map(|(gear, action)| Offer {
        icon: gear.id.clone(),
        kind: "Forged".to_owned(),
        words: rule_of(gear, Some(&action)),
        name: action.name,
    });
    offers.collect()
}

/// `change` is the hit points that it gives or takes.
fn consequences(run: &Run, upshot: &Upshot, change: i64) -> String {
    let points = format!("{} hit point{}", change.abs(), if change.abs() == 1 { "" } else { "s" });
    let parts = [
        (change < 0, format!("lose {points}")),
        (change > 0, format!("regain {points}")),
        (upshot.toughens > 0, format!("gain {} hit points for good", upshot.toughens)),
        (upshot.gear, "choose a piece of gear".to_owned()),
        (upshot.forge && run.pack.forgeable().next().is_some(), "forge an action".to_owned()),
    ];
    let parts: Vec<String> =
        parts.into_iter().filter_map(|(has, part)| has.then_some(part)).collect();
    if parts.is_empty() {
        "Nothing changes.".to_owned()
    } else {
        format!("You {}.", parts.join(", and "))
    }
}

fn venture_offer(run: &Run, Venture { label, needs, result, failure }: &Venture) -> Offer {
    let chance = chance_of(*needs);
    let [good, bad] =
        [result, failure].map(|upshot| consequences(run, upshot, run.pack.change(upshot)));
    let icon = [
        (result.gear, "pouch"),
        (result.forge, "forge"),
        (result.heals > 0, "life"),
        (result.toughens > 0, "heart"),
    ];
    Offer {
        icon: icon
            .into_iter()
            .find(|&(has, _)| has)
            .map_or("footwork", |(_, icon)| icon)
            .to_owned(),
        name: label.clone(),
        kind: if *needs > 0 {
            format!("Needs {needs} on a {TO_HIT}")
        } else {
            "Certain".to_owned()
        },
        words: match needs {
            0 => good,
            _ => format!("{}: {good}\n{}: {bad}", percent(chance), percent(1.0 - chance)),
        },
    }
}

fn show_upshot(ui: &mut Ui, visit: &Visit) -> Option<Choice> {
    let (run, has_landed) = (&visit.run, visit.tumble == 0.0);
    if let (Some((venture, upshot)), &Stop::Told { check, change, .. }) = (run.upshot(), run.stop())
    {
        if let Some(face) = check {
            let place = space(ui, theme::unless_low(ui, 72.0, 52.0));
            let die = DieFace {
                die: TO_HIT,
                face,
                tumble: visit.tumble,
                ..DieFace::six(1, palette::BLUE.light)
            };
            die.paint(ui.painter(), place.center(), place.height());
            let rolled = if has_landed { format!("{face}, ") } else { String::new() };
            Text::bold(format!("{rolled}needs {}", venture.needs), Size::Body)
                .colour(palette::MIST)
                .centred()
                .show(ui);
        }
        let colour = if upshot.hurts > 0 { palette::GOLD } else { palette::LEAF_LIGHT };
        let words =
            if has_landed { consequences(run, upshot, change.into()) } else { String::new() };
        Text::display(words, Size::Heading).colour(colour).centred().announced().show(ui);
        ui.add_space(GAP);
    }
    if !has_landed {
        ui.set_invisible();
    }
    centred(ui, 300.0, |ui| Button::new("Onward").key(Key::Enter).main().show(ui))
        .then_some(Choice::Pass)
}
