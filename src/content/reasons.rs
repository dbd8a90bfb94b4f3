//! Why an order in the Arena is worth giving, in one plain sentence. Each states only what can be
//! seen on the floor.

use super::{Narrator, percent, span_text};
use crate::rules::{
    FighterId, Order, Position, Snapshot,
    arena::{Action, Arena, Effect, Slot},
};

/// A smaller change in a chance to hit is not worth a word.
const NOTABLE: f64 = 0.14;

struct Scene<'a> {
    arena: &'a Arena,
    battle: &'a Snapshot,
    id: FighterId,
}

pub fn reason(narrator: &Narrator, battle: &Snapshot, id: FighterId, order: Order) -> String {
    let scene = Scene { arena: narrator.arena(), battle, id };
    match (order, scene.arena.ordered(id, order)) {
        (_, Some(action)) => scene.for_action(action),
        (Order::Move(metres), _) => scene.for_move(metres),
        _ => String::new(),
    }
}

impl Scene<'_> {
    fn for_action(&self, action: &Action) -> String {
        let span = span_text(action, self.battle.fighters[self.id].stats);
        match action.effect {
            Effect::Shot { .. } | Effect::Lunge { .. } => self.for_attack(action, &span),
            Effect::Lob { radius } if self.pens_the_foe(radius.into()) => {
                format!("The foe can't get clear of its {span} damage, and no guard stops it.")
            }
            Effect::Lob { .. } => {
                format!("The foe must move or take {span} damage, and no guard stops it.")
            }
            Effect::Guard => self.for_guard(&span),
            Effect::Heal => {
                format!("It wins back up to {span} hit points, and no guard can punish it.")
            }
        }
    }

    fn for_attack(&self, action: &Action, span: &str) -> String {
        let (me, foe) = (self.battle.fighters[self.id], self.battle.fighters[self.id.foe()]);
        let end = self.stop(action.run(me.stats) * self.id.forward());
        let (chance, run) =
            (self.chance(self.id, action, self.battle.distance()), end.distance_to(me.position));
        let escapes = self.escapes_a_shell(end);
        if chance == 0.0 {
            let but = match run {
                _ if escapes => "its run gets you clear of the shell".to_owned(),
                _ if self.foe_may_come_in_reach(action) => {
                    "the foe acts first and may come in reach".to_owned()
                }
                0 => "it holds this place".to_owned(),
                _ => format!("it carries you {run} m closer"),
            };
            return format!("It can't hit from here, but {but}.");
        }
        let kills = self
            .arena
            .damage(self.battle, self.id, action)
            .at_least(foe.hit_points.current as usize);
        let guard = self.actions(self.id.foe(), 0).find(|action| action.effect == Effect::Guard);
        let besides = match guard {
            Some(guard) if !action.breaks_guard() => {
                format!(", unless the foe uses {}", guard.name)
            }
            _ if escapes => ", and its run gets you clear of the shell".to_owned(),
            _ if kills >= 0.2 => String::new(),
            _ if self.arena.slams(self.battle, self.id, action) => {
                ", and slams the foe into the wall".to_owned()
            }
            Some(guard) => format!(", and would break the foe's {}", guard.name),
            None => ", and the foe has no guard ready".to_owned(),
        };
        let subject = if self.goes_first() { "It" } else { "As things stand, it" };
        match kills {
            0.2.. => {
                format!("{subject} finishes the foe {} of the time{besides}.", rounded(kills))
            }
            _ => format!("{subject} deals {span} damage {} of the time{besides}.", percent(chance)),
        }
    }

    fn for_guard(&self, span: &str) -> String {
        let can_hit =
            |action: &&Action| self.chance(self.id.foe(), action, self.battle.distance()) > 0.0;
        let (breakers, blows): (Vec<&Action>, Vec<&Action>) = self
            .actions(self.id.foe(), 0)
            .filter(can_hit)
            .partition(|action| action.breaks_guard());
        let risk = breakers
            .first()
            .map_or(String::new(), |breaker| format!(", but {} would break it", breaker.name));
        match blows.first() {
            Some(blow) => format!("It blocks {} and hits back for {span}{risk}.", blow.name),
            None => format!(
                "It holds this place, and hits back for {span} if a blow lands on it{risk}."
            ),
        }
    }

    fn for_move(&self, metres: i32) -> String {
        let (foe, end) = (self.id.foe(), self.stop(metres));
        let [now, then] =
            [self.battle.distance(), end.distance_to(self.battle.fighters[foe].position)];
        let change = |who: FighterId, action: &Action| {
            self.chance(who, action, then) - self.chance(who, action, now)
        };
        // Whoever moves second is only there for the next round.
        let mut threats = self.actions(foe, (!self.goes_first()).into());
        let dodged = threats.find(|action| change(foe, action) < -NOTABLE);
        let opened = self.actions(self.id, 1).find(|action| change(self.id, action) > NOTABLE);
        match (dodged, opened) {
            _ if self.escapes_a_shell(end) => "It gets you out from under the shell.".to_owned(),
            (Some(action), _) if self.chance(foe, action, then) == 0.0 => {
                format!("It takes you out of the reach of {}.", action.name)
            }
            (Some(action), _) => {
                let chance = percent(self.chance(foe, action, then));
                format!("It cuts the foe's chance with {} to {chance}.", action.name)
            }
            (_, Some(action)) => {
                let chance = percent(self.chance(self.id, action, then));
                format!("It brings your {} up to {chance} to hit, for next round.", action.name)
            }
            _ if now == then && metres.signum() == self.id.forward() => {
                "It follows the foe, if that backs away.".to_owned()
            }
            _ if now == then => {
                "It keeps this distance, and gives a guard nothing to hit back at.".to_owned()
            }
            _ if metres.signum() == self.id.forward() => {
                "It gains ground, so that the wall is further from your back.".to_owned()
            }
            _ => "It opens the gap, and gives a guard nothing to hit back at.".to_owned(),
        }
    }

    /// Those that will be ready in so many `rounds`.
    fn actions(&self, who: FighterId, rounds: u32) -> impl Iterator<Item = &Action> {
        let field = &self.battle.field;
        let is_ready =
            move |&slot: &Slot| field.floor.rounds_to_wait(who, slot, field.round) <= rounds;
        Slot::ALL.into_iter().filter(is_ready).map(move |slot| self.arena.action(who, slot))
    }

    fn chance(&self, who: FighterId, action: &Action, distance: i32) -> f64 {
        self.arena.chance(action, self.battle.fighters[who].stats, distance)
    }

    fn goes_first(&self) -> bool {
        self.battle.field.actor == Some(self.id)
    }

    fn stop(&self, metres: i32) -> Position {
        self.battle.field.floor.stop(self.id, self.battle.places(), metres)
    }

    fn escapes_a_shell(&self, end: Position) -> bool {
        let floor = &self.battle.field.floor;
        floor.is_shelled(self.battle.fighters[self.id].position) && !floor.is_shelled(end)
    }

    /// The furthest that the foe could go, back and forward, in so many `turns`. A lunge counts if it
    /// is ready within `rounds`.
    fn foes_ends(&self, turns: i32, rounds: u32) -> [Position; 2] {
        let (foe, places) = (self.id.foe(), self.battle.places());
        let stats = self.battle.fighters[foe].stats;
        let runs = self.actions(foe, rounds).map(|action| action.run(stats));
        [-stats.speed(), runs.fold(stats.speed(), i32::max)]
            .map(|metres| self.battle.field.floor.stop(foe, places, turns * metres * foe.forward()))
    }

    fn foe_may_come_in_reach(&self, action: &Action) -> bool {
        let here = self.battle.fighters[self.id].position;
        let [far, near] = self.foes_ends(1, 0).map(|end| end.distance_to(here));
        !self.goes_first() && (near..=far).any(|gap| self.chance(self.id, action, gap) > 0.0)
    }

    /// Whether neither a walk nor a lunge would take the foe further than `radius` before a shell lands.
    fn pens_the_foe(&self, radius: i32) -> bool {
        let there = self.battle.fighters[self.id.foe()].position;
        let ends = self.foes_ends(1 + i32::from(self.goes_first()), 1);
        ends.iter().all(|end| end.distance_to(there) <= radius)
    }
}

fn rounded(chance: f64) -> String {
    percent((100.0 * chance).floor() / 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        content,
        rules::{Rules, arena::Body},
    };

    #[test]
    fn only_a_foe_that_can_get_there_may_come_in_reach() {
        let arena = content::arena([Body::Warrior, Body::Robot]);
        let builds = ["4/3/3", "3/3/1"].map(|build| build.parse().unwrap());
        let mut battle = Snapshot::new(arena.fighters(builds));
        let narrator = Narrator { rules: Rules::Arena(arena), names: Default::default() };
        let mut sword_from = |gap: i32, first: FighterId| {
            battle.fighters[1].position = Position(battle.fighters[0].position.0 + gap);
            (battle.field.round, battle.field.actor) = (1, Some(first));
            reason(&narrator, &battle, FighterId::LEFT, Slot::ALL[0].order())
        };
        // The sword reaches 4 m, and that robot's Ram runs 3.
        assert!(sword_from(7, FighterId::RIGHT).ends_with("may come in reach."));
        assert!(sword_from(8, FighterId::RIGHT).ends_with("carries you 3 m closer."));
        assert!(sword_from(7, FighterId::LEFT).ends_with("carries you 3 m closer."));
    }
}
