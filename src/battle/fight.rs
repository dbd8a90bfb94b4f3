//! The turn systems of a campaign fight. Each lends the fighters' components to one phase.

use bevy_ecs::{prelude::*, system::SystemParam};

use super::{
    Controller, Journal, Live,
    live::{self, Turn},
};
use crate::rules::{
    HitPoints, IllegalOrder, Match, Position, Seat, Stats,
    fight::{
        Board, Condition, Cup, Event, Field, Fight, Fighter, FighterMut, Order, Phase, State, Table,
    },
};

/// Spawns the fighters as they are in `so_far`, in place of any battle that was there.
pub fn begin(world: &mut World, fight: &Fight, so_far: Match<Fight>) {
    let systems = (
        carry_out_order,
        resolve_attacks,
        spring_hazards,
        judge_outcome,
        commit_foes,
        roll_initiative,
    );
    live::prepare::<Fight, _>(world, systems, so_far.events);
    for who in Seat::ALL {
        let Fighter { hit_points, stats, position, condition } = so_far.state[who];
        let controller: Controller =
            if who.is_foe() { Controller::Rules } else { Controller::Person };
        world.spawn((who, hit_points, stats, position, condition, controller));
    }
    world.insert_resource(fight.clone());
    world.insert_resource(so_far.state.field);
    world.insert_resource(so_far.dice);
}

impl Live for Fight {
    fn snapshot(world: &mut World) -> Option<State> {
        world.run_system_cached(|mut parts: Components| parts.lend().snapshot()).ok()
    }

    fn take_order(world: &mut World, _: Seat, order: Order) -> Result<(), IllegalOrder> {
        let give = |In(order): In<Order>, fight: Res<Fight>, mut parts: Components| {
            fight.give_order(&mut parts.lend(), order)
        };
        world.run_system_cached_with(give, order).unwrap_or(Err(IllegalOrder::OutOfTurn))
    }

    /// On to the next order, since a run is saved only there.
    fn advance(world: &mut World) {
        while !matches!(world.resource::<Field>().phase, Phase::Orders | Phase::Over { .. }) {
            world.run_schedule(Turn);
        }
    }
}

type FighterParts =
    (&'static mut HitPoints, &'static mut Stats, &'static mut Position, &'static mut Condition);

#[derive(SystemParam)]
struct Components<'w, 's> {
    fighters: Query<'w, 's, (&'static Seat, FighterParts)>,
    field: ResMut<'w, Field>,
}

struct Lent<'a> {
    fighters: [FighterMut<'a>; Seat::ALL.len()],
    field: &'a mut Field,
}

impl Components<'_, '_> {
    fn lend(&mut self) -> Lent<'_> {
        let mut fighters = Seat::ALL.map(|_| None);
        for (who, (hit_points, stats, position, condition)) in &mut self.fighters {
            fighters[who.index()] = Some(FighterMut {
                hit_points: hit_points.into_inner(),
                stats: stats.into_inner(),
                position: position.into_inner(),
                condition: condition.into_inner(),
            });
        }
        let fighters = fighters.map(|fighter| fighter.expect("a fight begins with every seat"));
        Lent { fighters, field: &mut self.field }
    }
}

impl Board for Lent<'_> {
    fn fighter(&self, who: Seat) -> Fighter {
        let FighterMut { hit_points, stats, position, condition } = &self.fighters[who.index()];
        Fighter {
            hit_points: **hit_points,
            stats: **stats,
            position: **position,
            condition: **condition,
        }
    }

    fn fighter_mut(&mut self, who: Seat) -> FighterMut<'_> {
        let FighterMut { hit_points, stats, position, condition } = &mut self.fighters[who.index()];
        FighterMut { hit_points, stats, position, condition }
    }

    fn field(&self) -> &Field {
        self.field
    }

    fn field_mut(&mut self) -> &mut Field {
        self.field
    }
}

#[derive(SystemParam)]
struct Fighting<'w, 's> {
    parts: Components<'w, 's>,
    fight: Res<'w, Fight>,
    dice: ResMut<'w, Cup>,
    journal: ResMut<'w, Journal<Fight>>,
}

impl Fighting<'_, '_> {
    fn run_if(&mut self, is_due: fn(Phase) -> bool) {
        if is_due(self.parts.field.phase) {
            let (state, listener) =
                (&mut self.parts.lend(), |event: Event| self.journal.0.push(event));
            Table { fight: &self.fight, state, luck: &mut *self.dice, listener }.run_phase();
        }
    }
}

fn carry_out_order(mut fighting: Fighting) {
    fighting.run_if(|phase| matches!(phase, Phase::Play(_)));
}

fn resolve_attacks(mut fighting: Fighting) {
    fighting.run_if(|phase| phase == Phase::Attacks);
}

fn spring_hazards(mut fighting: Fighting) {
    fighting.run_if(|phase| phase == Phase::Hazards);
}

fn judge_outcome(mut fighting: Fighting) {
    fighting.run_if(|phase| phase == Phase::Outcome);
}

fn commit_foes(mut fighting: Fighting) {
    fighting.run_if(|phase| phase == Phase::Commit);
}

fn roll_initiative(mut fighting: Fighting) {
    fighting.run_if(|phase| phase == Phase::Roll);
}
