//! The duel's animations.

use super::Script;
use crate::{
    content::Narrator,
    rules::{
        Die, Event, FighterId, Roll,
        duel::{Action, ActionId, Duel},
    },
    stage::{
        Sound,
        cue::{Cue, Effect, Tone},
    },
};

/// Where a duelist stands between actions.
pub fn home(who: FighterId) -> f32 {
    [-255.0, 265.0][who]
}

pub fn write(script: &mut Script, event: &Event, narrator: &Narrator) {
    match *event {
        Event::HitPointsRolled { fighter, ref roll } => {
            if fighter == Duel::WARRIOR {
                script.cue(Cue::Tray("Rolling hit points".into())).wait(0.2);
            }
            let name = &narrator.names[fighter];
            script
                .throw(fighter, roll.dice.die, &roll.faces, format!("{name}: {}", roll.dice), 0.6)
                .wait(0.6);
            script
                .caption(
                    fighter.index(),
                    format!("{name}: {} = {}", roll.dice, roll.total),
                    Tone::Hit,
                )
                .reveal(event);
            script.pose(fighter, "ready", 0.2).wait([0.3, 1.0][fighter]);
        }
        Event::Initiative { .. } => {
            script.initiative(event, narrator.duel().initiative, &narrator.names, [0; 2])
        }
        Event::Attacked { actor, action, check, ref damage, .. } => {
            let duel = narrator.duel();
            attack(
                script,
                event,
                actor,
                duel.action(action),
                (duel.to_hit, check),
                damage.as_ref(),
            );
        }
        Event::Healed { actor, action, ref roll, regained, .. } => {
            script.cue(Cue::Tray(narrator.duel().action(action).name.clone()));
            script.throw(actor, roll.dice.die, &roll.faces, roll.dice.to_string(), 0.6);
            script.sound(Sound::Lick);
            for pose in ["lick-low", "lick-high", "lick-low"] {
                script.pose(actor, pose, 0.2).wait(0.22);
            }
            let capped = if regained < roll.total.into() { ", now unhurt" } else { "" };
            script
                .pose(actor, "lick-high", 0.2)
                .effect(actor, Effect::Mend)
                .sound(Sound::Heal)
                .reveal(event);
            script.caption(0, format!("heals {regained}{capped}"), Tone::Heal).float(
                actor,
                format!("+{regained}"),
                Tone::Heal,
            );
            script.wait(0.45).pose(actor, "ready", 0.25).wait(0.35);
        }
        _ => {}
    }
}

fn attack(
    script: &mut Script,
    event: &Event,
    actor: FighterId,
    action: &Action,
    (die, check): (Die, u32),
    damage: Option<&Roll>,
) {
    // The gap is how far from the target the attacker stops.
    let (windup, strike, effect, sound, gap, hop) = match action.id {
        ActionId::Sword => {
            ("sword-windup", "sword-strike", Effect::Slash, Sound::Sword, 300.0, 55.0)
        }
        ActionId::Shield => {
            ("shield-windup", "shield-strike", Effect::Radiance, Sound::Shield, 265.0, 0.0)
        }
        ActionId::Fangs => {
            ("fangs-windup", "fangs-strike", Effect::Bite, Sound::Fangs, 320.0, 40.0)
        }
        ActionId::Claws | ActionId::Lick => {
            ("claws-windup", "claws-strike", Effect::Scratch, Sound::Claws, 320.0, 15.0)
        }
    };
    let (target, forward, needs) = (actor.foe(), actor.forward() as f32, action.needs());

    script.cue(Cue::Tray(action.name.clone())).throw(
        actor,
        die,
        &[check],
        format!("needs {needs}"),
        0.58,
    );
    script
        .pose(actor, "dash", 0.12)
        .slide(actor, home(actor) - 30.0 * forward, 0.0, 0.2)
        .wait(0.12);
    script.pose(actor, windup, 0.22).wait(0.3);

    script.sound(sound).effect(actor, Effect::Dust).slide(
        actor,
        home(target) - gap * forward,
        hop,
        0.24,
    );

    script.wait(0.16).pose(actor, strike, 0.09);
    // A near miss is parried; a wide one is dodged.
    let parried = check + 4 >= needs;
    if let Some(roll) = damage {
        // Only now that the first die has landed, or their coming would give it away.
        script.throw(actor, roll.dice.die, &roll.faces, roll.dice.to_string(), 0.1);
    } else if parried {
        script.pose(target, "parry", 0.08);
    } else {
        script.pose(target, "dodge", 0.1).slide(target, home(target) + 95.0 * forward, 30.0, 0.2);
    }
    script.wait(0.1).reveal(event);

    if let Some(roll) = damage {
        let severity = (roll.total as f32 / 16.0).min(1.0);
        script.caption(0, format!("{check}, needs {needs}: hit"), Tone::Hit).caption(
            1,
            format!("{} damage", roll.total),
            Tone::Hit,
        );
        script.sound(Sound::Hit).effect(target, effect).wound(
            target,
            &roll.total.to_string(),
            severity,
        );
        script.slide(target, home(target) + (20.0 + 55.0 * severity) * forward, 0.0, 0.2);
    } else {
        script.caption(0, format!("{check}, needs {needs}: miss"), Tone::Miss);
        let (word, effect, sound) = if parried {
            ("Parried", Effect::Clang, Sound::Parry)
        } else {
            ("Dodged", Effect::Dust, Sound::Dodge)
        };
        script.float(target, word, Tone::Miss).effect(target, effect).sound(sound);
    }

    script.wait(0.3).pose(actor, "ready", 0.25).slide(actor, home(actor), 35.0, 0.3).slide(
        target,
        home(target),
        0.0,
        0.3,
    );
    if event.hit_points().is_some_and(|(_, left)| left.is_alive()) {
        script.pose(target, "ready", 0.3);
    }
    script.wait(0.55);
}
