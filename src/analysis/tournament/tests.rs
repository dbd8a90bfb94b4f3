use std::{
    cmp::Ordering,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    analysis::{Batch, Estimate, simulate},
    rules::Ruleset,
    scripting::Script,
};

/// `turret:8/2/0`, or the body of a script's `turn`.
fn robot(text: &&str) -> Robot {
    let source = format!(
        "fn build() {{ #{{ attack: 6, defense: 2, speed: 2 }} }} fn turn(me, foe, battle) {{ {text} }}"
    );
    text.parse().unwrap_or_else(|_| Robot::of_script(Script::compile("a.rhai", &source).unwrap()))
}

fn between(robots: &[&str], battles: u64) -> Tournament {
    let (rules, first) = (Ruleset::Classic.into(), Seed::of_battle(1, 1));
    Tournament { rules, entrants: robots.iter().map(robot).collect(), battles, first }
}

/// Its clock goes on by a `tick` whenever it is read. It loses patience after so many questions.
#[derive(Default)]
struct Clockwork {
    tick: Duration,
    patience: Option<u64>,
    readings: AtomicU64,
    questions: AtomicU64,
    heard: Mutex<Vec<Outlook>>,
}

impl Watcher for Clockwork {
    fn elapsed(&self) -> Duration {
        self.tick * self.readings.fetch_add(1, Relaxed) as u32
    }

    fn is_wanted(&self) -> bool {
        self.patience.is_none_or(|patience| self.questions.fetch_add(1, Relaxed) < patience)
    }

    fn hear(&self, outlook: Outlook) {
        self.heard.lock().unwrap().push(outlook);
    }
}

fn play(tournament: &Tournament) -> Results {
    tournament.play(&Clockwork::default())
}

fn on_one_thread(tournament: &Tournament, watcher: &Clockwork) -> Results {
    crate::platform::thread_pool(Some(1)).unwrap().install(|| tournament.play(watcher))
}

const BUSY: &str = "for step in 0..1000 {} fire()";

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
        let mix = equilibrium::maximin(count, &cell);
        prop_assert!((mix.iter().sum::<f64>() - 1.0).abs() < 1e-12 && mix.iter().all(|&weight| weight >= 0.0));
        for column in 0..count {
            prop_assert!((0..count).map(|row| mix[row] * cell(row, column)).sum::<f64>() > 0.5 - 1e-6);
        }
    }
}

#[test]
fn a_lopsided_circle_has_its_known_mix() {
    let score = [[0.5, 0.6, 0.3], [0.4, 0.5, 0.8], [0.7, 0.2, 0.5]];
    let mix = equilibrium::maximin(3, &|row, column| score[row][column]);
    assert!(
        mix.iter()
            .zip([3.0, 2.0, 1.0])
            .all(|(weight, sixths)| (weight - sixths / 6.0).abs() < 1e-9),
        "{mix:?}"
    );
}

