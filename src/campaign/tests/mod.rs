mod gear;
mod progress;
mod road;

use std::{
    collections::{BTreeMap, BTreeSet},
    iter::successors,
    ops::Range,
};

use bevy_ecs::world::World;
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    analysis::campaign::{Player, Skill},
    battle::Live,
    content::campaign::{Campaign, Foe, Venture},
    replay::{Record, Recording},
    rules::{
        FighterId, HitPoints, Seat,
        fight::{Effect, Fight, HAND, Luck, MOST_ACTIONS, Perk, ROUND_LIMIT, TO_HIT},
    },
};

fn start(seed: u64, difficulty: Difficulty) -> Run {
    Run::new(Seed::of_battle(seed, 1), difficulty, Outset::default())
}

/// Every state of an easy run, whose player picks any gear and road and slips one order in five.
/// With an even seed it is sturdy enough to meet everything. Each hero and kit has two seeds in turn.
pub fn journey(seed: u64) -> impl Iterator<Item = (Run, Option<Choice>)> {
    let hero = &campaign().heroes[(seed / 2 % 4) as usize];
    let outset = Outset { kit: (seed / 8 % 2) as usize, ..Outset::of(hero) };
    let mut run = Run::new(Seed::of_battle(seed, 1), Difficulty::Easy, outset);
    if seed.is_multiple_of(2) {
        (run.pack.hit_points, run.stops) = (HitPoints::full(400), Vec::new());
        run.path.clear();
        run.travel(0);
    }
    let (mut dice, mut next) = (run.seed.brain(FighterId::LEFT), Some(run));
    std::iter::from_fn(move || {
        let run = next.take()?;
        let skill =
            if run.bout().is_some() && dice.below(5) > 0 { Skill::Greedy } else { Skill::Random };
        let choice = run
            .won()
            .is_none()
            .then(|| Player { skill, schools: None, keeps: &[] }.choose(&run, &mut dice));
        if let Some(choice) = choice {
            next.insert(run.clone()).choose(choice).unwrap();
        }
        Some((run, choice))
    })
}

/// Every position in which an order is wanted.
pub fn bouts(seeds: Range<u64>) -> impl Iterator<Item = Bout> {
    seeds.flat_map(journey).filter_map(|(run, _)| run.bout().cloned())
}

