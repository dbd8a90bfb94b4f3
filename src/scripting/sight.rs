//! `me`, `foe` and `battle`: all that a person would see, as a script reads it.

use std::{ops::Range, ops::RangeInclusive, sync::Arc};

use rhai::{Array, Dynamic};

use super::{
    Fault,
    limits::LONGEST_TEXT,
    orders::{self, Aim, Wish},
};
use crate::rules::{
    Fighter, FighterId, Order, Rules, Snapshot,
    arena::{Shell, Slot},
};

/// A round as it waits for `id`'s order. A script that keeps part of one keeps it as it was then.
pub struct Sight {
    pub rules: Rules,
    pub battle: Snapshot,
    pub id: FighterId,
}

#[derive(Clone)]
pub struct Someone {
    pub sight: Arc<Sight>,
    pub id: FighterId,
}

#[derive(Clone)]
pub struct Battle(pub Arc<Sight>);

#[derive(Clone)]
pub struct Incoming {
    shell: Shell,
    damage: f64,
    mine: bool,
}

impl Sight {
    pub fn someone(self: &Arc<Self>, id: FighterId) -> Someone {
        Someone { sight: Arc::clone(self), id }
    }

    pub fn whole(self: &Arc<Self>) -> Battle {
        Battle(Arc::clone(self))
    }

    /// `me`, `foe` and `battle`, each only if it is `wanted`.
    pub fn arguments(self: &Arc<Self>, wanted: [bool; 3]) -> [Dynamic; 3] {
        let me = wanted[0].then(|| Dynamic::from(self.someone(self.id)));
        let foe = wanted[1].then(|| Dynamic::from(self.someone(self.id.foe())));
        let battle = wanted[2].then(|| Dynamic::from(self.whole()));
        [me.unwrap_or_default(), foe.unwrap_or_default(), battle.unwrap_or_default()]
    }

    pub fn rounds_to_wait(&self, id: FighterId, slot: Slot) -> u32 {
        self.battle.field.floor.rounds_to_wait(id, slot, self.battle.field.round)
    }

    /// Whether a hit with that action would knock the foe into its wall.
    pub fn slams(&self, id: FighterId, slot: Slot) -> bool {
        let arena = self.rules.arena();
        arena.is_some_and(|arena| arena.slams(&self.battle, id, arena.action(id, slot)))
    }

    /// Cut to that fighter's speed.
    pub fn stride(&self, id: FighterId, metres: i64) -> i32 {
        let speed = i64::from(self.battle.fighters[id].stats.speed());
        metres.clamp(-speed, speed) as i32
    }

    pub fn order(&self, wish: Wish) -> Result<Order, Fault> {
        let Self { rules, id, .. } = self;
        let name = match wish.aim {
            Aim::Act(name) => name,
            Aim::Advance(metres) => {
                return Ok(Order::Move(self.stride(*id, metres) * id.forward()));
            }
        };
        let cause = match orders::slot_of(rules, *id, name) {
            Some(slot) => match self.rounds_to_wait(*id, slot) {
                0 => return Ok(slot.order()),
                1 => format!("`{name}` is resting until next round"),
                rounds => format!("`{name}` is resting for {rounds} more rounds"),
            },
            None if rules.arena().is_none() => format!("the classic rules have no `{name}`"),
            None => format!("this fighter has no `{name}`"),
        };
        Err(Fault::new(wish.line, format!("{cause}: ask `me.can(\"{name}\")` first")))
    }

    fn shells(&self) -> Array {
        let incoming = |id: FighterId| {
            let shell = self.battle.field.floor.shells[id]?;
            let action = self.rules.arena()?.action(id, shell.action);
            let damage = action.mean(self.battle.fighters[id].stats);
            Some(Dynamic::from(Incoming { shell, damage, mine: id == self.id }))
        };
        [self.id.foe(), self.id].into_iter().filter_map(incoming).collect()
    }
}

impl Someone {
    pub fn fighter(&self) -> &Fighter {
        &self.sight.battle.fighters[self.id]
    }

