//! Whether a replay makes enough sense to be shown. No rule is run and no die is rolled.

use super::{Replay, Unreadable};
use crate::rules::{
    Aim, Event, Fighter, FighterId, Order, Roll, Rules, Snapshot, Stats,
    arena::{Arena, Slot},
    robowar,
};

/// House rules may average 1000 rounds, and no battle has a real chance of thirty times that.
const LONGEST_DUEL: u32 = 30_000;
/// Ties for initiative have no limit, but even on a d2 they have no real chance of reaching this.
const FULLEST_ROUND: usize = 100;

impl Replay {
    pub fn check(&self) -> Result<(), Unreadable> {
        let damaged = |place: String| Err(Unreadable::Damaged(format!("{place} makes no sense")));
        let most = self.rules.round_limit().unwrap_or(LONGEST_DUEL);
        if self.rounds.len() > most as usize {
            return damaged("its length".into());
        }
        let mut battle = Snapshot::new(self.starting_fighters());
        if battle.fighters != self.proper_fighters() || !self.opens_properly() {
            return damaged("its opening".into());
        }
        self.opening.iter().for_each(|event| battle.follow(event));
        for (number, round) in (1..).zip(&self.rounds) {
            battle.follow(&Event::RoundBegan { round: number as u32 });
            let is_last = number == self.rounds.len();
            let events = &round.events
                [..round.events.len() - usize::from(is_last && self.outcome().is_some())];
            let sound = events.iter().all(|event| {
                let fits = self.fits(event, &battle);
                battle.follow(event);
                fits
            });
            if !sound
                || !(1..=FULLEST_ROUND).contains(&events.len())
                || round.round as usize != number
                || !is_playable(&battle)
            {
                return damaged(format!("round {number}"));
            }
        }
        let unearned = match Rules::forfeit(&battle.field) {
            None => self
                .winner()
                .is_some_and(|winner| battle.fighters[winner.foe()].hit_points.is_alive()),
            forfeit => forfeit != self.outcome(),
        };
        if unearned {
            return damaged("its result".into());
        }
        self.outcome().map(drop).ok_or_else(|| Unreadable::Damaged("its battle has no end".into()))
    }

    fn opens_properly(&self) -> bool {
        let rolled = |who: FighterId| matches!(&self.opening[who.index()], Event::HitPointsRolled { fighter, roll } if *fighter == who && roll.adds_up());
        match self.rules {
            Rules::Duel(_) => self.opening.len() == 2 && FighterId::BOTH.into_iter().all(rolled),
            Rules::Robowar | Rules::Arena(_) => self.opening.is_empty(),
        }
    }

    /// `battle` is as before the event.
    fn fits(&self, event: &Event, battle: &Snapshot) -> bool {
        let fighters = &battle.fighters;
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
                        && damage.iter().all(Roll::adds_up)
                }
                (Event::Healed { actor, action, roll, .. }, Rules::Duel(_)) => {
                    action.owner() == *actor && roll.adds_up()
                }
                (
                    Event::Moved { actor, ordered, from, to, .. },
                    Rules::Robowar | Rules::Arena(_),
                ) => {
                    *from == fighters[*actor].position
                        && to.is_on_the_line()
                        && ordered.unsigned_abs() <= fighters[*actor].stats.speed().unsigned_abs()
                }
                (Event::Fired { actor, target, roll, .. }, Rules::Robowar) => {
                    *target == actor.foe() && robowar::MISSILE_DIE.has(*roll) && are_apart(fighters)
                }
                (Event::Forfeited { orders }, Rules::Robowar | Rules::Arena(_)) => {
                    orders.contains(&Order::Forfeit)
                        && battle.field.round as usize == self.rounds.len()
                        && orders.iter().all(|&order| order == Order::Forfeit || is_an_order(order))
                }
                (_, Rules::Arena(arena)) => fits_arena(event, arena, battle),
                _ => false,
            }
    }
}

/// The coach plays on from wherever initiative is shown, so that has to be a position that can be.
fn fits_arena(event: &Event, arena: &Arena, battle: &Snapshot) -> bool {
    let Snapshot { fighters, field } = battle;
    match *event {
        Event::Initiative { rolls, .. } => {
            field.orders == [None; 2]
                && is_playable(battle)
                && rolls.iter().all(|&roll| arena.terms.initiative.has(roll))
        }
        Event::Ordered { orders } => orders.into_iter().all(is_an_order),
        Event::Displaced { fighter, from, to, .. } => {
            from == fighters[fighter].position && to.is_on_the_line()
        }
        Event::Aimed { aim: Aim::Rolled { check, .. }, .. } => arena.terms.to_hit.has(check),
        Event::Wounded { ref roll, bonus, .. } | Event::Mended { ref roll, bonus, .. } => {
            roll.adds_up() && bonus >= 0
        }
        Event::Lobbed { shell, .. } | Event::Landed { shell, .. } => shell.place.is_on_the_line(),
        Event::WallsClosed { metres } => metres <= arena.terms.walls.most,
        Event::Used { actor, action, ready } => {
            field.orders[actor] == Some(action.order())
                && ready == arena.action(actor, action).ready_after(field.round)
        }
        Event::Aimed { .. } => true,
        _ => false,
    }
}

fn is_an_order(order: Order) -> bool {
    match order {
        Order::Move(metres) => (-Stats::POINTS..=Stats::POINTS).contains(&metres),
        _ => Slot::of(order).is_some(),
    }
}

fn is_playable(battle: &Snapshot) -> bool {
    are_apart(&battle.fighters)
        && battle.places().into_iter().all(|place| battle.field.floor.has(place))
}

fn are_apart([left, right]: &[Fighter; 2]) -> bool {
    left.position < right.position
}
