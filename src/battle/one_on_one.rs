//! The turn systems of the duel, ROBOWAR and the Arena. Each lends the fighters' components to one
//! phase of the rules.

use bevy_ecs::{prelude::*, system::SystemParam};

use super::{Controller, Journal, Live, Setup, ThinksElsewhere, live};
use crate::{
    brains::{Commander, Mind},
    rules::{
        Event, Field, Fighter, FighterId, FighterMut, HitPoints, IllegalOrder, Order, Phase,
        Position, Roller, Rules, Seat, Seed, Snapshot, Stats, Table,
    },
};

#[derive(Resource)]
struct BattleDice(Roller);

/// Spawns the fighters, in place of any battle that was there.
pub fn begin(world: &mut World, setup: &Setup, seed: Seed) {
    let systems = (
        muster,
        roll_initiative,
        collect_orders,
        resolve_moves,
        resolve_attacks,
        spring_hazards,
        judge_outcome,
    );
    live::prepare::<Rules, _>(world, systems, Vec::new());
    for id in FighterId::BOTH {
        let Fighter { hit_points, stats, position } = setup.fighters[id];
        let controller = setup.controllers[id].map(|plan| Mind::new(plan.clone(), seed.brain(id)));
        world.spawn((id, Seat::from(id), hit_points, stats, position, controller));
    }
    world.insert_resource(setup.rules.clone());
    world.insert_resource(Field::default());
    world.insert_resource(BattleDice(seed.dice()));
}

/// All that a person would see of the battle, if there is one.
pub fn sight(world: &mut World) -> Option<Snapshot> {
    world.run_system_cached(|mut battle: Battle| battle.lend().1.sight()).ok()
}

impl Live for Rules {
    fn snapshot(world: &mut World) -> Option<Snapshot> {
        Some(Snapshot { field: *world.get_resource()?, ..sight(world)? })
    }

    fn take_order(world: &mut World, who: Seat, order: Order) -> Result<(), IllegalOrder> {
        world
            .run_system_cached_with(take_order, (who.team(), order))
            .unwrap_or(Err(IllegalOrder::OutOfTurn))
    }
}

#[derive(SystemParam)]
struct Battle<'w, 's> {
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

fn collect_orders(
    mut battle: Battle,
    mut controllers: Query<(&FighterId, &mut Controller), Without<ThinksElsewhere>>,
) {
    let (rules, mut table) = battle.lend();
    for (&id, mut controller) in &mut controllers {
        if let Controller::Brain(mind) = &mut *controller {
            mind.take_turn(id, rules, &mut table);
        }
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

fn take_order(
    In((id, order)): In<(FighterId, Order)>,
    mut battle: Battle,
) -> Result<(), IllegalOrder> {
    let (rules, mut table) = battle.lend();
    rules.give_order(&mut table, id, order)
}
