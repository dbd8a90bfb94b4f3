//! What is pointed at, in words.

use super::attention::{Pointed, Sight};
use crate::{
    content::campaign::{action_rule, perk_rule},
    modes::campaign::view::FightView,
    rules::{
        Seat,
        fight::{Board, HAND, Order, Perk, ROUND_LIMIT},
    },
    screens::battle::plate,
    widgets::prelude::*,
};

/// A foe's intent, plating and perks.
fn about_foe(view: &FightView, who: Seat) -> Vec<String> {
    let (fight, state) = (view.fight(), &view.state);
    let condition = state[who].condition;
    let intent = condition.intent.map(|intent| {
        let action = fight.action(state, who, intent.action);
        let is_stopped = action.bypasses() && fight.warrior().perks[Perk::Canopy] > 0;
        let rule = action_rule(action, fight.bonus(state, who, action), true);
        let rule = if is_stopped { rule.replace(" Ignores guard.", "") } else { rule };
        let when = match intent.beat {
            0 => "It acts before any die but a quick one.".to_owned(),
            6 => "It acts when you end your turn.".to_owned(),
            beat => format!("It acts before any die over {beat}."),
        };
        format!("{}: {rule} {when}", action.name)
    });
    let burn = (condition.burn > 0)
        .then(|| format!("Burning: it takes {} at the end of the round.", condition.burn));
    let traits = Some(traits(view, who)).filter(|traits| !traits.is_empty());
    let intent = intent.unwrap_or("It does nothing more this round.".into());
    [intent].into_iter().chain(traits).chain(burn).collect()
}

fn traits(view: &FightView, who: Seat) -> String {
    let (kit, plating) = (view.kit(who), view.state[who].stats.defense());
    let plating =
        (plating > 0).then(|| format!("Plating stops {plating} of each blow from the front."));
    let perks =
        kit.perks.iter().filter(|&(perk, _)| perk != Perk::Leader || view.state.foes().count() > 1);
    let rules = plating.into_iter().chain(perks.map(|(perk, n)| perk_rule(perk, n)));
    rules.collect::<Vec<_>>().join(" ")
}

/// In the sky: what is pointed at or, failing that, whatever the player should know.
pub fn show(ui: &mut Ui, sky: Rect, sight: Sight) {
    let view = sight.view;
    let (fight, state) = (view.fight(), &view.state);
    let about_action = |index: u8| {
        let action = fight.warrior().actions.get(usize::from(index))?;
        let extra = fight.bonus(state, Seat::WARRIOR, action);
        Some((action.name.clone(), action_rule(action, extra, false)))
    };
    let card = match sight.pointed.filter(|_| sight.is_asking() || !view.is_live) {
        Some(Pointed::Foe(who)) if state.stands(who) => {
            Some((view.kit(who).name.clone(), about_foe(view, who).join(" ")))
        }
        Some(Pointed::Order(Order::Play(play))) => about_action(play.action),
        Some(Pointed::Action(index)) => about_action(index),
        Some(Pointed::Order(Order::Reroll(_))) => {
            Some(("Reroll".into(), "Rolls the chosen die again. No foe acts.".into()))
        }
        Some(Pointed::Order(Order::End)) => {
            let more = usize::from(fight.terms.draw).min(HAND - state.field.dice().count());
            let words = format!(
                "Every foe that has yet to act does. You keep your dice, and roll {more} more."
            );
            Some(("End your turn".into(), words))
        }
        _ => None,
    };
    let small = theme::unless_low(ui, Size::Small, Size::Tiny);
    if let Some((title, words)) = card {
        let cells = |row: &mut Flex| {
            row.gap = GAP;
            Text::display(title, Size::Body).gold().show(&mut row.fit());
            Text::plain(words, small).wrap_at(860.0).announced().show(&mut row.fit());
        };
        pinned(ui, sky, Align2::CENTER_TOP, |ui| theme::tray().show(ui, |ui| row(ui, cells)));
        return;
    }
    let news = match ROUND_LIMIT - state.field.round {
        _ if !sight.is_asking() => view.captions.heading.clone(),
        left @ ..5 => format!("Win by round {ROUND_LIMIT} or be overrun: {} to go.", left + 1),
        _ if fight.walls_close(&state.field) => "The walls close in after this round.".to_owned(),
        _ => view.leader().map(|boss| traits(view, boss)).unwrap_or_default(),
    };
    if !news.is_empty() {
        let words = if sight.is_asking() {
            Text::bold(news, small)
        } else {
            Text::display(news, Size::Large)
        };
        plate(ui, sky, Align2::CENTER_TOP, words);
    }
}
