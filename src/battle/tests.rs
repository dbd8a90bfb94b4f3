use bevy_ecs::world::World;

use super::*;
use crate::{
    content,
    rules::{
        Dice, Discard, Event, Field, HitPoints, IllegalOrder, LoadedDice, Order, Outcome, Phase,
        Roll, Rules, Seed, Snapshot,
        duel::{
            ActionId::{self, *},
            Duel,
        },
    },
};

fn roll(dice: &str, faces: &[u32]) -> Roll {
    Roll::of(dice.parse::<Dice>().unwrap(), faces.to_vec())
}

/// Plays from 10 of 20 against 10 of 12 hit points until the dice run out.
fn duel_events(orders: &[ActionId], faces: &[u32]) -> Vec<Event> {
    let rules = Rules::Duel(content::classic_duel());
    let mut battle = Snapshot::new(Duel::fighters());
    battle.fighters[0].hit_points = HitPoints { current: 10, start: 20 };
    battle.fighters[1].hit_points = HitPoints { current: 10, start: 12 };
    battle.field.phase = Phase::Initiative;
    let (mut dice, mut events, mut orders) = (LoadedDice(faces), Vec::new(), orders.iter());
    let mut table = battle.table(&mut dice, &mut events);
    while table.field.outcome().is_none()
        && (!table.dice.0.is_empty()
            || matches!(table.field.phase, Phase::Hazards | Phase::Outcome))
    {
        if rules.awaits(table.field, Duel::WARRIOR) {
            rules
                .give_order(&mut table, Duel::WARRIOR, Order::Act(*orders.next().unwrap()))
                .unwrap();
        }
        rules.run_phase(&mut table);
    }
    events
}

#[test]
fn a_duel_round_with_a_tie_a_capped_heal_and_a_kill() {
    let (warrior, mugwump) = (Duel::WARRIOR, Duel::MUGWUMP);
    assert_eq!(
        duel_events(&[Sword], &[4, 4, 3, 9, 91, 6, 12, 8, 7]),
        [
            Event::RoundBegan { round: 1 },
            Event::Initiative { rolls: [4, 4], first: None },
            Event::Initiative { rolls: [3, 9], first: Some(mugwump) },
            Event::Healed {
                actor: mugwump,
                action: Lick,
                roll: roll("1d6", &[6]),
                regained: 2,
                actor_left: HitPoints::full(12)
            },
            Event::Attacked {
                actor: warrior,
                target: mugwump,
                action: Sword,
                check: 12,
                damage: Some(roll("2d8", &[8, 7])),
                target_left: HitPoints { current: 0, start: 12 },
            },
            Event::Ended { outcome: Outcome::Victory(warrior) },
        ]
    );
}

#[test]
fn each_attack_hits_on_its_number_and_not_below() {
    let attacks = [
        (&[9, 1][..], Sword, 12, "2d8"),
        (&[9, 1], Shield, 8, "1d4"),
        (&[1, 9, 75], Claws, 12, "2d6"),
        (&[1, 9, 76], Fangs, 16, "3d6"),
    ];
    for (opening, order, needs, dice) in attacks {
        let ones = vec![1; dice.parse::<Dice>().unwrap().count as usize];
        for (rolled, expected) in
            [(vec![needs - 1], None), ([&[needs], &ones[..]].concat(), Some(roll(dice, &ones)))]
        {
            let events = duel_events(&[order], &[opening, &rolled].concat());
            assert!(
                matches!(&events[2], Event::Attacked { action, damage, .. } if *action == order && *damage == expected),
                "{events:?}"
            );
        }
    }
}

#[test]
fn the_mugwump_chooses_75_15_10() {
    let rules = Rules::Duel(content::classic_duel());
    let mut chosen = [0; 5];
    for face in 1..=100 {
        let mut battle = Snapshot::new(Duel::fighters());
        battle.field =
            Field { phase: Phase::Attacks, actor: Some(Duel::MUGWUMP), ..Field::default() };
        let mut events = Vec::new();
        rules.run_phase(&mut battle.table(&mut LoadedDice(&[face, 1]), &mut events));
        let (Event::Attacked { action, .. } | Event::Healed { action, .. }) = events[0] else {
            panic!("{events:?}")
        };
        chosen[action as usize] += 1;
    }
    assert_eq!(chosen, [0, 0, 75, 15, 10]);
}

#[test]
fn hit_points_are_6d10_and_10d10() {
    let mut battle = Snapshot::new(Duel::fighters());
    Rules::Duel(content::classic_duel())
        .run_phase(&mut battle.table(&mut LoadedDice(&[10; 16]), &mut Discard));
    assert_eq!(battle.fighters.map(|fighter| fighter.hit_points), [60, 100].map(HitPoints::full));
}

#[test]
fn the_systems_wait_for_a_person_and_take_one_order() {
    let mut world = World::new();
    begin(
        &mut world,
        &Setup::duel(content::classic_duel(), Controller::Person),
        Seed::of_battle(1, 1),
    );
    for _ in 0..5 {
        Rules::advance(&mut world);
    }
    assert_eq!(world.resource::<Field>().round, 1);
    assert_eq!(
        Rules::take_order(&mut world, Duel::WARRIOR.into(), Order::Act(Lick)),
        Err(IllegalOrder::Impossible)
    );
    assert_eq!(Rules::take_order(&mut world, Duel::WARRIOR.into(), Order::Act(Shield)), Ok(()));
    assert_eq!(
        Rules::take_order(&mut world, Duel::WARRIOR.into(), Order::Act(Sword)),
        Err(IllegalOrder::OutOfTurn)
    );
    Rules::advance(&mut world);
    let last = world.resource::<Journal>().0.last().unwrap();
    assert!(
        matches!(last, Event::Attacked { actor: Duel::WARRIOR, action: Shield, .. }),
        "{last:?}"
    );
}
