//! ROBOWAR's animations.

use std::mem::discriminant;

use crate::{
    content::{counted, energy_text},
    replay::Replay,
    rules::{Event, Fighter, FighterId, robowar},
    screens::one_on_one::{View, choreography, stage_x},
    stage::{Animation, Director, Effect, Load, Path, Sound, Tone},
};

pub struct Choreography;

impl Director<Replay> for Choreography {
    fn rewind(&mut self, view: &View) -> Animation {
        choreography::on_their_places(view)
    }

    fn animate(&self, view: &View, events: &[Event]) -> (Animation, usize) {
        // Robots move together and fire together.
        let alike = |a: &Event, b: &Event| {
            matches!(a, Event::Moved { .. } | Event::Fired { .. })
                && discriminant(a) == discriminant(b)
        };
        let (beat, mut cues) =
            (events.chunk_by(alike).next().unwrap_or_default(), Animation::default());
        match beat[0] {
            Event::Moved { .. } => moves(&mut cues, beat),
            Event::Fired { .. } => missiles(&mut cues, beat, &view.fighters),
            Event::RoundBegan { .. } => {
                cues.pose(FighterId::LEFT, "rest", 0.2)
                    .pose(FighterId::RIGHT, "rest", 0.2)
                    .reveal();
            }
            ref other => choreography::plain(&mut cues, view, other),
        }
        (cues, beat.len())
    }

    fn tell(&mut self, view: &mut View, event: &Event) {
        view.narrate(event, |view, winner| {
            let energy = energy_text(view.fighters[winner].hit_points.current);
            let (loser, rounds) = (view.name(winner.foe()), counted(view.round(), "round"));
            Some(format!("{loser} is scrap after {rounds}. The winner has {energy} energy left."))
        });
    }
}

fn moves(cues: &mut Animation, events: &[Event]) {
    let moves = || {
        events.iter().filter_map(|event| match *event {
            Event::Moved { actor, ordered, from, to, cost, .. } => {
                Some((actor, ordered, from, to, cost))
            }
            _ => None,
        })
    };
    cues.clear_tray();
    for (actor, ordered, ..) in moves().filter(|(_, ordered, ..)| *ordered != 0) {
        let pose = if ordered.signum() == actor.forward() { "forward" } else { "backward" };
        cues.pose(actor, pose, 0.15);
    }
    cues.wait(0.12);
    for (actor, _, _, to, _) in moves().filter(|(_, _, from, to, _)| from != to) {
        cues.sound(Sound::Motor).effect(actor, Effect::Dust).slide(actor, stage_x(to), 0.0, 0.5);
    }
    cues.wait(0.5);
    for (actor, ordered, from, to, cost) in moves() {
        cues.reveal();
        if from.distance_to(to) < ordered.abs() {
            cues.pose(actor, "bump", 0.06).effect(actor, Effect::Clang).sound(Sound::Bump);
            cues.float(actor, "Blocked", Tone::Miss);
        } else {
            let price = format!("−{} energy", energy_text(cost));
            let text = if ordered == 0 { "Holds" } else { &price };
            cues.pose(actor, "rest", 0.2).float(actor, text, Tone::Plain);
        }
    }
    cues.wait(0.25);
}

fn missiles(cues: &mut Animation, events: &[Event], robots: &[Fighter; 2]) {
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

    cues.clear_tray();
    for (actor, _, roll, ..) in shots() {
        let caption = format!("Firing at {distance} m");
        cues.pose(actor, "aim", 0.18);
        cues.throw(actor, robowar::MISSILE_DIE, roll, caption, 0.3 + flight);
    }
    cues.wait(0.3);
    for (actor, ..) in shots() {
        cues.pose(actor, "recoil", 0.05).sound(Sound::Missile);
        cues.launch(actor, Load::Missile, Path::At(actor.foe().into()), flight);
    }
    cues.wait(0.15);
    for (actor, ..) in shots() {
        cues.pose(actor, "rest", 0.2);
    }
    cues.wait(flight - 0.15);

    for (throw, (actor, target, roll, damage, _)) in shots().enumerate() {
        let (attack, shielding) =
            (robots[actor].stats.attack(), robowar::shielding(robots[target].stats, distance));
        let sum = format!("{roll} × {attack} ÷ {distance} − {} shield", energy_text(shielding));
        cues.reveal();
        if damage == 0 {
            cues.caption(throw, format!("No damage\n{sum}"), Tone::Miss);
            cues.pose(target, "brace", 0.06).effect(target, Effect::Ripple).sound(Sound::Absorb);
            cues.float(target, "Absorbed", Tone::Miss);
        } else {
            cues.caption(throw, format!("Deals {}\n{sum}", energy_text(damage)), Tone::Hit);
            let severity = (robowar::energy(damage) as f32 / 30.0).min(1.0);
            cues.effect(target, Effect::Blast { severity }).sound(Sound::Blast);
            cues.wound(target, &energy_text(damage), severity);
        }
    }
    cues.wait(0.3);
    for (_, target, ..) in shots().filter(|(.., left)| left.is_alive()) {
        cues.pose(target, "rest", 0.2);
    }
    cues.wait(0.3);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{battle::Setup, rules::Ruleset, screens::one_on_one::tests::check_choreography};

    #[test]
    fn every_event_is_revealed_as_it_lands_and_every_pose_is_drawn() {
        let setup = Setup::of_robots(Ruleset::Classic, ["random:6/1/3", "random:5/2/3"]);
        check_choreography(&Choreography, &setup);
    }
}
