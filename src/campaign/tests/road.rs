use super::*;
use crate::content::campaign::{Kind, RunRule};

fn in_a_shop(coins: u32) -> Run {
    let mut run = start(1, Difficulty::Normal);
    (run.stops, run.pack.coins) = (Vec::new(), coins);
    run.open_shop();
    run
}

#[test]
fn a_shop_sells_each_thing_once_to_whoever_can_pay() {
    assert_eq!(in_a_shop(0).choices(), [Choice::Pick(5), Choice::Pass]);
    let mut run = in_a_shop(500);
    let bill: u32 = run.wares().into_iter().map(|ware| run.price(ware)).sum();
    (0..5).for_each(|_| _ = run.choose(Choice::Pick(0)).unwrap());
    assert_eq!(
        (run.pack.coins, run.pack.gear().count(), run.pack.items().count()),
        (500 - bill, 6, 2)
    );
    assert!(run.wares().is_empty());
}

#[test]
fn a_shop_buys_neither_the_way_to_walk_nor_the_last_weapon() {
    let mut run = in_a_shop(0);
    let [shield] = run.sellable()[..] else { panic!("only the shield is spare") };
    [Choice::Pick(5), Choice::Pick(0)].into_iter().for_each(|it| _ = run.choose(it).unwrap());
    assert!(
        shield.id == "shield" && run.pack.lacks(shield) && run.pack.coins == Run::resale(shield)
    );
    assert!(matches!(run.stop(), Stop::Shop(_)) && run.sellable().is_empty());
}

#[test]
fn an_item_holds_for_one_fight_and_healing_waits_for_a_wound() {
    let mut run = start(1, Difficulty::Normal);
    (run.stops, run.path, run.pack.items) =
        (Vec::new(), Vec::new(), vec!["salve".into(), "pepper".into()]);
    assert_eq!(run.choices(), [Choice::Pick(0), Choice::Use(1)]);
    [Choice::Use(1), Choice::Pick(0)].into_iter().for_each(|it| _ = run.choose(it).unwrap());
    assert!(run.bout().unwrap().fight().warrior().perks[Perk::Might] > 0);
    assert!(run.pack.primed.is_empty() && run.pack.items == ["salve"]);
}

#[test]
fn playing_well_earns_more_and_a_boss_leaves_relics() {
    let (wages, mut seen) = (&campaign().numbers.wages, BTreeSet::new());
    for (before, choice) in (0..16).flat_map(journey) {
        let mut run = before.clone();
        let ended = choice.and_then(|choice| run.choose(choice).unwrap());
        let Some(deed) = ended.and(run.deeds.last()).filter(|_| run.won().is_none()) else {
            continue;
        };
        assert_eq!(run.pack.coins, before.pack.coins + u32::from(deed.coins));
        if before.site() == Some(Site::Boss) {
            let Some(Stop::Reward(ids)) = run.stops.last() else { panic!("no relics") };
            assert!(ids.iter().all(|id| campaign().gear(id).unwrap().kind() == Kind::Relic));
        } else if before.site() == Some(Site::Fight)
            && ![RunRule::Purse, RunRule::Pauper].map(|rule| run.knacks().has(rule)).contains(&true)
        {
            let bonus =
                wages.unhurt * u32::from(deed.unhurt) + wages.betrayal * u32::from(deed.betrayals);
            assert_eq!(u32::from(deed.coins), wages.fight + bonus);
            seen.insert((deed.unhurt, deed.betrayals > 0));
        }
    }
    assert!(seen.len() >= 3, "{seen:?}");
}

#[test]
fn every_level_of_the_ladder_changes_a_run() {
    let replay = fights(0..1).next().unwrap();
    let won = Bout { state: replay.follow().unwrap(), dice: replay.start().dice, replay };
    let sample = |level: usize| {
        let outset = Outset { level, ..Outset::default() };
        let mut run = Run::new(Seed::of_battle(1, 1), Difficulty::Normal, outset);
        let fights = [&run.content().fights[1][0], &run.content().bosses[0]];
        let fights = fights.map(|encounter| run.muster(encounter).rules().clone());
        run.pack.hit_points.current = 1;
        let sleep = run.change(&campaign().tales[Campaign::CAMP].options[0].result);
        run.stops.clear();
        run.offer_gear([1; 3]);
        let coins = (run.price(Ware::Item(&campaign().items[0])), run.deed(&won).coins);
        (fights, sleep, run.offers().len(), coins)
    };
    (1..=10).for_each(|level| assert!(sample(level) != sample(level - 1), "{level}"));
}

#[test]
fn each_of_the_deserters_points_counts() {
    let deserter = Outset::of(campaign().hero("deserter").unwrap());
    let talents = |build: &str| Outset { build: build.parse().ok(), ..deserter.clone() }.talents();
    let numbers =
        |build| [Perk::Gunner, Perk::Warded, Perk::Stride].map(|perk| talents(build).get(perk));
    assert_eq!(["10/0/0", "2/3/5"].map(numbers), [[10, 0, 1], [2, 3, 6]]);
}
