//! A reward, the forge, or a tale.

use super::scene::Visit;
use crate::{
    campaign::{Choice, Run, Stop},
    content::{
        campaign::{Gear, Upshot, Venture, campaign},
        counted, percent,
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
        (Stop::Reward(_), _) => {
            let offers = run.offers().into_iter().map(|gear| offer_of(run, gear));
            ("Spoils", spoils_text(run), offers.collect())
        }
        (Stop::Trade(_), _) if let Some((new, old)) = run.trade() => {
            let rule = rule_of(new, new.action.as_ref());
            let words = format!("Leave one behind, and take the {}: {rule}", new.name);
            let offer = |gear: &Gear| Offer { kind: "Leave it".into(), ..offer_of(run, gear) };
            ("No room", words, old.into_iter().map(offer).collect())
        }
        (Stop::Forge, _) => {
            let more = campaign().warrior.forging;
            let words = format!("Choose an action, and add {more} to it for the rest of the run.");
            let offers = run
                .pack
                .forgeable()
                .map(|(gear, action)| Offer::of_gear(gear, Some(action), "Forged"));
            ("The Forge", words, offers.collect())
        }
        (Stop::Tale(_), Some(tale)) => {
            let offers = tale.options.iter().map(|venture| venture_offer(run, venture));
            (tale.title.as_str(), tale.text.clone(), offers.collect())
        }
        (_, tale) => {
            let upshot = run.upshot().filter(|_| visit.tumble == 0.0);
            let told = upshot.map_or("…", |(_, upshot)| &upshot.told);
            (tale.map_or("The Road", |tale| &tale.title), told.to_owned(), Vec::new())
        }
    }
}

/// What is chosen at a forge or in a trade is only `marked`, until it is confirmed.
pub fn show_choices(ui: &mut Ui, visit: &Visit, marked: &mut Option<Choice>) -> Option<Choice> {
    let (run, (.., offers)) = (&visit.run, describe(visit));
    if offers.is_empty() {
        return show_upshot(ui, visit);
    }
    // The rest is for the words and the Warrior's bar.
    let room = vec2(ui.available_width(), 0.47 * ui.available_height());
    let card = if let Some(Choice::Pick(index)) = *marked { Some(index) } else { None };
    let picked = ui.allocate_ui(room, |ui| {
        scrolling(ui, "offers", |ui| {
            ui.add_space(SMALL_GAP);
            offer::show_all(ui, &offers, card)
        })
    });
    let (is_forge, is_trade) = (*run.stop() == Stop::Forge, run.trade().is_some());
    let deed = match (*marked, card.map(|index| &offers[index].name)) {
        (_, Some(name)) => format!("{} {name}", if is_forge { "Forge" } else { "Leave" }),
        (Some(_), _) => "Forge nothing".to_owned(),
        _ => "Choose a card".to_owned(),
    };
    let pass = Button::new(if is_trade { "Choose again" } else { "Go on without" });
    let confirm = Button::new(&deed).named("Confirm").finish(Finish::GOLD).key(Key::Enter);
    let (passed, confirmed) = centred(ui, if is_forge || is_trade { 560.0 } else { 230.0 }, |ui| {
        row(ui, |row| {
            let passed = run.choices().contains(&Choice::Pass)
                && pass.finish(Finish::QUIET).key(Key::G).show(&mut row.grow(1.0));
            (
                passed,
                (is_forge || is_trade)
                    && confirm.enabled(marked.is_some()).show(&mut row.grow(1.4)),
            )
        })
    });
    match picked.inner.map(Choice::Pick).or(passed.then_some(Choice::Pass)) {
        Some(choice)
            if (is_forge || (is_trade && choice != Choice::Pass)) && *marked != Some(choice) =>
        {
            *marked = Some(choice);
            None
        }
        choice => marked.filter(|_| confirmed).or(choice.filter(|&choice| *marked != Some(choice))),
    }
}

/// A title and a few lines, between the Warrior and what he has come upon.
pub fn show_scroll(ui: &mut Ui, sky: Rect, visit: &Visit) {
    let (title, words, _) = describe(visit);
    let (share, widest) = theme::unless_low(ui, (0.42, 500.0), (0.56, 340.0));
    let width = (share * sky.width()).min(widest);
    pinned(ui, sky, Align2::CENTER_CENTER, |ui| {
        ui.set_width(width);
        ui.vertical_centered_justified(|ui| {
            let size = theme::unless_low(ui, Size::Title, Size::Heading);
            Text::display(title, size).gold().centred().outlined().show(ui);
            let words = Text::bold(words, theme::unless_low(ui, Size::Large, Size::Small)).dark();
            let frame = theme::unless_low(ui, theme::panel(), theme::tray());
            frame.fill(palette::CREAM).show(ui, |ui| words.centred().announced().show(ui));
        });
    });
}

fn spoils_text(run: &Run) -> String {
    let (most, room) = ([MOST_ACTIONS, campaign().warrior.most_trinkets], run.pack.room());
    let [actions, trinkets] =
        [0, 1].map(|kind| format!("{} of {}", most[kind] - room[kind], most[kind]));
    let advice = match room.contains(&0) {
        true => "When full, you trade.",
        false => "Gear of one school works well together.",
    };
    format!("Take one. You carry {actions} actions and {trinkets} trinkets. {advice}")
}

fn offer_of(run: &Run, gear: &Gear) -> Offer {
    let action = run.pack.action(gear);
    let kind = if action.is_some() { "Action" } else { "Trinket" };
    Offer::of_gear(gear, action, &format!("{kind}, {} school", gear.school.name()))
}

/// `change` is the hit points that it gives or takes.
fn consequences(run: &Run, upshot: &Upshot, change: i64) -> String {
    let points = counted(change.abs(), "hit point");
    let parts = [
        (change < 0, format!("lose {points}")),
        (change > 0, format!("regain {points}")),
        (upshot.toughens > 0, format!("gain {} hit points for good", upshot.toughens)),
        (upshot.gear, "choose a piece of gear".to_owned()),
        (upshot.forge && run.pack.forgeable().next().is_some(), "forge an action".to_owned()),
    ];
    let parts: Vec<String> =
        parts.into_iter().filter_map(|(has, part)| has.then_some(part)).collect();
    match parts[..] {
        [] => "Nothing changes.".to_owned(),
        _ => format!("You {}.", parts.join(", and ")),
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
    let icon = icon.into_iter().find(|&(has, _)| has).map_or("footwork", |(_, icon)| icon);
    let odds = format!("{}: {good}\n{}: {bad}", percent(chance), percent(1.0 - chance));
    let (kind, words) = match needs {
        0 => ("Certain".to_owned(), good),
        _ => (format!("Needs {needs} on a {TO_HIT}"), odds),
    };
    Offer { icon: icon.to_owned(), name: label.clone(), kind, words }
}

fn show_upshot(ui: &mut Ui, visit: &Visit) -> Option<Choice> {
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
