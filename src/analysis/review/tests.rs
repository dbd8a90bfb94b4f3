use std::sync::Arc;

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::{duel_choice::judge, *};
use crate::{
    battle::{Controller, Setup},
    content,
    odds::{Moment, Policy, Situation, Solver, tests::any_duel},
    replay::tests::record,
    rules::{
        FighterId, HitPoints, Outcome, Ruleset,
        duel::{ActionId, Duel},
    },
};

fn duels() -> impl Strategy<Value = Arc<Duel>> {
    prop_oneof![Just(content::classic_duel()), any_duel().prop_map(Arc::new)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(3000), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn start_luck_and_choices_add_up_to_the_result(duel in duels(), policy in select(&[Policy::Sword, Policy::Shield, Policy::Random]), seed: u64) {
        let replay = record(&Setup::duel(duel, Controller::Brain(policy)), seed);
        let review = DuelReview::of(&replay).unwrap().story;
        let won = replay.outcome() == Some(Outcome::Victory(Duel::WARRIOR));
        prop_assert_eq!(review.won(), won);
        prop_assert!((review.start + review.luck() + review.cost() - f64::from(won)).abs() < 1e-9);
        prop_assert!(review.cost() <= 0.0);
        let figure = |text: String| text.replace('−', "-").replace(['<', '>', '%', '≈'], "").parse::<f64>().unwrap();
        let [start, luck, cost, result] = review.sum_text().map(figure);
        let tiny = !(0.001..=0.999).contains(&review.start) || (review.cost() < 0.0 && review.cost() > -0.001);
        prop_assert!((start + luck + cost - result).abs() < if tiny { 0.21 } else { 1e-9 }, "{:?}", review.sum_text());
    }

    #[test]
    fn perfect_play_costs_nothing_and_is_never_called_an_error(duel in duels(), seed: u64) {
        let review = DuelReview::of(&record(&Setup::duel(duel, Controller::Brain(Policy::Optimal)), seed)).unwrap().story;
        prop_assert_eq!(review.cost().to_bits(), 0);
        prop_assert!(review.choices().all(|(_, choice)| matches!(choice.grade, Grade::Best | Grade::Sharp)));
    }
}

#[test]
fn choices_are_graded_and_explained() {
    let duel = content::classic_duel();
    let odds = Solver::new(&duel, Policy::Optimal).solve([60, 55].map(HitPoints::full));
    let known = [
        (
            5,
            1,
            ActionId::Shield,
            Grade::Sharp,
            0.0,
            "Against 1 hit point, the shield kills 65% of the time, the sword 45%.",
        ),
        (
            5,
            1,
            ActionId::Sword,
            Grade::Mistake,
            0.705581635 - 0.812642859,
            "The shield was better. Against 1 hit point it kills 65% of the time, the sword 45%.",
        ),
        (
            33,
            55,
            ActionId::Sword,
            Grade::Best,
            0.0,
            "Against 55 hit points, the sword averages 4.05 a try, the shield 1.62.",
        ),
        (
            20,
            3,
            ActionId::Sword,
            Grade::Close,
            0.949840761 - 0.950337166,
            "The shield was better. Against 3 hit points it is enough, and lands 65% to the sword's 45%.",
        ),
    ];
    let long_shot = Situation::reachable(&duel, 10, HitPoints { current: 15, start: 55 }).unwrap();
    assert!(
        judge(&duel, &odds, long_shot.at(Moment::First(Duel::WARRIOR)), ActionId::Shield)
            .reason
            .contains("averages")
    );
    for (warrior, current, action, grade, cost, reason) in known {
        let situation =
            Situation::reachable(&duel, warrior, HitPoints { current, start: 55 }).unwrap();
        let choice = judge(&duel, &odds, situation.at(Moment::First(Duel::WARRIOR)), action);
        assert_eq!((choice.grade, choice.reason.as_str()), (grade, reason));
        assert!((choice.cost - cost).abs() < 2e-9, "{choice:?}");
    }
}

#[test]
fn the_dice_are_not_blamed_for_less_than_the_choices_cost() {
    let setup = Setup::duel(content::classic_duel(), Controller::Brain(Policy::Shield));
    for review in (0..200).map(|seed| DuelReview::of(&record(&setup, seed)).unwrap().story) {
        assert_eq!(
            review.verdict().starts_with("Your choices lost"),
            !review.won() && review.cost() < review.luck()
        );
    }
}

#[test]
fn luck_and_hits_average_out() {
    let setup = Setup::duel(content::classic_duel(), Controller::Brain(Policy::Random));
    let reviews: Vec<DuelReview> =
        (0..300).map(|seed| DuelReview::of(&record(&setup, seed)).unwrap()).collect();
    let mean = |of: &dyn Fn(&DuelReview) -> f64| reviews.iter().map(of).sum::<f64>() / 300.0;
    assert!(mean(&|review| review.story.luck()).abs() < 0.06);
    for who in FighterId::BOTH {
        assert!(
            mean(&|review| f64::from(review.hits[who].rolled) - review.hits[who].expected).abs()
                < 0.35
        );
    }
}

fn arena_reviews(robots: [&str; 2]) -> Vec<ArenaReview> {
    let setup = Setup::of_robots(Ruleset::Arena, robots);
    (0..12).map(|seed| ArenaReview::of(&record(&setup, seed)).unwrap()).collect()
}

#[test]
fn an_arena_review_adds_up_in_whole_points() {
    for ArenaReview { story, .. } in arena_reviews(["random:4/3/3@warrior", "ranger:3/4/3@mugwump"])
    {
        assert!((story.start + story.luck() + story.cost() - story.result).abs() < 1e-9);
        assert!(story.sum_text().iter().all(|text| !text.contains('.')), "{:?}", story.sum_text());
        assert!(
            story.choices().all(|(_, choice)| choice.cost <= 0.0 && choice.reason.ends_with('.'))
        );
    }
}

#[test]
fn in_the_arena_a_costly_order_can_be_a_turning_point() {
    let reviews = arena_reviews(["random:4/3/3", "champion:4/3/3"]);
    let mut for_the_order = 0;
    for ArenaReview { story, .. } in reviews {
        for index in story.turning_points() {
            let step = &story.steps[index];
            let before = index.checked_sub(1).map_or(story.start, |last| story.steps[last].after);
            assert!((story.swing(step) - (step.after - before)).abs() < 1e-9, "{step:?}");
            for_the_order += u32::from(step.luck().abs() < 0.04);
        }
    }
    assert!(for_the_order > 0);
}

#[test]
fn the_champion_is_never_faulted_much_and_a_rival_is_read_by_its_habit() {
    let mean = |reviews: &[ArenaReview], of: fn(&ArenaReview) -> f64| {
        reviews.iter().map(of).sum::<f64>() / reviews.len() as f64
    };
    let [champion, clanker] =
        ["champion:4/3/3", "clanker:4/3/3"].map(|own| arena_reviews([own, "champion:4/3/3"]));
    assert!(mean(&champion, |review| review.story.cost()) > -0.03);
    assert!(mean(&clanker, |review| review.story.cost()) < -0.2);
    assert!(mean(&champion, |review| review.tell.excess()) < 0.2);
    for ArenaReview { tell, .. } in clanker {
        assert_eq!((tell.name.as_str(), tell.verdict()), ("Missile", "Easy to read"));
    }
}