    fn last_order(&self) -> (&'static str, i32) {
        orders::name_of(&self.sight.rules, self.id, self.sight.battle.field.last_orders[self.id])
    }

    fn actions(&self, wanted: impl Fn(Slot) -> bool) -> Dynamic {
        let actions = orders::actions(&self.sight.rules, self.id);
        actions.filter(|&(slot, _)| wanted(slot)).map(|(_, name)| name).collect()
    }
}

fn whole(number: impl Into<i64>) -> Dynamic {
    number.into().into()
}

pub type Field<T> = (&'static str, fn(&T) -> Dynamic);

/// Something whose fields a script reads.
pub trait Subject: Clone + Send + Sync + 'static {
    const NAME: &str;
    const FIELDS: &[Field<Self>];
}

impl Subject for Someone {
    const NAME: &str = "fighter";
    const FIELDS: &[Field<Self>] = &[
        ("energy", |one| one.sight.rules.energy(one.fighter().hit_points.current).into()),
        ("position", |one| whole(one.fighter().position.0)),
        ("room", |one| whole(one.sight.battle.room(one.id))),
        ("first", |one| (one.sight.battle.field.actor == Some(one.id)).into()),
        ("shelled", |one| one.sight.battle.field.floor.is_shelled(one.fighter().position).into()),
        ("last_order", |one| one.last_order().0.into()),
        ("last_metres", |one| whole(one.last_order().1)),
        ("ready", |one| one.actions(|slot| one.sight.rounds_to_wait(one.id, slot) == 0)),
        ("attack", |one| whole(one.fighter().stats.attack())),
        ("defense", |one| whole(one.fighter().stats.defense())),
        ("speed", |one| whole(one.fighter().stats.speed())),
        ("max_energy", |one| one.sight.rules.energy(one.fighter().hit_points.start).into()),
        ("side", |one| one.id.to_string().into()),
        ("body", |one| one.sight.rules.bodies()[one.id].name().to_lowercase().into()),
        ("actions", |one| one.actions(|_| true)),
    ];
}

impl Subject for Battle {
    const NAME: &str = "battle";
    const FIELDS: &[Field<Self>] = &[
        ("round", |Self(sight)| whole(sight.battle.field.round)),
        ("distance", |Self(sight)| whole(sight.battle.distance())),
        ("walls", |Self(sight)| {
            FighterId::BOTH
                .map(|id| whole(sight.battle.field.floor.wall(id).0))
                .into_iter()
                .collect()
        }),
        ("walls_closing", |Self(sight)| {
            let field = &sight.battle.field;
            let walls = sight.rules.arena().map(|arena| arena.terms.walls);
            walls.is_some_and(|walls| walls.close_after(field.round, &field.floor)).into()
        }),
        ("shells", |Self(sight)| sight.shells().into()),
        ("rules", |Self(sight)| sight.rules.arena().map_or("classic", |_| "arena").into()),
        ("max_rounds", |Self(sight)| whole(sight.rules.round_limit().unwrap_or_default())),
    ];
}

impl Subject for Incoming {
    const NAME: &str = "shell";
    const FIELDS: &[Field<Self>] = &[
        ("position", |incoming| whole(incoming.shell.place.0)),
        ("radius", |incoming| whole(incoming.shell.radius)),
        ("damage", |incoming| incoming.damage.into()),
        ("mine", |incoming| incoming.mine.into()),
    ];
}

pub fn field_names<T: Subject>() -> impl Iterator<Item = &'static str> + Clone {
    T::FIELDS.iter().map(|&(name, _)| name)
}

/// In bytes, of a value that is none of Rhai's basic ones.
pub fn weight_of(value: &Dynamic) -> usize {
    let is_ours = value.is::<Someone>() || value.is::<Battle>() || value.is::<Incoming>();
    if is_ours
        || value.is::<Wish>()
        || value.is::<Range<i64>>()
        || value.is::<RangeInclusive<i64>>()
    {
        256
    } else {
        // The heaviest is a text's letters, ready to be counted through.
        4 * LONGEST_TEXT
    }
}
