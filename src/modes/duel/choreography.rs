//! The duel's animations.

use crate::{
    content::Voice,
    replay::Replay,
    rules::{
        Die, Event, FighterId, Outcome, Roll,
        duel::{Action, ActionId, Duel},
    },
    screens::one_on_one::{View, choreography},
    stage::{Animation, Director, Effect, Sound, Tone},
};

const BANTER_SECONDS: f32 = 3.5;

/// Where a duelist stands between actions.
fn home(who: FighterId) -> f32 {
    [-255.0, 265.0][who]
}

#[derive(Default)]
pub struct Choreography(Option<Voice>);

impl Director<Replay> for Choreography {
    fn rewind(&mut self, view: &View) -> Animation {
        self.0 = Some(Voice::new(view.replay.seed));
        choreography::at_rest(home)
    }

    fn animate(&self, view: &View, events: &[Event]) -> (Animation, usize) {
        let mut cues = Animation::default();
        write(&mut cues, view, &events[0]);
        (cues, 1)
    }

    fn tell(&mut self, view: &mut View, event: &Event) {
        let line = self.0.as_mut().and_then(|voice| voice.react(event));
        // The Mugwump speaks his own mockery.
        let mocks = *event == Event::Ended { outcome: Outcome::Victory(Duel::MUGWUMP) };
        view.narrate(event, |_, _| line.filter(|_| !mocks).map(str::to_owned));
        view.speech = match event {
            Event::Ended { .. } => line.filter(|_| mocks).map(|line| (line, f32::INFINITY)),
            _ => line.map(|line| (line, BANTER_SECONDS)).or(view.speech),
        };
    }
}

fn write(cues: &mut Animation, view: &View, event: &Event) {
    let Some(duel) = view.replay.rules.duel() else { return };
    match *event {
        Event::HitPointsRolled { fighter, ref roll } => {
            if fighter == Duel::WARRIOR {
                cues.tray("Rolling hit points").wait(0.2);
            }
            let what = format!("{}: {}", view.name(fighter), roll.dice);
            cues.roll_under(fighter, roll.clone(), &what, 0.6).wait(0.6);
            let sum = if roll.faces.is_empty() { what } else { format!("{what} = {}", roll.total) };
            cues.caption(fighter.index(), sum, Tone::Hit).reveal();
            cues.pose(fighter, "ready", 0.2).wait([0.3, 1.0][fighter]);
        }
        Event::Initiative { .. } => choreography::initiative(cues, view, event, duel.initiative),
        Event::Attacked { actor, action, check, ref damage, .. } => {
            attack(cues, event, actor, duel.action(action), (duel.to_hit, check), damage.as_ref());
        }
        Event::Healed { actor, action, ref roll, regained, .. } => {
            cues.tray(&duel.action(action).name).roll(actor, roll, 0.6).sound(Sound::Lick);
            for pose in ["lick-low", "lick-high", "lick-low"] {
                cues.pose(actor, pose, 0.2).wait(0.22);
            }
            let capped = if regained < roll.total.into() { ", now unhurt" } else { "" };
            cues.pose(actor, "lick-high", 0.2).effect(actor, Effect::Mend).sound(Sound::Heal);
            cues.reveal().caption(0, format!("heals {regained}{capped}"), Tone::Heal);
            cues.float(actor, format!("+{regained}"), Tone::Heal);
            cues.wait(0.45).pose(actor, "ready", 0.25).wait(0.35);
        }
        _ => choreography::plain(cues, view, event),
    }
}

fn attack(
    cues: &mut Animation,
    event: &Event,
    actor: FighterId,
    action: &Action,
    (die, check): (Die, u32),
    damage: Option<&Roll>,
) {
    // The gap is how far from the target the attacker stops.
    let (poses, effect, sound, gap, hop) = match action.id {
        ActionId::Sword => {
            (["sword-windup", "sword-strike"], Effect::Slash, Sound::Sword, 300.0, 55.0)
        }
        ActionId::Shield => {
            (["shield-windup", "shield-strike"], Effect::Radiance, Sound::Shield, 265.0, 0.0)
        }
        ActionId::Fangs => {
            (["fangs-windup", "fangs-strike"], Effect::Bite, Sound::Fangs, 320.0, 40.0)
        }
        ActionId::Claws | ActionId::Lick => {
            (["claws-windup", "claws-strike"], Effect::Scratch, Sound::Claws, 320.0, 15.0)
        }
    };
    let (target, forward, needs) = (actor.foe(), actor.forward() as f32, action.needs());

    cues.tray(&action.name).throw(actor, die, check, format!("needs {needs}"), 0.58);
    cues.pose(actor, "dash", 0.12).slide(actor, home(actor) - 30.0 * forward, 0.0, 0.2).wait(0.12);
    cues.pose(actor, poses[0], 0.22).wait(0.3);

    cues.sound(sound).effect(actor, Effect::Dust);
    cues.slide(actor, home(target) - gap * forward, hop, 0.24);

    cues.wait(0.16).pose(actor, poses[1], 0.09);
    // A near miss is parried; a wide one is dodged.
    let parried = check + 4 >= needs;
    if let Some(roll) = damage {
        // Only now that the first die has landed, or their coming would give it away.
        cues.roll(actor, roll, 0.1);
    } else if parried {
        cues.pose(target, "parry", 0.08);
    } else {
        cues.pose(target, "dodge", 0.1).slide(target, home(target) + 95.0 * forward, 30.0, 0.2);
    }
    cues.wait(0.1).reveal().judge(check, needs, damage.is_some());

    if let Some(roll) = damage {
        let severity = (roll.total as f32 / 16.0).min(1.0);
        cues.caption(1, format!("{} damage", roll.total), Tone::Hit);
        cues.sound(Sound::Hit).effect(target, effect);
        cues.wound(target, &roll.total.to_string(), severity);
        cues.slide(target, home(target) + (20.0 + 55.0 * severity) * forward, 0.0, 0.2);
    } else {
        let (word, effect, sound) = match parried {
            true => ("Parried", Effect::Clang, Sound::Parry),
            false => ("Dodged", Effect::Dust, Sound::Dodge),
        };
        cues.float(target, word, Tone::Miss).effect(target, effect).sound(sound);
    }

    cues.wait(0.3).pose(actor, "ready", 0.25).slide(actor, home(actor), 35.0, 0.3);
    cues.slide(target, home(target), 0.0, 0.3);
    if event.hit_points().is_some_and(|(_, left)| left.is_alive()) {
        cues.pose(target, "ready", 0.3);
    }
    cues.wait(0.55);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        battle::{Controller, Setup},
        content,
        odds::Policy,
        screens::one_on_one::tests::check_choreography,
    };

    #[test]
    fn every_event_is_revealed_as_it_lands_and_every_pose_is_drawn() {
        let setup = Setup::duel(content::classic_duel(), Controller::Brain(Policy::Random));
        check_choreography(&Choreography::default(), &setup);
    }
}
