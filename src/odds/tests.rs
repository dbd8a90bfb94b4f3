use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::rules::duel::{
    ActionId::{self, *},
    Duel, Effect,
};

fn classic() -> Duel {
    Duel::clone(&content::classic_duel())
}

/// Small duels of every kind, with attacks that always hit and that never do.
pub fn any_duel() -> impl Strategy<Value = Duel> {
    let dice = |bonus: std::ops::RangeInclusive<i32>| {
        let sum = |(count, sides, bonus)| format!("{count}d{sides}{bonus:+}").parse().unwrap();
        (1..=3_u32, 2..=8_u32, bonus).prop_map(sum)
    };
    let parts = (
        [dice(0..=2), dice(0..=2)],
        [(); 5].map(|()| (dice(-4..=2), 1..=21_u32)),
        0..=100_u32,
        0..=100_u32,
    );
    let duels = parts.prop_map(|(hit_points, actions, cut, other_cut)| {
        let mut duel = classic();
        [duel.warrior.hit_points, duel.mugwump.hit_points] = hit_points;
        let weights = [0, 0, cut.min(other_cut), cut.abs_diff(other_cut), 100 - cut.max(other_cut)];
        for (id, (dice, needs)) in [Sword, Shield, Claws, Fangs, Lick].into_iter().zip(actions) {
            let action = duel.action_mut(id);
            (action.dice, action.weight) = (dice, weights[id as usize]);
            if id != Lick {
                action.effect = Effect::Attack { needs };
            }
        }
        duel
    });
    duels.prop_filter("it must end", |duel| check(duel).is_ok())
}

/// The mean of `odds` over all that `action` may do, by the battle's own arithmetic.
fn after_action(duel: &Duel, odds: &Odds, before: Situation, action: ActionId) -> f64 {
    let (Moment::First(actor) | Moment::Second(actor)) = before.moment else { panic!() };
    let next = if before.moment == Moment::First(actor) {
        Moment::Second(actor.foe())
    } else {
        Moment::Initiative
    };
    let amounts = duel.amounts(duel.action(action));
    let branch = |(amount, chance): (usize, f64)| {
        let mut after = before.at(next);
        match action {
            Lick => drop(after.hit_points[actor].heal(amount as i64)),
            _ => after.hit_points[actor.foe()].lose(amount as i64),
        }
        chance * odds.chance(after)
    };
    amounts.iter().map(branch).sum()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(3000), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_chance_is_the_mean_of_those_that_may_follow(duel in any_duel()) {
        let starts = [&duel.warrior, &duel.mugwump].map(|duelist| i64::from(duelist.hit_points.highest()));
        let odds = Solver::new(&duel, Policy::Optimal).solve(starts.map(HitPoints::full));
        let playbook = Playbook::from(Duel::clone(&duel));
        for (warrior, current) in (1..=starts[0]).flat_map(|warrior| (1..=starts[1]).map(move |current| (warrior, current))) {
            let here = Situation::reachable(&duel, warrior, HitPoints { current, start: starts[1] }).unwrap();
            let [ours, theirs] = [Duel::WARRIOR, Duel::MUGWUMP].map(|first| odds.chance(here.at(Moment::First(first))));
            prop_assert!((odds.chance(here) - ours.midpoint(theirs)).abs() < 1e-11);
            for order in [Moment::First, Moment::Second] {
                let turn = here.at(order(Duel::WARRIOR));
                let [sword, shield] = [Sword, Shield].map(|action| after_action(&duel, &odds, turn, action));
                prop_assert!((odds.chance(turn) - sword.max(shield)).abs() < 1e-11);
                prop_assert!((odds.chance_with(turn, playbook.best(turn)) - sword.max(shield)).abs() < 1e-11);

                let turn = here.at(order(Duel::MUGWUMP));
                let mean: f64 = duel.mugwump.actions.iter().map(|action| action.share() * after_action(&duel, &odds, turn, action.id)).sum();
                prop_assert!((odds.chance(turn) - mean).abs() < 1e-11);
            }
        }
    }
}

#[test]
fn a_duels_length_is_solved_too() {
    // Only the Warrior can hit, one time in four, and any hit kills.
    let mut duel = classic();
    duel.mugwump.hit_points = "1d2".parse().unwrap();
    for id in [Sword, Shield, Claws, Fangs] {
        duel.action_mut(id).effect =
            Effect::Attack { needs: if id as usize >= 2 { 21 } else { 16 } };
        duel.action_mut(id).dice = "2d2".parse().unwrap();
    }
    assert!((Solver::new(&duel, Policy::Optimal).longest() - 4.0).abs() < 1e-12);
}
