use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::*;
use crate::analysis::{Batch, simulate};
use crate::battle::Setup;

fn between(robots: &[&str], battles: u64) -> Tournament {
    Tournament {
        ruleset: Ruleset::Classic,
        entrants: robots.iter().map(|robot| robot.parse().unwrap()).collect(),
        battles,
        first: Seed::of_battle(1, 1),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(3000), failure_persistence: None, ..ProptestConfig::default() })]

    /// Coarse scores make many ties, which is what upsets a simplex solver.
    #[test]
    fn no_entrant_beats_the_mix(count in 2..24_usize, steps in 1..=10_u32, draws in vec(any::<u32>(), 24 * 24)) {
        let share = |a: usize, b: usize| f64::from(draws[a * 24 + b] % (steps + 1)) / f64::from(steps);
        let cell = |row: usize, column: usize| match row.cmp(&column) {
            Ordering::Less => share(row, column),
            Ordering::Equal => 0.5,
            Ordering::Greater => 1.0 - share(column, row),
        };
        let score: Vec<Vec<f64>> = (0..count).map(|row| (0..count).map(|column| cell(row, column)).collect()).collect();
        let mix = equilibrium::maximin(&score);
        prop_assert!((mix.iter().sum::<f64>() - 1.0).abs() < 1e-12 && mix.iter().all(|&weight| weight >= 0.0));
        for column in 0..count {
            prop_assert!((0..count).map(|row| mix[row] * cell(row, column)).sum::<f64>() > 0.5 - 1e-6);
        }
    }
}

#[test]
fn a_lopsided_circle_has_its_known_mix() {
    let score = [vec![0.5, 0.6, 0.3], vec![0.4, 0.5, 0.8], vec![0.7, 0.2, 0.5]];
    let mix = equilibrium::maximin(&score);
    assert!(
        mix.iter()
            .zip([3.0, 2.0, 1.0])
            .all(|(weight, sixths)| (weight - sixths / 6.0).abs() < 1e-9),
        "{mix:?}"
    );
}

#[test]
fn scores_and_margins_match_the_known_odds_from_either_side() {
    let results = between(&["turret:9/0/1", "turret:10/0/0"], 20_000).play(|| true, || ()).unwrap();
    let (Rank { entrant, score, margin }, wins, draws) =
        (results.ranking[0], 0.782925129, 0.059809814);
    let (known, spread) =
        (wins + draws / 2.0, wins + draws / 4.0 - f64::powi(wins + draws / 2.0, 2));
    assert_eq!((entrant, score, results.equilibrium), (1, results.score[1][0], vec![0.0, 1.0]));
    assert!((score - known).abs() < 2.0 * margin && (results.draw_rate - draws).abs() < 0.007);
    assert!((margin / (1.96 * f64::sqrt(spread / 20_000.0)) - 1.0).abs() < 0.03);
}

#[test]
fn sides_alternate() {
    let tournament = between(&["random:6/1/3", "ranger:5/3/2"], 2);
    let [one, other] = [&tournament.entrants[0], &tournament.entrants[1]];
    let rounds = |played: u64, robots| {
        simulate(
            &Setup::between(Ruleset::Classic, robots),
            Batch::starting_at(1, tournament.first.later(played)),
        )
        .rounds as f64
    };
    assert_eq!(
        tournament.play(|| true, || ()).unwrap().median_rounds,
        rounds(0, [one, other]).midpoint(rounds(1, [other, one]))
    );
}

#[test]
fn the_median_is_the_middle_battles() {
    for (counts, median) in [(vec![0, 1], 1.0), (vec![0, 2, 0, 1], 1.0), (vec![0, 2, 0, 0, 2], 2.5)]
    {
        assert_eq!(Lengths(counts).median(), median);
    }
}

#[test]
fn it_can_be_stopped() {
    assert_eq!(
        Tournament { entrants: whole_field(), ..between(&[], 100) }.play(|| false, || ()),
        None
    );
}

#[test]
fn a_match_that_is_watched_is_one_that_was_counted() {
    let tournament = Tournament {
        ruleset: Ruleset::Arena,
        ..between(&["turret:4/4/2", "rusher:5/2/3", "ranger:5/2/3"], 30)
    };
    let won = |played: &u64| {
        let replay = tournament.replay([2, 1], *played, ["2".into(), "1".into()]);
        replay.fighters[replay.winner().unwrap()].name == "2"
    };
    let wins = (0..30).filter(won).count();
    assert!((1..30).contains(&wins));
    assert_eq!(tournament.play(|| true, || ()).unwrap().score[2][1], wins as f64 / 30.0);
}
