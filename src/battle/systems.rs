//! The turn systems, in order. Each lends the fighters' components to one phase of the rules.

use bevy_ecs::{
    prelude::*,
    schedule::{ScheduleLabel, SingleThreadedExecutor},
    system::SystemParam,
};

use super::{BattleDice, Journal};
use crate::{
    brains::{Commander, Mind},
    rules::{
        Event, Field, FighterId, FighterMut, HitPoints, IllegalOrder, Order, Phase, Position,
        Roller, Rules, Snapshot, Stats, Table,
    },
};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn;

pub fn schedule() -> Schedule {
    let mut schedule = Schedule::new(Turn);
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems(
        (
            muster,
            roll_initiative,
            collect_orders,
            resolve_moves,
            resolve_attacks,
            spring_hazards,
            judge_outcome,
        )
            .chain(),
    );
    schedule
}

#[derive(SystemParam)]
pub struct Battle<'w, 's> {
    fighters: Query<
        'w,
        's,
        (&'static FighterId, &'static mut HitPoints, &'static Stats, &'static mut Position),
    >,
    rules: Res<'w, Rules>,
    field: ResMut<'w, Field>,
    dice: ResMut<'w, BattleDice>,
    journal: ResMut<'w, Journal>,
}

impl Battle<'_, '_> {
    fn lend(&mut self) -> (&Rules, Table<'_, Roller, Vec<Event>>) {
        let mut fighters = [None, None];
        for (&id, hit_points, stats, position) in &mut self.fighters {
            fighters[id] = Some(FighterMut {
                hit_points: hit_points.into_inner(),
                stats,
                position: position.into_inner(),
            });
        }
        let table = Table {
            fighters: fighters.map(|fighter| fighter.expect("a battle begins with both fighters")),
            field: &mut self.field,
            dice: &mut self.dice.0,
            events: &mut self.journal.0,
        };
        (&self.rules, table)
    }

    fn run_if_due(&mut self, phase: Phase) {
        let (rules, mut table) = self.lend();
        rules.run_if_due(phase, &mut table);
    }
}

fn muster(mut battle: Battle) {
    battle.run_if_due(Phase::Muster);
}

fn roll_initiative(mut battle: Battle) {
    battle.run_if_due(Phase::Initiative);
}

fn collect_orders(mut battle: Battle, mut minds: Query<(&FighterId, &mut Mind)>) {
    let (rules, mut table) = battle.lend();
    for (&id, mut mind) in &mut minds {
        mind.take_turn(id, rules, &mut table);
    }
    battle.run_if_due(Phase::Orders);
}

fn resolve_moves(mut battle: Battle) {
    battle.run_if_due(Phase::Movement);
}

fn resolve_attacks(mut battle: Battle) {
    battle.run_if_due(Phase::Attacks);
}

fn spring_hazards(mut battle: Battle) {
    battle.run_if_due(Phase::Hazards);
}

fn judge_outcome(mut battle: Battle) {
    battle.run_if_due(Phase::Outcome);
}

pub fn take_order(
    In((id, order)): In<(FighterId, Order)>,
    mut battle: Battle,
) -> Result<(), IllegalOrder> {
    let (rules, mut table) = battle.lend();
    rules.give_order(&mut table, id, order)
}

pub fn look(mut battle: Battle) -> Snapshot {
    battle.lend().1.sight()
}