#[test]
fn scores_and_margins_match_the_known_odds_from_either_side() {
    let results = play(&between(&["turret:9/0/1", "turret:10/0/0"], 20_000));
    let (Rank { entrant, score: Estimate { share: score, margin }, .. }, wins, draws) =
        (results.ranking[0], 0.782925129, 0.059809814);
    let (known, spread) =
        (wins + draws / 2.0, wins + draws / 4.0 - f64::powi(wins + draws / 2.0, 2));
    assert_eq!(
        (entrant, Some(score), &results.equilibrium[..]),
        (1, results.score(1, 0), &[0.0, 1.0][..])
    );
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
        play(&tournament).median_rounds,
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
fn when_it_is_stopped_the_quick_entrants_have_finished_among_themselves() {
    let tournament = between(&[BUSY, "turret:8/2/0", "rusher:6/1/3", "ranger:4/4/2"], 50);
    let watcher =
        Clockwork { tick: Duration::from_millis(1), patience: Some(1500), ..Clockwork::default() };
    let (partial, whole) = (on_one_thread(&tournament, &watcher), play(&tournament));
    assert!(partial.is_partial && !whole.is_partial);
    assert_eq!(partial.record(1, 3), whole.record(1, 3));
    assert!((2..50).contains(&partial.record(0, 3).unwrap().battles()));
    // A battle that was cut short is no forfeit.
    assert_eq!((partial.ranking.len(), partial.ledgers[0].forfeits), (4, 0));

    let unplayed = tournament.play(&Clockwork { patience: Some(0), ..Clockwork::default() });
    assert_eq!((unplayed.ranking.len(), unplayed.score(0, 1)), (0, None));
}

#[test]
fn a_slow_script_is_named_before_any_battle_and_the_time_left_runs_down_to_none() {
    let watcher = Clockwork { tick: Duration::from_millis(1), ..Clockwork::default() };
    on_one_thread(&between(&["fire()", "turret:8/2/0", BUSY], 100), &watcher);
    let (whole, heard) = (watcher.elapsed().as_secs_f64(), watcher.heard.into_inner().unwrap());
    let slow: Vec<usize> = heard[0].slow.iter().map(|slow| slow.entrant).collect();
    assert_eq!((heard[0].battles_played, slow), (0, vec![2]));
    let halfway = heard[heard.len() / 2].seconds_left / (whole / 2.0);
    assert!((0.7..1.4).contains(&halfway), "{halfway}");
    assert!(heard.last().unwrap().seconds_left < 0.02 * whole);
}

#[test]
fn a_budget_is_for_a_whole_battle() {
    let mut tournament = between(&[BUSY, "fire()"], 4);
    let free = play(&tournament);
    let a_turn = free.ledgers[0].steps_a_turn().unwrap() as u64;
    assert!(a_turn > 1000 && free.ledgers[1].steps_a_turn() < Some(10.0));

    let mut with_budget = |budget: u64| {
        let scripts = tournament.entrants.iter_mut().filter_map(Robot::script_mut);
        scripts.for_each(|script| script.budget = Some(budget));
        play(&tournament)
    };
    assert_eq!(with_budget(200 * a_turn), free);
    let tight = with_budget(3 * a_turn);
    assert_eq!(
        (tight.median_rounds, tight.score(1, 0), tight.ledgers[0].forfeits),
        (4.0, Some(1.0), 4)
    );
    assert!(tight.ledgers[0].fault().unwrap().cause.contains("budget"));
}

#[test]
fn equal_scores_share_a_rank_and_the_next_is_skipped() {
    let results = play(&between(&["throw 1", "hold()", "hold()", "hold()"], 3));
    let ranks: Vec<_> = results.ranking.iter().map(|rank| (rank.entrant, rank.rank)).collect();
    assert_eq!(ranks, [(1, 1), (2, 1), (3, 1), (0, 4)]);
}

#[test]
fn the_battles_that_are_shown_are_those_that_were_counted() {
    let robots = ["turret:4/4/2", "rusher:5/2/3", "ranger:5/2/3"];
    let tournament = Tournament { rules: Ruleset::Arena.into(), ..between(&robots, 30) };
    let results = play(&tournament);
    let replay = |foe: usize, played: u64| {
        let names = ["me", "foe"].map(String::from);
        tournament.rematch([2, foe], played, names).record(false, &|| true).unwrap()
    };
    let has_won = |foe: usize, played: u64| {
        let replay = replay(foe, played);
        replay.fighters[replay.winner().unwrap()].name == "me"
    };
    let wins = (0..30).filter(|&played| has_won(1, played)).count() as u64;
    assert!((1..30).contains(&wins));
    assert_eq!(results.record(2, 1), Some(Record([wins, 0, 30 - wins])));
    let losses = results.losses(2);
    assert!(losses.len() == 3 && losses.iter().all(|&(foe, played)| !has_won(foe, played)));

    let rounds: usize =
        (0..60).map(|battle| replay(battle / 30, battle as u64 % 30).rounds.len()).sum();
    let sum = |amounts: Vec<(&str, f64)>| amounts.iter().map(|(_, amount)| amount).sum::<f64>();
    assert_eq!(sum(results.ledgers[2].orders()), rounds as f64);
}

#[test]
fn a_ledger_has_each_loss_under_its_cause() {
    let results = play(&between(
        &["if battle.round == 1 { advance(2) } else { hold() }", "turret:10/0/0"],
        2,
    ));
    let [walker, turret] = [0, 1].map(|entrant| &results.ledgers[entrant]);
    assert_eq!(walker.orders()[1], ("advance", 2.0));
    assert_eq!(
        walker.taken(),
        [turret.dealt()[0], ("moving", 10.0 * crate::rules::robowar::UNIT as f64)]
    );
    assert_eq!((turret.dealt()[0].0, walker.dealt(), turret.taken()), ("missile", vec![], vec![]));
}
