use std::sync::Arc;

use super::{
    fates::Fates,
    net::{Net, exp},
    round::candidates,
    sight::SIGNS,
    *,
};
use crate::{
    analysis::{self, Batch},
    battle::Setup,
    brains::Robot,
    content,
    replay::tests::record,
    rules::{
        Discard, LineRules, Ruleset, Stats,
        arena::{Effect, Numbers, Slot},
        robowar,
    },
};

/// Each round of a battle, as it waited for orders.
fn rounds(setup: &Setup, seed: u64) -> Vec<Snapshot> {
    record(setup, seed).choices().map(|(battle, _)| battle).collect()
}

fn under(numbers: Numbers, robots: [&str; 2]) -> Setup {
    let rules = LineRules { ruleset: Ruleset::Arena, numbers: Some(Arc::new(numbers)) };
    Setup::between(rules, robots.map(|robot| robot.parse::<Robot>().unwrap()).each_ref())
}

#[test]
fn its_fates_agree_with_real_dice() {
    let setup = Setup::of_robots(Ruleset::Arena, ["random:6/1/3", "random:5/2/3@mugwump"]);
    let (fates, mut dice) =
        (Fates::new(&setup.rules, setup.rules.arena().unwrap()), Roller::new(1));
    let lead = |end: &Snapshot| {
        (end.fighters[0].hit_points.current - end.fighters[1].hit_points.current) as f32
    };
    let is_over = |end: &Snapshot| f32::from(end.field.outcome().is_some());
    let mut close_calls = 0;
    for mut battle in (0..6).flat_map(|seed| rounds(&setup, seed)) {
        battle.field.orders = FighterId::BOTH
            .map(|id| dice.pick(candidates(&setup.rules, &battle, id).into_iter().take(4)));
        let mut roll = |_| {
            let mut end = battle;
            setup.rules.finish_turn(&mut end.table(&mut dice, &mut Discard));
            end
        };
        let ends: Vec<Snapshot> = (0..2000).map(&mut roll).collect();
        let rolled = |of: fn(&Snapshot) -> f32| ends.iter().map(of).sum::<f32>() / 2000.0;
        assert!((fates.average(&battle, &mut |_| 1.0) - 1.0).abs() < 1e-5);
        assert!((fates.average(&battle, &mut { lead }) - rolled(lead)).abs() < 1.0, "{battle:?}");
        assert!(
            (fates.average(&battle, &mut { is_over }) - rolled(is_over)).abs() < 0.1,
            "{battle:?}"
        );
        close_calls += u32::from((0.1..0.9).contains(&rolled(is_over)));
    }
    assert!(close_calls >= 3);
}

#[test]
fn its_numbers_are_small_and_survive_packing() {
    let bytes = include_bytes!("../../../assets/champion.bin");
    assert!(bytes.len() < 1_000_000);
    let steps = |bytes: &[u8]| bytes[4..4 + net::WIDTHS[0]].to_vec();
    assert_eq!(steps(&judge::learned().clone().pack()), steps(bytes));
    assert!(Net::<2>::unpack(SIGNS, &bytes[1..]).is_none());
    assert!([-5.0_f32, -1.0, 0.0, 0.3, 5.0].iter().all(|&x| (exp(x) / x.exp() - 1.0).abs() < 0.01));
}

#[test]
fn both_sides_chances_add_up_and_a_sure_win_is_seen() {
    let setup = Setup::of_robots(Ruleset::Arena, ["tactician:4/3/3@warrior", "ranger:6/1/3"]);
    let chances = |battle: &Snapshot| {
        FighterId::BOTH.map(|id| study(&setup.rules, battle, id).unwrap().value())
    };
    let mut battles = rounds(&setup, 1);
    assert!(battles.iter().map(chances).all(|[left, right]| (left + right - 1.0).abs() < 0.05));
    battles[0].fighters[FighterId::RIGHT].hit_points.current = 1;
    let [left, right] = chances(&battles[0]);
    assert!(left > 0.95 && right < 0.05, "{left} {right}");
}