pub fn fights(seeds: Range<u64>) -> impl Iterator<Item = FightReplay> {
    seeds.flat_map(journey).filter_map(|(mut run, choice)| run.choose(choice?).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_run_always_has_a_choice_is_always_sound_and_ends(seed: u64) {
        for (step, (run, _)) in journey(seed).enumerate() {
            prop_assert!(step < 2000);
            prop_assert_eq!(run.check(), Ok(()));
            prop_assert_eq!(run.choices().is_empty(), run.won().is_some());
            prop_assert!(run.won() != Some(true) || run.deeds.len() == 12);
        }
    }

    #[test]
    fn undo_gives_back_the_run_as_it_was_dice_and_all_unless_a_die_was_rolled(seed: u64) {
        let mut undone = 0;
        for (before, choice) in journey(seed) {
            let (Some(bout), Some(choice)) = (before.bout(), choice) else { continue };
            let mut run = before.clone();
            let goes_on = run.choose(choice).unwrap().is_none();
            let (after, has_rolled) = (run.clone(), run.bout().is_none_or(|next| next.dice != bout.dice));
            prop_assert_eq!(run.undo(), goes_on && !has_rolled);
            prop_assert_eq!(&run, if has_rolled { &after } else { &before });
            undone += u32::from(!has_rolled);
        }
        prop_assert!(undone > 0);
    }

    #[test]
    fn every_road_leads_to_the_boss_and_every_site_can_be_reached(seed: u64, act in 0..3_usize) {
        let map = Map::draw(act, &mut Roller::new(seed));
        prop_assert!(map.is_sound());
        for pair in map.rows.windows(2) {
            let reached: BTreeSet<_> = pair[0].iter().flat_map(|node| &node.roads).collect();
            prop_assert_eq!(reached.len(), pair[1].len());
        }
        // Keeping to either edge, where roads are fewest.
        for edge in [Vec::remove, |ways: &mut Vec<usize>, _| ways.pop().unwrap()] {
            let (mut path, mut forks) = (vec![edge(&mut map.ways(&[]), 0)], 0);
            while path.len() < map.rows.len() {
                forks += usize::from(map.ways(&path).len() > 1);
                path.push(edge(&mut map.ways(&path), 0));
            }
            prop_assert!(forks >= 2);
        }
    }
}

#[test]
fn the_turn_systems_play_a_fight_as_the_bulk_loop_does() {
    let mut world = World::new();
    let mut in_the_world: Option<Run> = None;
    for (run, choice) in [0, 1, 3, 5, 7].into_iter().flat_map(journey) {
        if let Some(played) = in_the_world.take() {
            assert_eq!(played, run);
        }
        if let (Some(Choice::Order(order)), Some(bout)) = (choice, run.bout()) {
            bout.spawn(&mut world);
            Fight::take_order(&mut world, Seat::WARRIOR, order).unwrap();
            Fight::advance(&mut world);
            in_the_world.insert(run).fight_on(|bout| bout.catch_up_with(&mut world));
        }
    }
}

#[test]
fn every_fight_survives_being_written_and_agrees_with_the_rules() {
    let mut foes = BTreeSet::new();
    for replay in fights(0..24) {
        assert_eq!(
            Recording::from_json(&replay.to_json()),
            Ok(Recording::Fight(replay.clone().into()))
        );
        assert_eq!((replay.check(), replay.verify()), (Ok(()), Ok(())));
        foes.extend(replay.rules().kits[1..].iter().map(|kit| kit.look.clone()));
    }
    assert_eq!(foes, campaign().foes.values().map(|foe| foe.kit.look.clone()).collect());
}

#[test]
fn every_encounter_can_be_fought_at_every_difficulty() {
    for (act, content) in campaign().acts.iter().enumerate() {
        assert!(content.fights.iter().chain([&content.elites]).all(|pool| !pool.is_empty()));
        let encounters =
            content.fights.iter().flatten().chain(&content.elites).chain(&content.bosses);
        let encounters =
            encounters.chain(campaign().heroes.iter().flat_map(|hero| &hero.last_boss));
        for (encounter, difficulty) in
            encounters.flat_map(|encounter| Difficulty::ALL.map(|level| (encounter, level)))
        {
            let run = Run { act, ..start(1, difficulty) };
            assert_eq!(run.muster(encounter).check_header(), Ok(()), "{:?}", encounter.foes);
        }
    }
}

#[test]
fn no_line_up_can_come_twice_and_each_act_brings_new_foes_and_its_own_ground() {
    let (mut line_ups, mut kinds, mut grounds) =
        (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for act in &campaign().acts {
        let (known, rank_and_file) = (kinds.len(), act.fights.iter().flatten().chain(&act.elites));
        for encounter in rank_and_file.clone() {
            let mut line_up: Vec<&String> = encounter.foes.iter().map(|foe| &foe.kind).collect();
            line_up.sort();
            kinds.extend(line_up.clone());
            assert!(line_ups.insert(line_up), "{:?}", encounter.foes);
        }
        let ground: BTreeSet<_> =
            rank_and_file.flat_map(|encounter| encounter.ground.keys()).collect();
        assert!(kinds.len() >= known + 4 && !ground.is_empty(), "{}", act.name);
        assert!(ground.into_iter().all(|feature| grounds.insert(feature)), "{}", act.name);
        assert!(act.elites.iter().all(|encounter| encounter.foes[0].perks().is_some()));
    }
    for seed in 0..12 {
        let mut met = BTreeSet::new();
        for replay in fights(seed..seed + 1) {
            let Fight { line_up, kits, .. } = replay.rules();
            let looks = line_up.iter().map(|&(kit, _)| kits[usize::from(kit)].look.clone());
            assert!(met.insert(looks.collect::<Vec<_>>()), "{}", replay.setting.title);
        }
    }
}

#[test]
fn the_seed_draws_each_acts_boss_and_every_phase_differs_and_is_stubborn() {
    for (act, content) in campaign().acts.iter().enumerate() {
        let boss = |seed| {
            let mut run = start(seed, Difficulty::Normal);
            run.begin_act(act);
            &run.encounter(run.map.rows.len() - 1, 0).unwrap().foes[0].kind
        };
        let bosses: BTreeSet<&String> = (0..20).map(boss).collect();
        assert_eq!((bosses.len(), content.bosses.len()), [(2, 2), (2, 2), (1, 1)][act]);
        for boss in bosses {
            let foe = |kind: &String| &campaign().foes[kind];
            let phases: Vec<_> =
                successors(Some(foe(boss)), |phase| phase.becomes.as_ref().map(foe)).collect();
            assert_eq!(phases.len(), [2, 2, 3][act]);
            assert!(phases.iter().all(|phase| phase.kit.perks[Perk::Stubborn] > 0), "{boss}");
            assert!(phases.windows(2).all(|pair| pair[0].kit.actions != pair[1].kit.actions));
        }
    }
}

#[test]
fn an_aim_that_is_met_brings_gear_and_the_forge_and_one_that_is_missed_nothing() {
    let mut seen = BTreeSet::new();
    for (mut run, choice) in (0..40).flat_map(journey) {
        let ended = choice.and_then(|choice| run.choose(choice).unwrap());
        let Some(replay) = ended.filter(|replay| replay.won() == Some(true)) else { continue };
        if let Some(is_met) = replay.rules().meets_aim(&replay.follow().unwrap().field) {
            let can_forge = !run.pack.forgeable().is_empty();
            assert_eq!(run.stops.len(), usize::from(is_met) * (1 + usize::from(can_forge)));
            seen.insert(is_met);
        }
    }
    assert_eq!(seen.len(), 2);
}

#[test]
fn no_foe_has_an_action_that_is_only_for_the_warrior() {
    for action in campaign().foes.values().flat_map(|foe| &foe.kit.actions) {
        let is_his =
            matches!(action.effect, Effect::Step | Effect::Guard | Effect::Flip | Effect::Split);
        assert!(!is_his && action.amount.die == 0, "{}", action.name);
    }
}

#[test]
fn a_tale_never_kills_and_tells_what_it_really_did() {
    let mut run = start(1, Difficulty::Normal);
    (run.stops, run.pack.hit_points.current) = (vec![Stop::Tale("pedlar".into())], 3);
    run.choose(Choice::Pick(0)).unwrap();
    assert!(
        matches!(run.stop(), Stop::Told { change: -2, .. }) && run.pack.hit_points.current == 1
    );
}

#[test]
fn every_tale_has_options_with_something_to_tell() {
    assert!(campaign().tales.contains_key(Campaign::CAMP));
    assert!(campaign().events().count() >= 16);
    let mut penniless = start(1, Difficulty::Normal);
    penniless.pack.coins = 0;
    penniless.pack.forgeable().into_iter().for_each(|gear| penniless.pack.upgrade(gear, 0));
    for (id, tale) in &campaign().tales {
        assert!((2..=3).contains(&tale.options.len()), "{id}");
        assert!(tale.options.iter().any(|venture| penniless.lack(venture).is_none()), "{id}");
        for Venture { needs, result, failure, .. } in &tale.options {
            assert!(!result.told.is_empty() && (*needs == 0) == failure.told.is_empty(), "{id}");
            let mut brought = [result, failure].into_iter().flat_map(|upshot| &upshot.next_fight);
            assert!(brought.all(|item| campaign().item(item).is_some()), "{id}");
            assert!(u32::from(*needs) <= TO_HIT.sides(), "{id}");
        }
    }
    assert!(campaign().story.mockery.iter().all(|lines| !lines.is_empty()));
}

#[test]
fn a_seed_keeps_its_dice() {
    let run = start(207, Difficulty::Normal);
    let mut cup = run.bout().unwrap().replay.start().dice;
    assert_eq!([(); 8].map(|()| cup.deal()), [6, 2, 3, 1, 3, 1, 4, 6]);
}

#[test]
fn the_manuals_examples_can_be_played_and_a_misspelt_field_is_refused() {
    let blocks = include_str!("../../../docs/campaign.md").split("```toml").skip(1);
    let [gear, foe] =
        blocks.map(|block| block.split("```").next().unwrap()).collect::<Vec<_>>()[..]
    else {
        panic!("the manual has two examples")
    };
    let mut gear: BTreeMap<String, Vec<Gear>> = toml::from_str(gear).unwrap();
    let read_foe = |text: &str| toml::from_str::<BTreeMap<String, Foe>>(text);
    let mut fight = start(1, Difficulty::Easy).bout().unwrap().fight().clone();
    fight.kits[0].actions.extend(gear.remove("gear").unwrap().remove(0).action);
    fight.kits[1] = read_foe(foe).unwrap().remove("toaster").unwrap().kit;
    assert_eq!((fight.check(), fight.warrior().actions.len()), (Ok(()), 4));
    assert!(read_foe(&foe.replace("keeps", "keep")).is_err());
}

#[test]
fn the_rulebook_has_the_real_numbers() {
    let (rules, warrior) = (include_str!("../../../docs/rules.md"), &campaign().numbers);
    let word = |number: usize| ["no", "one", "two", "three", "four", "five", "six"][number];
    let draw = usize::from(warrior.terms.draw);
    for fact in [
        format!("{} actions and {} trinkets", word(MOST_ACTIONS), word(warrior.most_trinkets)),
        format!(
            "roll {} d6**, or {} in the first",
            word(draw),
            word(draw + usize::from(campaign().heroes[0].perks.get(Perk::HeadStart)))
        ),
        format!("a hand that holds {}", word(HAND)),
        format!("after round {} and each round", warrior.terms.walls_from),
        format!("not won in {ROUND_LIMIT} rounds"),
        format!("a slam, which deals {}", warrior.terms.slam),
    ] {
        assert!(rules.contains(&fact), "{fact}");
    }
}
