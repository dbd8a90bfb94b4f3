use super::*;
use crate::{
    content::campaign::{Kind, Rarity, gear_rule, upgrade_rule},
    rules::fight::Action,
};

fn gear(id: &str) -> &'static Gear {
    campaign().gear(id).unwrap()
}

#[test]
fn all_gear_is_sound_and_says_what_it_does() {
    let (all, mut rules) = (&campaign().gear, BTreeSet::new());
    for gear in all {
        let mut run = start(1, Difficulty::Normal);
        run.pack = run.pack.with(&[gear]).unwrap();
        assert_eq!(run.muster(&run.content().bosses[0]).check_header(), Ok(()), "{}", gear.id);
        assert_ne!(gear.action.is_some(), gear.perks.iter().count() > 0, "{}", gear.id);
        let is_relic = gear.kind() == Kind::Relic;
        assert_eq!(
            [gear.price.iter().count() > 0, gear.school.is_none()],
            [is_relic; 2],
            "{}",
            gear.id
        );
        assert!(rules.insert(gear_rule(gear, gear.action.as_ref())), "{}", gear.id);
        assert!(
            gear.action
                .iter()
                .all(|it| !matches!(it.effect, Effect::Build { .. } | Effect::Repair))
        );
    }
    let ids = all.iter().map(|gear| &gear.id).chain(campaign().items.iter().map(|item| &item.id));
    assert_eq!(ids.collect::<BTreeSet<_>>().len(), all.len() + campaign().items.len());
    assert!(all.len() >= 70 && all.iter().filter(|gear| gear.kind() == Kind::Relic).count() >= 10);

    let kits = campaign().heroes.iter().flat_map(|hero| &hero.kits).flat_map(|kit| &kit.gear);
    let starters = all.iter().filter(|gear| gear.rarity == Rarity::Starter).map(|gear| &gear.id);
    assert_eq!(kits.collect::<BTreeSet<_>>(), starters.collect());
    for hero in &campaign().heroes {
        assert!(all.iter().filter(|gear| gear.hero.as_ref() == Some(&hero.id)).count() >= 3);
    }
}

#[test]
fn every_action_has_two_upgrades_that_each_change_more_than_its_number() {
    for gear in &campaign().gear {
        let Some(plain) = &gear.action else { continue };
        let forged = [0, 1].map(|which| {
            let mut run = start(1, Difficulty::Normal);
            run.pack = run.pack.with(&[gear]).unwrap();
            run.pack.upgrade(gear, which);
            assert_eq!(run.muster(&run.content().bosses[0]).check_header(), Ok(()), "{}", gear.id);
            assert!(!run.pack.forgeable().contains(&gear));
            let mut action = run.pack.action(gear).unwrap();
            (action.amount.plus, action.name) = (plain.amount.plus, plain.name.clone());
            action
        });
        assert!(forged[0] != forged[1] && !forged.contains(plain), "{}", gear.id);
        assert!(forged.iter().all(|it| it.is_plain_step() == plain.is_plain_step()), "{}", gear.id);
        let pack = Pack::default();
        let words =
            pack.prospects(gear).map(|(upgrade, after)| upgrade_rule(upgrade, plain, &after));
        assert_eq!(words.filter(|words| !words.is_empty()).count(), 2, "{}", gear.id);
    }
}

#[test]
fn gear_beyond_what_can_be_carried_is_traded_or_left() {
    let (mut run, _) = (0..).flat_map(journey).find(|(run, _)| run.trade().is_some()).unwrap();
    let (new, old) = run.trade().unwrap();
    let mut undecided = run.clone();
    undecided.choose(Choice::Pass).unwrap();
    assert!(undecided.pack == run.pack && undecided.offers().iter().any(|gear| gear.id == new.id));
    run.choose(Choice::Pick(0)).unwrap();
    let ids = |run: &Run| run.pack.gear().map(|gear| &gear.id).collect::<Vec<_>>();
    let in_its_place =
        ids(&undecided).into_iter().map(|id| if *id == old[0].id { &new.id } else { id });
    assert!(in_its_place.eq(ids(&run)) && run.stops[..] == undecided.stops[1..]);
}

#[test]
fn nothing_is_offered_that_was_thrown_away_or_is_another_heros_and_rarity_rises() {
    let mut rarities = [[0; 2]; 3];
    for seed in 0..32 {
        let mut carried = BTreeSet::new();
        for (run, _) in journey(seed) {
            let wares = run.wares().into_iter().filter_map(|ware| campaign().gear(ware.id()));
            for gear in run.offers().into_iter().chain(wares) {
                assert!(
                    !carried.contains(&gear.id) && gear.rarity != Rarity::Starter,
                    "{}",
                    gear.id
                );
                assert!(gear.hero.iter().all(|hero| *hero == run.outset.hero), "{}", gear.id);
                let count = &mut rarities[run.act];
                *count = [
                    count[0] + u32::from(gear.rarity == Rarity::Common),
                    count[1] + u32::from(gear.rarity != Rarity::Relic),
                ];
            }
            carried.extend(run.pack.gear().map(|gear| &gear.id));
        }
    }
    let common = rarities.map(|[common, all]| 100 * common / all);
    assert!(common[0] > common[1] + 10 && common[1] > common[2] + 10, "{common:?}");
}

#[test]
fn gear_that_would_do_nothing_is_not_offered_until_it_would() {
    for (hero, useless, key) in [
        ("warrior", "bellows", Some("firepot")),
        ("warrior", "gauntlet", Some("boot")),
        ("warrior", "spyglass", Some("bow")),
        ("warrior", "goldkey", Some("hook")),
        ("archer", "comet", None),
        ("archer", "spurs", None),
        ("mugwump", "acorn", None),
    ] {
        let outset = Outset::of(campaign().hero(hero).unwrap());
        let mut run = Run::new(Seed::of_battle(1, 1), Difficulty::Normal, outset);
        let is_offered = |run: &Run| {
            let relics = run.draw_relics(99).into_iter().map(|relic| relic.id.clone());
            relics.chain(run.draw_gear(99, [1; 3])).any(|id| id == useless)
        };
        assert!(!is_offered(&run), "{useless}");
        key.inspect(|key| run.pack.take(gear(key)));
        assert_eq!(is_offered(&run), key.is_some(), "{useless}");
    }
}

#[test]
fn an_older_saves_forgings_still_add_two_each() {
    let pack =
        r#"{"hit_points":{"current":9,"start":9},"gear":["sword"],"forged":["sword","sword"]}"#;
    let Action { name, amount, .. } =
        serde_json::from_str::<Pack>(pack).unwrap().action(gear("sword")).unwrap();
    assert_eq!((name.as_str(), amount.plus), ("Trusty Sword++", 4));
}