#[test]
fn it_punishes_a_habit_but_cannot_be_baited_for_more_than_a_few_points() {
    let orders = vec![Order::Fire, Slot::ALL[2].order(), Slot::ALL[3].order()];
    // Each of those beats the one after it, and holding is a plain mistake.
    let payoffs = [[0.5, 0.6, 0.4, 0.7], [0.4, 0.5, 0.6, 0.7], [0.6, 0.4, 0.5, 0.7]].map(Vec::from);
    let foes = [&orders[..], &[Order::Move(0)]].concat();
    let round = Round::solve([orders, foes.clone()], payoffs.into());
    let gain_from = |reply: &dyn Fn(usize, &[f32]) -> usize| -> f32 {
        let (mut habits, mut battle) = (Habits::default(), Snapshot::new(Default::default()));
        let play = |number: usize| {
            let mix = habits.mix(&round, &[[0.0; 2]; 4], &battle, FighterId::RIGHT);
            let scores = matrix::against_each(&round.payoffs, &mix);
            battle.field.last_orders[FighterId::RIGHT] = Some(foes[reply(number, &scores)]);
            scores[reply(number, &scores)] - 0.5
        };
        (0..12).map(play).sum()
    };
    let best = |scores: &[f32]| (0..3).min_by(|&a, &b| scores[a].total_cmp(&scores[b])).unwrap();
    assert!(gain_from(&|number, _| if number == 0 { 3 } else { 0 }) > 0.2 + 0.5);
    for bait in 1..12 {
        assert!(gain_from(&|number, scores| if number < bait { 0 } else { best(scores) }) > -0.055);
    }
}

#[test]
fn it_still_wins_under_other_numbers() {
    let mut numbers = content::arena_numbers().clone();
    (numbers.terms.walls.from, numbers.robot[2].recharge) = (2, 3);
    numbers.robot[1].effect = Effect::Lob { radius: 2 };
    let tally =
        analysis::simulate(&under(numbers, ["champion:3/4/3", "turret:3/4/3"]), Batch::new(8, 1));
    assert!(tally.left_wins >= 6, "{tally:?}");
}

#[test]
fn the_wildest_numbers_give_it_a_sound_mix() {
    let mut numbers = content::arena_numbers().clone();
    (numbers.terms.hit_points, numbers.terms.start, numbers.terms.walls.most) = (1000, 9, 9);
    for action in numbers.robot.iter_mut().skip(1) {
        (action.dice, action.recharge) = ("10d100".parse().unwrap(), 1);
    }
    numbers.robot[1].effect = Effect::Lob { radius: 19 };
    let setup = under(numbers, ["random:10/0/0", "random:0/8/2"]);
    for battle in rounds(&setup, 2) {
        let round = study(&setup.rules, &battle, FighterId::RIGHT).unwrap();
        assert!(
            (round.mixes[0].iter().sum::<f32>() - 1.0).abs() < 1e-4 && round.value().is_finite()
        );
    }
}

#[test]
fn under_the_classic_rules_it_stands_and_fires_at_its_own_build_and_walks_only_when_that_pays() {
    let wins = |robots: [&str; 2]| {
        let tally =
            analysis::simulate(&Setup::of_robots(Ruleset::Classic, robots), Batch::new(10, 1));
        2 * tally.left_wins + tally.draws
    };
    for stats in Stats::full_builds() {
        let mut battle = Snapshot::new(robowar::fighters([stats; 2]));
        battle.field.round = 1;
        assert_eq!(
            classic::choose(&battle, FighterId::LEFT, &mut Roller::new(1)),
            Order::Fire,
            "{stats}"
        );
    }
    assert_eq!(["champion:5/2/3", "turret:5/2/3"].map(|own| wins([own, "turret:1/9/0"])), [20, 10]);
}
