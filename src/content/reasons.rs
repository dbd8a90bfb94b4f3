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
            Effect::Lob { radius } if self.is_penned(self.id.foe(), radius.into()) => {
                format!("The foe can't walk clear of its {span}, and no guard stops it.")
            }
            Effect::Lob { .. } => {
                format!("The foe must move or take {span}, and no guard stops it.")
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
            return match self.goes_first() {
                _ if escapes => {
                    "It can't hit from here, but its run gets you clear of the shell.".into()
                }
                false => {
                    "It can't hit from here, but the foe acts first and may come in reach.".into()
                }
                true => {
                    format!("It can't hit from here, but it carries you {run} m closer at once.")
                }
            };
        }
        let kills = self
            .arena
            .damage(self.battle, self.id, action)
            .at_least(foe.hit_points.current as usize);
        let guard = self.actions(self.id.foe(), 0).find(|action| action.effect == Effect::Guard);
        let besides = match guard {
            _ if kills >= 0.2 => {
                return format!("It would finish the foe {} of the time.", rounded(kills));
            }
            _ if escapes => ", and its run gets you clear of the shell".to_owned(),
            _ if self.arena.slams(self.battle, self.id, action) => {
                ", and slams the foe into the wall".to_owned()
            }
            Some(guard) if action.breaks_guard() => {
                format!(", and harder still through {}", guard.name)
            }
            Some(guard) => format!(", which is worth the risk of {}", guard.name),
            None => ", and the foe has no guard ready".to_owned(),
        };
        format!("It hits {} of the time for {span}{besides}.", percent(chance))
    }

    fn for_guard(&self, span: &str) -> String {
        let can_hit =
            |action: &&Action| self.chance(self.id.foe(), action, self.battle.distance()) > 0.0;
        let (breakers, blows): (Vec<&Action>, Vec<&Action>) = self
            .actions(self.id.foe(), 0)
            .filter(can_hit)
            .partition(|action| action.breaks_guard());
        match (blows.first(), breakers.first()) {
            (Some(blow), None) => format!(
                "It turns {} back for {span}, and nothing in reach can break it.",
                blow.name
            ),
            (Some(blow), Some(breaker)) => {
                format!("It turns {} back for {span}, at the risk of {}.", blow.name, breaker.name)
            }
            (None, _) => format!("It deals {span} if the foe shoots or swings all the same."),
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
            _ if metres == 0 => {
                "It keeps this distance, and gives a guard nothing to turn back.".to_owned()
            }
            _ if metres.signum() == self.id.forward() => {
                "It gains ground, so that the wall is further from your back.".to_owned()
            }
            _ => "It opens the gap, and gives a guard nothing to turn back.".to_owned(),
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

    /// Whether no walk would take it further than `radius`.
    fn is_penned(&self, who: FighterId, radius: i32) -> bool {
        let (places, speed) = (self.battle.places(), self.battle.fighters[who].stats.speed());
        let ends = [-speed, speed].map(|metres| self.battle.field.floor.stop(who, places, metres));
        ends.iter().all(|end| end.distance_to(places[who]) <= radius)
    }
}

fn rounded(chance: f64) -> String {
    percent((100.0 * chance).floor() / 100.0)
}
