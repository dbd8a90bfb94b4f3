//! A pilot's orders, as cards.

use super::damage;
use crate::{
    content::{cost_sum, energy_text},
    rules::{FighterId, Order, Position, robowar},
    screens::one_on_one::{Panels, View},
    stage::art::Sheet,
    widgets::prelude::*,
};

pub fn show(ui: &mut Ui, panels: &mut Panels) {
    let (view, offered, coach) = (&*panels.view, panels.prompt().is_some(), panels.settings.coach);
    let speed = view.fighters[FighterId::LEFT].stats.speed();
    let moves = [
        ("Advance", Key::Num2, icon::CARET_DOUBLE_RIGHT, speed),
        ("Retreat", Key::Num3, icon::CARET_DOUBLE_LEFT, -speed),
    ];
    row(ui, |row| {
        if show_fire(&mut row.grow(1.0), view, offered, coach) {
            panels.playback.give(Order::Fire);
        }
        for choice in moves {
            if show_move(&mut row.grow(1.0), view, offered, choice) {
                panels.playback.give(Order::Move(choice.3));
            }
        }
    });
}

fn show_fire(ui: &mut Ui, view: &View, offered: bool, coach: bool) -> bool {
    let ([me, foe], distance) = (view.fighters, view.distance());
    let highest = robowar::highest_damage(me.stats, foe.stats, distance);
    let lowest = robowar::damage(1, me.stats, foe.stats, distance);
    let fact = match highest {
        0 => ("No damage".to_owned(), String::new()),
        _ => (format!("{}–{}", energy_text(lowest), energy_text(highest)), "damage".to_owned()),
    };
    let missile = Emblem::Picture(Picture::alone(Sheet::Effects, "missile").turned(-0.7));
    let control =
        Card { emblem: Some(missile), ..Card::new("Fire", Key::Num1, offered, &[fact]) }.show(ui);
    // It would cover the blow that the card has just ordered.
    if offered {
        control.explain_with(|ui| {
            let names = view.replay.narrator().names;
            damage::show_missiles(ui, &[FighterId::LEFT], &names, view.fighters, distance, coach);
            ui.label("If your foe moves, the missile lands at the new distance.");
        });
    }
    control.activated
}

fn show_move(
    ui: &mut Ui,
    view: &View,
    offered: bool,
    (name, key, icon, metres): (&str, Key, &str, i32),
) -> bool {
    let [me, foe] = view.fighters;
    let travelled = robowar::walk([me.position, foe.position], [metres, 0])[FighterId::LEFT]
        .distance_to(me.position);
    let cost = energy_text(robowar::move_cost(me.stats, travelled));
    let fact = match travelled {
        0 => (String::new(), "If it backs off".to_owned()),
        _ => (format!("{travelled} m"), format!("costs {cost}")),
    };
    let obstacle = match metres {
        0 => Some("Needs speed"),
        ..0 if travelled == 0 => Some("At the wall"),
        1.. if travelled == 0 && (foe.stats.speed() == 0 || foe.position == Position::LAST) => {
            Some("No room ahead")
        }
        _ => None,
    };
    let facts = [obstacle.map_or(fact, |obstacle| (String::new(), obstacle.to_owned()))];
    let card = Card::new(name, key, offered && obstacle.is_none(), &facts);
    let control = Card { emblem: Some(Emblem::Icon(icon)), ..card }.show(ui);
    if offered {
        let sum = cost_sum(me.stats, travelled);
        control.explain(&format!("{sum}\nFor a shorter move, pick a place on the strip."));
    }
    control.activated
}
