//! The one thing that did most to beat a fighter in the Arena.

use super::{Blame, Cause, Narrator, counted};
use crate::rules::{
    Aim, Event, FighterId, Harm,
    arena::{Effect, Slot},
};

/// Harm that could have been avoided counts this many times, since there is more to learn from it.
const AVOIDABLE: i64 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Undoing {
    Blow(Slot),
    BrokenGuard(Slot),
    Riposte(Slot),
    Shell(Slot),
    OwnShell(Slot),
    Wall,
}

/// One true sentence. `None` if the `victim` was never hurt. `whom` is its name, or "you".
pub fn downfall<'a>(
    narrator: &Narrator,
    (victim, whom): (FighterId, &str),
    events: impl Iterator<Item = &'a Event>,
) -> Option<String> {
    let (mut blame, mut is_broken) = (Blame::default(), false);
    let mut tolls: Vec<(Undoing, u32, i64)> = Vec::new();
    for event in events {
        if let Event::Aimed { aim, .. } = *event {
            is_broken = aim == Aim::BrokeGuard;
        }
        let Some((_, cause, damage)) = blame.follow(event).filter(|loss| loss.0 == victim) else {
            continue;
        };
        let undoing = match (cause, event) {
            (Cause::Foe(slot), Event::Wounded { harm: Harm::Riposte, .. }) => {
                Undoing::Riposte(slot)
            }
            (Cause::Foe(slot), Event::Wounded { harm: Harm::Shell, .. }) => Undoing::Shell(slot),
            (Cause::Foe(slot), _) if is_broken => Undoing::BrokenGuard(slot),
            (Cause::Foe(slot), _) => Undoing::Blow(slot),
            (Cause::OwnShell(slot), _) => Undoing::OwnShell(slot),
            (Cause::Wall | Cause::Moving, _) => Undoing::Wall,
        };
        match tolls.iter_mut().find(|toll| toll.0 == undoing) {
            Some(toll) => *toll = (undoing, toll.1 + 1, toll.2 + damage),
            None => tolls.push((undoing, 1, damage)),
        }
    }

    let total: i64 = tolls.iter().map(|toll| toll.2).sum();
    let weight = |&(undoing, _, damage): &(Undoing, u32, i64)| match undoing {
        Undoing::Blow(_) => damage,
        _ => AVOIDABLE * damage,
    };
    let (undoing, times, damage) = tolls.into_iter().max_by_key(weight)?;
    let times = if times == 1 { "once".to_owned() } else { counted(times, "time") };
    let name = |who: FighterId, slot: Slot| &narrator.arena().action(who, slot).name;
    let foe = victim.foe();
    let range = |slot: Slot| match narrator.arena().action(foe, slot).effect {
        Effect::Shot { best: [near, far], .. } => format!(" It aims best at {near}–{far} m."),
        _ => " It hits only from close by.".to_owned(),
    };
    let (what, lesson) = match undoing {
        Undoing::Blow(slot) => (format!("{} hit {whom}", name(foe, slot)), &*range(slot)),
        Undoing::BrokenGuard(slot) => (
            format!("{} caught {whom} guarding", name(foe, slot)),
            " Guard only while it is resting, or out of reach.",
        ),
        Undoing::Riposte(slot) => (
            format!("{} turned an attack back on {whom}", name(foe, slot)),
            " A guard rests after each use: strike then.",
        ),
        Undoing::Shell(slot) => (
            format!("{} landed on {whom}", name(foe, slot)),
            " Its red places are marked a round ahead.",
        ),
        Undoing::OwnShell(slot) => (
            format!("{} fell back on {whom}", name(victim, slot)),
            " A shell hurts its thrower too.",
        ),
        Undoing::Wall => (format!("The wall hurt {whom}"), " Keep some room behind."),
    };
    let share = if damage == total { "all".to_owned() } else { format!("{damage} of the") };
    Some(format!("{what} {times}, for {share} {total} damage.{lesson}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        content,
        rules::{HitPoints, Roll, Rules, arena::Body},
    };

    #[test]
    fn it_names_what_could_have_been_avoided_with_its_true_count() {
        let (me, foe) = (FighterId::LEFT, FighterId::RIGHT);
        let blow = |slot: usize, aim: Aim, harm: Harm, total: u32| {
            let (action, dice) = (Slot::ALL[slot], "1d20".parse().unwrap());
            let (roll, target_left) =
                (Roll { dice, faces: vec![total], total }, HitPoints::full(9));
            [
                Event::Used { actor: foe, action, ready: 0 },
                Event::Aimed { actor: foe, action, aim },
                Event::Wounded { actor: foe, target: me, harm, roll, bonus: 0, target_left },
            ]
        };
        let narrator = Narrator {
            rules: Rules::Arena(content::arena([Body::Robot; 2])),
            names: Default::default(),
        };
        let say = |blows: &[[Event; 3]]| downfall(&narrator, (me, "you"), blows.iter().flatten());
        let missile = blow(0, Aim::Rolled { check: 9, needs: 3 }, Harm::Blow, 15);
        let (ram, brace) =
            (blow(2, Aim::BrokeGuard, Harm::Blow, 20), blow(3, Aim::Guarded, Harm::Riposte, 6));
        assert_eq!(say(&[]), None);
        assert_eq!(
            say(&[missile.clone(), brace, missile.clone()]).unwrap(),
            "Missile hit you 2 times, for 30 of the 36 damage. It aims best at 4–10 m."
        );
        assert!(say(std::slice::from_ref(&missile)).unwrap().contains("once, for all 15 damage."));
        let broken = say(&[missile.clone(), ram, missile]).unwrap();
        assert!(
            broken.starts_with("Ram caught you guarding once, for 20 of the 50 damage."),
            "{broken}"
        );
    }
}
