//! The prompt for the Warrior's attack.

use super::coach::{Coach, situation};
use crate::{
    content::{chance_to_win, percent},
    odds::Odds,
    rules::{
        Distribution, Order,
        duel::{Action, ActionId, Duel},
    },
    screens::one_on_one::{Panels, View},
    stage::art::Sheet,
    widgets::{histogram::Bar, prelude::*},
};

/// `coach` is `None` when it is turned off.
pub fn show(ui: &mut Ui, panels: &mut Panels, coach: Option<&Coach>) {
    let (view, offered) = (&*panels.view, panels.prompt().is_some());
    let prompt = match offered {
        true => Text::display("Your turn: choose an attack", Size::Large).gold().announced(),
        false => Text::label("Space skips the animation"),
    };
    let place = space(ui, 28.0);
    pinned(ui, place, Align2::CENTER_BOTTOM, |ui| {
        theme::patch(palette::INK).inner_margin(vec2(GAP, 2.0)).show(ui, |ui| prompt.show(ui))
    });

    let Some(duel) = view.replay.rules.duel() else { return };
    row(ui, |row| {
        row.gap = GAP;
        for (order, key) in view.replay.rules.legal_orders(view, Duel::WARRIOR).zip(DIGITS) {
            if let Order::Act(id) = order
                && show_card(&mut row.grow(1.0), view, duel, duel.action(id), key, offered, coach)
            {
                panels.playback.give(order);
            }
        }
    });
}

/// Whether it was chosen.
fn show_card(
    ui: &mut Ui,
    view: &View,
    duel: &Duel,
    action: &Action,
    key: Key,
    offered: bool,
    coach: Option<&Coach>,
) -> bool {
    let (part, angle) =
        if action.id == ActionId::Sword { ("sword", 0.95) } else { ("shield", 0.0) };
    let (dice, odds) = (action.dice, coach.and_then(Coach::odds).filter(|_| offered));
    let facts = [
        (percent(duel.chance(action)), format!("to hit ({}+ on {})", action.needs(), duel.to_hit)),
        match [dice.lowest(), dice.highest()] {
            [lowest, highest] if lowest == highest => (lowest.to_string(), "damage".to_owned()),
            [lowest, highest] => (format!("{lowest}–{highest}"), format!("damage ({dice})")),
        },
    ];
    let advice = |ui: &mut Ui, _: &[Control]| show_advice(ui, odds, view, action.id);
    let card = Card {
        emblem: Some(Emblem::Picture(Picture::alone(Sheet::Warrior, part).turned(angle))),
        foot: if coach.is_some() { Some(&advice) } else { None },
        ..Card::new(&action.name, key, offered, &facts)
    };
    let control = card.show(ui);
    // It would cover the blow that the card has just ordered.
    if offered {
        control.explain_with(|ui| {
            ui.label(sum(duel, action));
            odds.inspect(|odds| show_damage(ui, odds.damage(action.id), mugwumps_left(view)));
        });
    }
    control.activated
}

fn mugwumps_left(view: &View) -> usize {
    view.fighters[Duel::MUGWUMP].hit_points.current as usize
}

fn sum(duel: &Duel, action: &Action) -> String {
    let (chance, dice) = (duel.chance(action), action.dice);
    let mean = (100.0 * Distribution::of(dice).mean()).round() / 100.0;
    format!(
        "{0} of the {1}'s faces hit: {2}.\n{dice} averages {mean}, so a try deals {2} × {mean} = {3:.2}.",
        duel.winning_faces(action),
        duel.to_hit,
        percent(chance),
        chance * mean
    )
}

/// Blank without `odds`, as between turns.
fn show_advice(ui: &mut Ui, odds: Option<&Odds>, view: &View, id: ActionId) {
    let situation = situation(view);
    let odds = odds.filter(|_| situation.is_warriors_turn());
    let wins = odds.map_or("–".to_owned(), |odds| chance_to_win(odds.chance_with(situation, id)));
    let kills = odds
        .map_or("–".to_owned(), |odds| percent(odds.damage(id).at_least(mugwumps_left(view))));
    let is_best =
        odds.is_some_and(|odds| odds.advantage(situation, id, odds.best(situation)) == 0.0);
    theme::patch(palette::NIGHT).inner_margin(vec2(SMALL_GAP, 3.0)).show(ui, |ui| {
        row(ui, |row| {
            let star = if is_best { icon::STAR } else { "" };
            Text::icon(star, Size::Body).gold().show(&mut row.fixed(16.0));
            let colour = if is_best { palette::GOLD } else { palette::CREAM };
            Text::label(format!("{wins} to win")).colour(colour).show(&mut row.grow(1.0));
            Text::label(format!("{kills} to kill now")).show(&mut row.fit());
        })
    });
}

/// Every amount that one try may do to a Mugwump with `left` hit points, and how likely it is.
fn show_damage(ui: &mut Ui, damage: &Distribution, left: usize) {
    let bar = |(amount, chance): (usize, f64)| Bar {
        value: chance,
        colour: if amount >= left { palette::GOLD } else { palette::BLUE.light },
        above: if chance < 0.0005 { "<.1".into() } else { format!("{:.1}", 100.0 * chance) },
        below: amount.to_string(),
    };
    let bars: Vec<Bar> =
        damage.iter().skip(1).skip_while(|&(_, chance)| chance == 0.0).map(bar).collect();
    let top = bars.iter().map(|bar| bar.value).reduce(f64::max);
    let scale = match top {
        Some(top) if bars.len() > 20 => format!(" The likeliest damage: {}.", percent(top)),
        Some(_) => " Each damage, in percent:".to_owned(),
        None => String::new(),
    };
    let miss = percent(damage.chances()[0]);
    Text::label(format!("A miss: {miss}.{scale}")).colour(palette::BLUE.light).show(ui);
    if let Some(top) = top {
        let plot = space(ui, 110.0);
        histogram::paint(ui.painter(), plot, &bars, top);
    }
    if left > 0 && damage.at_least(left) > 0.0 {
        let chance = percent(damage.at_least(left));
        Text::label(format!("{left} or more kills: {chance}.")).gold().show(ui);
    }
}
