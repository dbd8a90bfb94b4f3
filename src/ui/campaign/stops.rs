//! A reward, the forge, or a tale.

use bevy_egui::egui::{Align2, Key, Rect, StrokeKind, Ui, pos2, vec2};

use super::offer::{self, Offer, rule_of};
use crate::{
    campaign::{Choice, Run, Stop},
    content::{
        campaign::{Gear, Upshot, Venture, campaign},
        percent,
    },
    rules::fight::{MOST_ACTIONS, TO_HIT, chance_of},
    shell::palette,
    stage::Visit,
    ui::{
        theme,
        widgets::{Button, DieFace, Finish, Lettering, write},
    },
};

pub fn show(ui: &Ui, stage: Rect, mut panel: Rect, visit: &Visit) -> Option<Choice> {
    let run = &visit.run;
    let (title, words, offers) = match (run.stop(), run.tale()) {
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
            paint_scroll(ui, stage, tale.map_or("The Road", |tale| &tale.title), told);
            return show_upshot(ui, panel, visit);
        }
    };
    paint_scroll(ui, stage, title, &words);
    let skip =
        Rect::from_center_size(pos2(panel.center().x, panel.max.y - 17.0), vec2(230.0, 40.0));
    let can_pass = run.choices().contains(&Choice::Pass);
    panel.max.y -= if can_pass { 46.0 } else { 20.0 };
    let picked = offer::show_all(
        ui,
        panel.with_min_y(panel.min.y + if can_pass { 0.0 } else { 20.0 }),
        &offers,
    );
    let passed = can_pass
        && Button::new(if run.trade().is_some() { "Choose again" } else { "Go on without" })
            .finish(Finish::QUIET)
            .key(Key::G)
            .show(ui, skip);
    picked.map(Choice::Pick).or(passed.then_some(Choice::Pass))
}

/// A title and a few lines, between the Warrior and what he has come upon.
pub fn paint_scroll(ui: &Ui, stage: Rect, title: &str, words: &str) {
    let (painter, width) = (ui.painter(), (0.4 * stage.width()).min(500.0));
    let words = Lettering::wrapped(painter, words, theme::bold(18.0), palette::INK, width - 36.0);
    let scroll = Rect::from_center_size(
        pos2(stage.center().x, stage.max.y - 190.0),
        vec2(width, words.size().y + 28.0),
    );
    painter.rect(scroll, theme::RADIUS, palette::CREAM, theme::OUTLINE, StrokeKind::Outside);
    words.paint(painter, scroll.center(), Align2::CENTER_CENTER);
    Lettering::fitted(painter, title, theme::display(44.0), palette::GOLD, width - 10.0)
        .paint_outlined(painter, scroll.center_top() - vec2(0.0, 12.0), Align2::CENTER_BOTTOM);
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

fn show_upshot(ui: &Ui, panel: Rect, visit: &Visit) -> Option<Choice> {
    let (painter, run, has_landed) = (ui.painter(), &visit.run, visit.tumble == 0.0);
    let line = |y: f32| {
        Rect::from_center_size(pos2(panel.center().x, panel.min.y + y), vec2(panel.width(), 30.0))
    };
    if let (Some((venture, upshot)), &Stop::Told { check, change, .. }) = (run.upshot(), run.stop())
    {
        let mut y = 70.0;
        if let Some(face) = check {
            let die = DieFace {
                die: TO_HIT,
                face,
                tumble: visit.tumble,
                ..DieFace::six(1, palette::BLUE.light)
            };
            die.paint(painter, line(36.0).center(), 72.0);
            let sum = if has_landed {
                format!("{face}, needs {}", venture.needs)
            } else {
                format!("needs {}", venture.needs)
            };
            write(
                painter,
                line(86.0),
                Align2::CENTER_CENTER,
                &sum,
                theme::bold(16.0),
                palette::MIST,
            );
            y = 118.0;
        }
        if has_landed {
            let colour = if upshot.hurts > 0 { palette::GOLD } else { palette::LEAF_LIGHT };
            let words = consequences(run, upshot, change.into());
            write(painter, line(y), Align2::CENTER_CENTER, &words, theme::display(24.0), colour);
        }
    }
    let place =
        Rect::from_center_size(pos2(panel.center().x, panel.max.y - 36.0), vec2(300.0, 62.0));
    (has_landed && Button::new("Onward").key(Key::Enter).main().show(ui, place))
        .then_some(Choice::Pass)
}
