//! Whether a replay makes enough sense to be shown. No rule is run and no die is rolled.

use super::{Replay, Unreadable};
use crate::rules::{Event, Fighter, FighterId, Position, Roll, Rules, robowar};

/// House rules may average 1000 rounds, and no battle has a real chance of thirty times that.
const LONGEST_DUEL: u32 = 30_000;
/// Ties for initiative have no limit, but even on a d2 they have no real chance of reaching this.
const FULLEST_ROUND: usize = 100;

impl Replay {
    pub fn check(&self) -> Result<(), Unreadable> {
        let damaged = |place: String| Err(Unreadable::Damaged(format!("{place} makes no sense")));
        let most = if self.rules.duel().is_some() { LONGEST_DUEL } else { robowar::ROUND_LIMIT };
        if self.rounds.len() > most as usize {
            return damaged("its length".into());
        }
        let mut fighters = self.starting_fighters();
        if fighters != self.proper_fighters() || !self.opens_properly() {
            return damaged("its opening".into());
        }
        self.opening.iter().for_each(|event| event.apply(&mut fighters));
        for (number, round) in (1..).zip(&self.rounds) {
            let is_last = number == self.rounds.len();
            let events = &round.events
                [..round.events.len() - usize::from(is_last && self.outcome().is_some())];
            let sound = events.iter().all(|event| {
                let fits = self.fits(event, &fighters);
                event.apply(&mut fighters);
                fits
            });
            if !sound
                || !(1..=FULLEST_ROUND).contains(&events.len())
                || round.round as usize != number
                || !are_apart(&fighters)
            {
                return damaged(format!("round {number}"));
            }
        }
        if self.winner().is_some_and(|winner| fighters[winner.foe()].hit_points.is_alive()) {
            return damaged("its result".into());
        }
        self.outcome().map(drop).ok_or_else(|| Unreadable::Damaged("its battle has no end".into()))
    }

    fn opens_properly(&self) -> bool {
        let rolled = |who: FighterId| matches!(&self.opening[who.index()], Event::HitPointsRolled { fighter, roll } if *fighter == who && adds_up(roll));
        match self.rules {
            Rules::Duel(_) => self.opening.len() == 2 && FighterId::BOTH.into_iter().all(rolled),
            Rules::Robowar => self.opening.is_empty(),
        }
    }

    /// `fighters` are as before the event.
    fn fits(&self, event: &Event, fighters: &[Fighter; 2]) -> bool {
        let hit_points_fit = event.hit_points().is_none_or(|(who, left)| {
            left.start == fighters[who].hit_points.start && (0..=left.start).contains(&left.current)
        });
        hit_points_fit
            && match (event, &self.rules) {
                (Event::Initiative { rolls, .. }, Rules::Duel(duel)) => {
                    rolls.iter().all(|&roll| duel.initiative.has(roll))
                }
                (
                    Event::Attacked { actor, target, action, check, damage, .. },
                    Rules::Duel(duel),
                ) => {
                    *target == actor.foe()
                        && action.owner() == *actor
                        && duel.to_hit.has(*check)
                        && damage.iter().all(adds_up)
                }
                (Event::Healed { actor, action, roll, .. }, Rules::Duel(_)) => {
                    action.owner() == *actor && adds_up(roll)
                }
                (Event::Moved { actor, ordered, from, to, .. }, Rules::Robowar) => {
                    *from == fighters[*actor].position
                        && (Position::FIRST..=Position::LAST).contains(to)
                        && ordered.unsigned_abs() <= fighters[*actor].stats.speed().unsigned_abs()
                }
                (Event::Fired { actor, target, roll, .. }, Rules::Robowar) => {
                    *target == actor.foe() && robowar::MISSILE_DIE.has(*roll) && are_apart(fighters)
                }
                _ => false,
            }
    }
}

fn adds_up(Roll { dice, faces, total }: &Roll) -> bool {
    faces.len() == dice.count as usize
        && faces.iter().all(|&face| dice.die.has(face))
        && faces.iter().sum::<u32>() == *total
}

fn are_apart([left, right]: &[Fighter; 2]) -> bool {
    left.position < right.position
}
