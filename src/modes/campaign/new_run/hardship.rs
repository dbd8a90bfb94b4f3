//! Choosing how hard a run is, which starts it.

use super::access::Access;
use crate::{
    campaign::Outset,
    content::campaign::{Difficulty, campaign, knacks_rule},
    modes::campaign::offer::{self, Offer},
    widgets::prelude::*,
};

/// The `outset`'s level is the one on the ladder's card, and 0 until the player has changed it.
pub fn show(ui: &mut Ui, outset: &mut Outset, access: Access) -> Option<(Difficulty, Outset)> {
    let (hero, open) = (outset.hero(), access.open_level(outset.hero()));
    let level = match outset.level {
        0 => access.progress.open_level(hero),
        chosen => chosen.min(open),
    };
    let (plain, ladder) =
        (Outset { level: 0, ..outset.clone() }, Outset { level: level.max(1), ..outset.clone() });
    let mut offers = Difficulty::ALL
        .map(|difficulty| offer_of(difficulty, &plain))
        .into_iter()
        .chain([rung(ladder.level, open)])
        .collect::<Vec<_>>();
    if access.key_to(hero, outset.kit).is_some() {
        offers.iter_mut().for_each(|offer| offer.hitch = Some("Locked".to_owned()));
    }
    let chosen = if theme::is_low(ui) {
        show_buttons(ui, &offers)
    } else {
        offer::show_all(ui, &offers, None)
    };
    if open > 1 {
        let stepper = Stepper::counting("level", [ladder.level > 1, ladder.level < open]);
        let value = Text::label(format!("Ladder: level {} of {open} open", ladder.level)).centred();
        let step = centred(ui, 340.0, |ui| stepper.show(ui, |ui| value.announced().show(ui)));
        outset.level = if step == 0 {
            outset.level
        } else {
            ladder.level.saturating_add_signed(step as isize)
        };
    }
    Some(
        Difficulty::ALL
            .get(chosen?)
            .map_or((Difficulty::Normal, ladder), |&difficulty| (difficulty, plain)),
    )
}

/// A low window has no room for the cards.
fn show_buttons(ui: &mut Ui, offers: &[Offer]) -> Option<usize> {
    row(ui, |row| {
        let pressed = offers.iter().zip(DIGITS).map(|(offer, key)| {
            let words = format!("{} {}", offer.hitch.as_ref().unwrap_or(&offer.kind), offer.words);
            let button =
                Button::new(&offer.name).key(key).finish(Finish::PARCHMENT).explained(&words);
            button.enabled(offer.hitch.is_none()).show(&mut row.grow(1.0))
        });
        pressed.collect::<Vec<bool>>().into_iter().position(|is_pressed| is_pressed)
    })
}

fn rung(level: usize, open: usize) -> Offer {
    let ladder = &campaign().numbers.ladder;
    let below = if level > 1 { " The rules of the levels below hold too." } else { "" };
    Offer {
        icon: "ladder".to_owned(),
        name: format!("Level {level}"),
        kind: format!("Of a ladder of {}", ladder.len()),
        words: knacks_rule(ladder[level - 1].iter()) + below,
        hitch: (open == 0).then(|| "Win on normal first.".to_owned()),
        price: None,
    }
}

fn offer_of(difficulty: Difficulty, outset: &Outset) -> Offer {
    let (own, usual) = (difficulty.numbers(), Difficulty::Normal.numbers());
    let (icon, kind) =
        [("life", "For a first run"), ("fight", "Every die counts"), ("elite", "No mercy")]
            [difficulty as usize];
    let recovery = match own.recovery {
        0 => format!(" Wounds last, but a boss's fall heals {}%.", own.boss_recovery),
        points => format!(" You regain {points} after each fight."),
    };
    let sturdy = format!(" Foes have {}% of their hit points, and deal", own.foes.hit_points);
    let foes = match i32::from(own.foes.attack) - i32::from(usual.foes.attack) {
        0 => String::new(),
        more => format!("{sturdy} {} {}.", more.abs(), if more > 0 { "more" } else { "less" }),
    };
    Offer {
        icon: icon.to_owned(),
        name: difficulty.name().to_owned(),
        kind: kind.to_owned(),
        words: format!("{} hit points.{recovery}{foes}", outset.hit_points(difficulty)),
        ..Offer::default()
    }
}
