//! A campaign fight as ECS: an entity for each seat, and a turn system for each phase.

use bevy_ecs::{
    prelude::*,
    schedule::{ScheduleLabel, SingleThreadedExecutor},
    system::{RunSystemOnce, SystemParam},
};

use crate::rules::{
    HitPoints, IllegalOrder, Position, Stats,
    fight::{Condition, Cup, Event, Field, Fight, Fighter, Order, Phase, Seat, State, Table},
};

/// Every event of the fight so far. Watchers keep their own place in it.
#[derive(Resource, Default)]
pub struct Journal(pub Vec<Event>);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Round;

/// Spawns the fighters as they are in `state`, in place of any fight that was there.
pub fn begin(world: &mut World, fight: &Fight, state: &State, dice: Cup) {
    end(world);
    for who in Seat::ALL {
        let Fighter { hit_points, stats, position, condition } = state[who];
        world.spawn((who, hit_points, stats, position, condition));
    }
    world.insert_resource(fight.clone());
    world.insert_resource(state.field);
    world.insert_resource(dice);
    let mut schedule = Schedule::new(Round);
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems(
        (
            carry_out_order,
            resolve_attacks,
            spring_hazards,
            judge_outcome,
            commit_foes,
            roll_initiative,
        )
            .chain(),
    );
    world.add_schedule(schedule);
}

pub fn end(world: &mut World) {
    let fighters: Vec<Entity> = world.query_filtered::<Entity, With<Seat>>().iter(world).collect();
    for fighter in fighters {
        world.despawn(fighter);
    }
}

/// Plays on until another order is wanted or the fight is over. Returns it as it then stands.
pub fn play(world: &mut World, order: Order) -> Result<(State, Cup), IllegalOrder> {
    world.run_system_once_with(take_order, order).unwrap_or(Err(IllegalOrder::OutOfTurn))?;
    while !matches!(world.resource::<Field>().phase, Phase::Orders | Phase::Over { .. }) {
        world.run_schedule(Round);
    }
    let capture = |fighting: Fighting| (fighting.capture(), *fighting.dice);
    world.run_system_once(capture).map_err(|_| IllegalOrder::OutOfTurn)
}

type Components = (
    &'static Seat,
    &'static mut HitPoints,
    &'static mut Stats,
    &'static mut Position,
    &'static mut Condition,
);

#[derive(SystemParam)]
struct Fighting<'w, 's> {
    fighters: Query<'w, 's, Components>,
    fight: Res<'w, Fight>,
    field: ResMut<'w, Field>,
    dice: ResMut<'w, Cup>,
    journal: ResMut<'w, Journal>,
}

impl Fighting<'_, '_> {
    fn capture(&self) -> State {
        let mut state = State { field: *self.field, ..State::default() };
        for (&who, &hit_points, &stats, &position, &condition) in &self.fighters {
            state[who] = Fighter { hit_points, stats, position, condition };
        }
        state
    }

    /// A phase works on a copy of the components, which is written back at once.
    fn run_if(&mut self, is_due: fn(Phase) -> bool) {
        if !is_due(self.field.phase) {
            return;
        }
        let mut state = self.capture();
        let listener = |event: Event| self.journal.0.push(event);
        Table { fight: &self.fight, state: &mut state, luck: &mut *self.dice, listener }
            .run_phase();
        *self.field = state.field;
        for (&who, mut hit_points, mut stats, mut position, mut condition) in &mut self.fighters {
            Fighter {
                hit_points: *hit_points,
                stats: *stats,
                position: *position,
                condition: *condition,
            } = state[who];
        }
    }
}

fn take_order(In(order): In<Order>, mut fighting: Fighting) -> Result<(), IllegalOrder> {
    let mut state = fighting.capture();
    fighting.fight.give_order(&mut state, order)?;
    *fighting.field = state.field;
    Ok(())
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
