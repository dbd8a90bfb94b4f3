//! The Arena: robots, the Warrior and the Mugwump on one line. Its numbers are data.

mod action;
mod floor;
mod round;
mod slot;
#[cfg(test)]
mod tests;

pub use action::{Action, Effect, Skill};
pub use floor::{Floor, Shell};
use serde::{Deserialize, Serialize};
pub use slot::{ACTIONS, Slot};

use super::{
    Dice, Die, Distribution, Fighter, FighterId, HitPoints, Order, Position, Snapshot, Stats,
    dice::one_die,
};

/// A mechanic, not a number to tune: replays do not hold it.
pub const ROUND_LIMIT: u32 = 50;
/// Leaves room for two between the walls.
pub const FURTHEST_IN: u8 = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Body {
    #[default]
    Robot,
    Warrior,
    Mugwump,
}

impl Body {
    pub const ALL: [Self; 3] = [Self::Robot, Self::Warrior, Self::Mugwump];

    pub fn name(self) -> &'static str {
        ["Robot", "Warrior", "Mugwump"][self as usize]
    }
}

impl Slot {
    /// The first action is ordered as `fire`, so that a classic brain can enter.
    pub fn order(self) -> Order {
        if self.0 == 0 { Order::Fire } else { Order::Use(self) }
    }

    pub fn of(order: Order) -> Option<Self> {
        match order {
            Order::Fire => Some(Self(0)),
            Order::Use(slot) if slot.0 > 0 => Some(slot),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kit {
    pub body: Body,
    pub actions: [Action; ACTIONS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walls {
    pub from: u8,
    pub every: u8,
    pub most: u8,
}

/// What holds whoever fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(with = "one_die")]
    pub initiative: Die,
    #[serde(with = "one_die")]
    pub to_hit: Die,
    pub start: u8,
    pub hit_points: u16,
    pub hit_points_a_defense: u8,
    pub guard_break: u8,
    pub slam: Dice,
    pub walls: Walls,
}

/// All that can be changed of the Arena: its terms, and each body's actions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numbers {
    #[serde(flatten)]
    pub terms: Terms,
    pub robot: [Action; ACTIONS],
    pub warrior: [Action; ACTIONS],
    pub mugwump: [Action; ACTIONS],
}

impl Numbers {
    pub fn between(&self, bodies: [Body; 2]) -> Arena {
        let actions = [&self.robot, &self.warrior, &self.mugwump];
        let kit = |body: Body| Kit { body, actions: actions[body as usize].clone() };
        Arena { terms: self.terms, kits: bodies.map(kit) }
    }
}

/// One that was read from outside is played only once it has passed `check`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arena {
    #[serde(flatten)]
    pub terms: Terms,
    pub kits: [Kit; 2],
}

impl Walls {
    pub fn close_after(self, round: u32, floor: &Floor) -> bool {
        let since = round.checked_sub(self.from.into());
        floor.closed < self.most && since.is_some_and(|since| since % u32::from(self.every) == 0)
    }
}

impl Arena {
    pub fn fighters(&self, builds: [Stats; 2]) -> [Fighter; 2] {
        FighterId::BOTH.map(|id| Fighter {
            hit_points: HitPoints::full(self.hit_points(builds[id])),
            stats: builds[id],
            position: Position::from_end(id, self.terms.start.into()),
        })
    }

    pub fn hit_points(&self, stats: Stats) -> i64 {
        i64::from(self.terms.hit_points)
            + i64::from(self.terms.hit_points_a_defense) * i64::from(stats.defense())
    }

    pub fn bodies(&self) -> [Body; 2] {
        self.kits.each_ref().map(|kit| kit.body)
    }

    #[inline]
    pub fn action(&self, id: FighterId, slot: Slot) -> &Action {
        &self.kits[id].actions[slot.index()]
    }

    /// The action that `order` calls for, unless it is a move.
    pub fn ordered(&self, id: FighterId, order: Order) -> Option<&Action> {
        Slot::of(order).map(|slot| self.action(id, slot))
    }

    /// That the first of these `builds` wins a round's initiative.
    pub fn chance_to_lead(&self, [own, other]: [Stats; 2]) -> f32 {
        let (sides, edge) = (self.terms.initiative.sides() as i32, own.speed() - other.speed());
        let wins: i32 = (1..=sides).map(|roll| (roll + edge - 1).clamp(0, sides)).sum();
        wins as f32 / (sides * sides - (sides - edge.abs()).max(0)) as f32
    }

    /// To hit a foe at `distance` that has no guard up.
    pub fn chance(&self, action: &Action, stats: Stats, distance: i32) -> f64 {
        let sides = self.terms.to_hit.sides();
        let faces =
            action.needs(stats, distance).map_or(0, |needs| (sides + 1).saturating_sub(needs));
        f64::from(faces) / f64::from(sides)
    }

    /// What an aimed action would deal to a foe that stays put with no guard up, the wall included.
    pub fn damage(&self, battle: &Snapshot, id: FighterId, action: &Action) -> Distribution {
        let stats = battle.fighters[id].stats;
        let mut hit = Distribution::of(action.dice).plus(action.bonus(stats) as usize);
        if self.slams(battle, id, action) {
            hit = hit.and(self.terms.slam);
        }
        let chance = self.chance(action, stats, battle.distance());
        Distribution::default().or(1.0 - chance, &Distribution::nothing()).or(chance, &hit)
    }

    /// Whether a hit would knock the foe into its wall.
    pub fn slams(&self, battle: &Snapshot, id: FighterId, action: &Action) -> bool {
        matches!(action.effect, Effect::Lunge { push, .. } if battle.room(id.foe()) < push.into())
    }

    pub fn check(&self) -> Result<(), &'static str> {
        let Terms { start, hit_points, walls, .. } = self.terms;
        let is_lob = |action: &&Action| matches!(action.effect, Effect::Lob { .. });
        let sound = |Kit { actions, .. }: &Kit| {
            // `fire` is always legal, and one shell has landed before the next is thrown.
            actions[0].recharge == 0
                && actions
                    .iter()
                    .filter(is_lob)
                    .enumerate()
                    .all(|(others, lob)| others == 0 && lob.recharge > 0)
                && actions.iter().all(|action| {
                    !matches!(
                        action.effect,
                        Effect::Shot { needs: 0, .. } | Effect::Lunge { needs: 0, .. }
                    )
                })
        };
        if start > FURTHEST_IN || walls.most > FURTHEST_IN || walls.every == 0 || hit_points == 0 {
            Err("the Arena's start, walls or hit points cannot be")
        } else if !self.kits.iter().all(sound) {
            Err("one of the Arena's actions cannot be played")
        } else {
            Ok(())
        }
    }
}
