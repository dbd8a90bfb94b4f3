//! A pilot's order cards, and a spectator's pause and step.

use bevy_egui::egui::{Key, Rect, Ui};
use egui_phosphor::fill as icon;

use crate::{
    content::{cost_sum, energy_text},
    rules::{FighterId, Order, Position, robowar},
    stage::{Pace, Playback, Shown, art::Sheet},
    ui::{
        damage, theme,
        widgets::{Button, Card, Emblem, Finish, Picture, columns},
    },
};

pub fn show_cards(ui: &Ui, rect: Rect, shown: &Shown, coach: bool, playback: &mut Playback) {
    let ([me, foe], distance) = (shown.fighters, shown.distance());
    let offered = playback.prompt().is_some();
    let [fire, advance, retreat] = columns(rect, [1.0; 3], theme::GAP);

    let highest = robowar::highest_damage(me.stats, foe.stats, distance);
    let lowest = robowar::damage(1, me.stats, foe.stats, distance);
    let fact = match highest {
        0 => ("No damage".to_owned(), String::new()),
        _ => (format!("{}–{}", energy_text(lowest), energy_text(highest)), "damage".to_owned()),
    };
    let card = Card {
        name: "Fire",
        key: Key::Num1,
        emblem: Emblem::Picture(Picture::alone(ui.ctx(), Sheet::Effects, "missile", 60.0), -0.7),
        facts: &[fact],
        tooltip: &|ui| {
            damage::show_missiles(
                ui,
                &[FighterId::LEFT],
                &shown.narrator.names,
                shown.fighters,
                distance,
                coach,
            );
            ui.label("If your foe moves, the missile lands at the new distance.");
        },
        advice: None,
        offered,
        obstacle: None,
    };
    if card.show(ui, fire) {
        playback.give(Order::Fire);
    }

    let speed = me.stats.speed();
    let moves = [
        ("Advance", Key::Num2, icon::CARET_DOUBLE_RIGHT, advance, speed),
        ("Retreat", Key::Num3, icon::CARET_DOUBLE_LEFT, retreat, -speed),
    ];
    for (name, key, icon, rect, metres) in moves {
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
        let tooltip = format!(
            "{}\nFor a shorter move, pick a place on the strip.",
            cost_sum(me.stats, travelled)
        );
        if (Card {
            name,
            key,
            emblem: Emblem::Icon(icon),
            facts: &[fact],
            tooltip: &|ui| drop(ui.label(&tooltip)),
            advice: None,
            offered,
            obstacle,
        })
        .show(ui, rect)
        {
            playback.give(Order::Move(metres));
        }
    }
}

pub fn show_transport(ui: &Ui, rect: Rect, playback: &mut Playback) {
    let [toggle, step] = columns(rect.with_min_y(rect.max.y - 64.0), [1.0; 2], theme::GAP);
    let (label, icon, pace) = if playback.pace == Pace::Play {
        ("Pause", icon::PAUSE, Pace::Hold)
    } else {
        ("Play", icon::PLAY, Pace::Play)
    };
    if Button::new(label)
        .named("Play or pause")
        .icon(icon)
        .key(Key::Num1)
        .finish(Finish::GOLD)
        .show(ui, toggle)
    {
        playback.pace = pace;
    }
    if Button::new("Step").icon(icon::SKIP_FORWARD).key(Key::Num2).show(ui, step) {
        playback.pace = Pace::Step;
    }
}
