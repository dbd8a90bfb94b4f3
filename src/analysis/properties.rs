//! What holds in every battle, whoever fights it.

use bevy_ecs::world::World;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::*;
use crate::{
    battle::{self, Controller, Journal, Live},
    brains::{Brain, Driver},
    rules::{Event, Field, Force, HitPoints, Position, Rules, Stats, arena::Body, robowar},
};

fn robot() -> impl Strategy<Value = Robot> {
    // The champion is slow, and has tests of its own.
    let brains: Vec<Brain> =
        Brain::ALL.into_iter().filter(|&brain| brain != Brain::Champion).collect();
    (select(brains), select(&Body::ALL), 0..=10, 0..=10, 0..=10).prop_map(
        |(brain, body, speed, attack, defense)| {
            let attack = attack % (11 - speed);
            Robot {
                driver: Driver::Brain(brain),
                body,
                stats: Stats::new([attack, defense % (11 - speed - attack), speed]).unwrap(),
            }
        },
    )
}

fn robowar() -> impl Strategy<Value = Setup> {
    (robot(), robot()).prop_map(|(left, right)| Setup::between(Ruleset::Classic, [&left, &right]))
}

fn arena() -> impl Strategy<Value = Setup> {
    (robot(), robot()).prop_map(|(left, right)| Setup::between(Ruleset::Arena, [&left, &right]))
}

fn duel() -> impl Strategy<Value = Setup> {
    select(&[Policy::Sword, Policy::Shield, Policy::Random, Policy::Optimal])
        .prop_map(|policy| Setup::duel(content::classic_duel(), Controller::Brain(policy)))
}

fn events(setup: &Setup, seed: u64) -> Vec<Event> {
    let mut events = Vec::new();
    play(setup, Seed::of_battle(seed, 1), &mut events);
    events
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(3000), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn robots_never_meet_cross_or_leave_the_line(setup in robowar(), seed: u64) {
        let mut robots = setup.fighters;
        for event in events(&setup, seed) {
            event.apply(&mut robots);
            // The two moves of a round are one step, so places are judged once both are in.
            if !matches!(event, Event::Moved { .. }) {
                let [left, right] = robots.map(|robot| robot.position.0);
                prop_assert!(0 <= left && left < right && right <= 19);
            }
        }
    }

    #[test]
    fn a_watcher_of_the_arena_sees_what_the_rules_hold(setup in arena(), seed: u64) {
        let (mut seen, mut fallen) = (Snapshot::new(setup.fighters), false);
        for event in events(&setup, seed) {
            let ends = matches!(event, Event::Ended { .. });
            prop_assert!(ends || !fallen);
            if let Event::RoundBegan { .. } = event {
                let [left, right] = seen.places();
                prop_assert!(left < right && seen.field.floor.has(left) && seen.field.floor.has(right));
                prop_assert!(seen.field.floor.shells.iter().flatten().all(|shell| shell.lands == seen.field.round + 1));
            }
            seen.follow(&event);
            fallen = seen.fighters.iter().any(|fighter| !fighter.hit_points.is_alive());
        }
        let end = play(&setup, Seed::of_battle(seed, 1), &mut Discard);
        prop_assert_eq!((seen.fighters, seen.field.floor), (end.fighters, end.field.floor));
    }

    #[test]
    fn a_turret_never_moves_by_its_own_order(left in robot(), right in robot(), seed: u64) {
        let setup = Setup::between(Ruleset::Arena, [&Robot { driver: Driver::Brain(Brain::Turret), ..left }, &right]);
        for event in events(&setup, seed) {
            let walks = matches!(event, Event::Moved { actor: FighterId::LEFT, from, to, .. } if from != to);
            let runs = matches!(event, Event::Displaced { fighter: FighterId::LEFT, by: Force::Run, .. });
            prop_assert!(!walks && !runs);
        }
    }

    #[test]
    fn any_two_moves_keep_robots_apart(left in 0..19_i32, gap in 1..=19_i32, moves in [-10..=10_i32, -10..=10]) {
        let before = [left, (left + gap).min(19)];
        let after = robowar::walk(before.map(Position), moves).map(|place| place.0);
        prop_assert!(0 <= after[0] && after[0] < after[1] && after[1] <= 19);
        for side in 0..2 {
            prop_assert!((moves[side].min(0)..=moves[side].max(0)).contains(&(after[side] - before[side])));
        }
    }

    #[test]
    fn healing_never_passes_the_start(setup in duel(), seed: u64) {
        let mut fighters = setup.fighters;
        for event in events(&setup, seed) {
            if let Event::Healed { actor, ref roll, regained, actor_left, .. } = event {
                let before = fighters[actor].hit_points;
                prop_assert_eq!(actor_left.current, before.start.min(before.current + i64::from(roll.total)));
                prop_assert_eq!(regained, actor_left.current - before.current);
            }
            event.apply(&mut fighters);
            prop_assert!(fighters.iter().all(|fighter| (0..=fighter.hit_points.start).contains(&fighter.hit_points.current)));
        }
    }

    #[test]
    fn the_dead_never_act(setup in prop_oneof![duel(), robowar()], seed: u64) {
        let mut fighters = setup.fighters;
        let mut at_round_start = fighters;
        for event in events(&setup, seed) {
            match event {
                Event::RoundBegan { .. } => at_round_start = fighters,
                Event::Attacked { actor, .. } | Event::Healed { actor, .. } | Event::Moved { actor, .. } => {
                    prop_assert!(fighters[actor].hit_points.is_alive());
                }
                // Missiles leave together, so a firer need only have begun the round alive.
                Event::Fired { actor, .. } => prop_assert!(at_round_start[actor].hit_points.is_alive()),
                _ => {}
            }
            event.apply(&mut fighters);
        }
    }

    #[test]
    fn the_ecs_ends_every_battle_with_the_bulk_loops_events(setup in prop_oneof![duel(), robowar(), arena()], seed: u64) {
        let mut world = World::new();
        battle::begin(&mut world, &setup, Seed::of_battle(seed, 1));
        // Turns after the end must add nothing.
        for _ in 0..=robowar::ROUND_LIMIT {
            Rules::advance(&mut world);
        }
        prop_assert!(world.resource::<Field>().outcome().is_some());
        prop_assert_eq!(&world.resource::<Journal>().0, &events(&setup, seed));

        let bulk = play(&setup, Seed::of_battle(seed, 1), &mut Discard);
        for (&id, &hit_points, &position) in world.query::<(&FighterId, &HitPoints, &Position)>().iter(&world) {
            prop_assert_eq!((hit_points, position), (bulk.fighters[id].hit_points, bulk.fighters[id].position));
        }
    }
}
