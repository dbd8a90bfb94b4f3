//! ROBOWAR's animations.

use super::Script;
use crate::{
    content::energy_text,
    rules::{Event, Fighter, FighterId, Position, robowar},
    stage::{
        Sound,
        cue::{Cue, Effect, Load, Path, Tone},
    },
};

/// Stage units in a metre, as the arena's floor is drawn.
pub const METRE: f32 = 52.0;

pub fn stage_x(place: Position) -> f32 {
    (place.0 as f32 - Position::LAST.0 as f32 / 2.0) * METRE
}

pub fn open_round(script: &mut Script) {
    for who in FighterId::BOTH {
        script.pose(who, "rest", 0.2);
    }
}

pub fn moves(script: &mut Script, events: &[Event]) {
    let moves = || {
        events.iter().filter_map(|event| match *event {
            Event::Moved { actor, ordered, from, to, cost, .. } => {
                Some((actor, ordered, from, to, cost))
            }
            _ => None,
        })
    };
    script.cue(Cue::Tray(String::new()));
    for (actor, ordered, ..) in moves().filter(|(_, ordered, ..)| *ordered != 0) {
        script.pose(
            actor,
            if ordered.signum() == actor.forward() { "forward" } else { "backward" },
            0.15,
        );
    }
    script.wait(0.12);
    for (actor, _, from, to, _) in moves() {
        if from != to {
            script.sound(Sound::Motor).effect(actor, Effect::Dust).slide(
                actor,
                stage_x(to),
                0.0,
                0.5,
            );
        }
    }
    script.wait(0.5);
    for (event, (actor, ordered, from, to, cost)) in events.iter().zip(moves()) {
        script.reveal(event);
        if from.distance_to(to) < ordered.abs() {
            script.pose(actor, "bump", 0.06).effect(actor, Effect::Clang).sound(Sound::Bump).float(
                actor,
                "Blocked",
                Tone::Miss,
            );
        } else {
            let text = if ordered == 0 {
                "Holds".to_owned()
            } else {
                format!("−{} energy", energy_text(cost))
            };
            script.pose(actor, "rest", 0.2).float(actor, text, Tone::Plain);
        }
    }
    script.wait(0.25);
}

pub fn missiles(script: &mut Script, events: &[Event], robots: &[Fighter; 2]) {
    let shots = || {
        events.iter().filter_map(|event| match *event {
            Event::Fired { actor, target, roll, damage, target_left, .. } => {
                Some((actor, target, roll, damage, target_left))
            }
            _ => None,
        })
    };
    let distance = robots[FighterId::LEFT].position.distance_to(robots[FighterId::RIGHT].position);
    let flight = 0.35 + 0.015 * distance as f32;

    script.cue(Cue::Tray(String::new()));
    for (actor, _, roll, ..) in shots() {
        let caption = format!("Firing at {distance} m");
        script.pose(actor, "aim", 0.18).throw(
            actor,
            robowar::MISSILE_DIE,
            &[roll],
            caption,
            0.3 + flight,
        );
    }
    script.wait(0.3);
    for (actor, ..) in shots() {
        script.pose(actor, "recoil", 0.05).sound(Sound::Missile).cue(Cue::Launch {
            from: actor.into(),
            load: Load::Missile,
            path: Path::At(actor.foe().into()),
            over: flight,
        });
    }
    script.wait(0.15);
    for (actor, ..) in shots() {
        script.pose(actor, "rest", 0.2);
    }
    script.wait(flight - 0.15);

    for (throw, (event, (actor, target, roll, damage, _))) in events.iter().zip(shots()).enumerate()
    {
        let (attack, shielding) =
            (robots[actor].stats.attack(), robowar::shielding(robots[target].stats, distance));
        let sum = format!("{roll} × {attack} ÷ {distance} − {} shield", energy_text(shielding));
        script.reveal(event);
        if damage == 0 {
            script.caption(throw, format!("No damage\n{sum}"), Tone::Miss);
            script
                .pose(target, "brace", 0.06)
                .effect(target, Effect::Ripple)
                .sound(Sound::Absorb)
                .float(target, "Absorbed", Tone::Miss);
        } else {
            script.caption(throw, format!("Deals {}\n{sum}", energy_text(damage)), Tone::Hit);
            let severity = (robowar::energy(damage) as f32 / 30.0).min(1.0);
            script.effect(target, Effect::Blast { severity }).sound(Sound::Blast).wound(
                target,
                &energy_text(damage),
                severity,
            );
        }
    }
    script.wait(0.3);
    for (_, target, ..) in shots().filter(|(.., left)| left.is_alive()) {
        script.pose(target, "rest", 0.2);
    }
    script.wait(0.3);
}
