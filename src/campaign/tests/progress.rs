use jiff::civil::date;

use super::*;
use crate::content::campaign::Kind;

fn ended(hero: &str, difficulty: Difficulty, level: usize, won: bool) -> Ending {
    let outset = Outset { level, ..Outset::of(campaign().hero(hero).unwrap()) };
    Ending { outset, difficulty, ..Ending::bare(won) }
}

fn after(endings: impl IntoIterator<Item = Ending>) -> Progress {
    let mut progress = Progress::default();
    progress.runs.extend((0..).map(|second| Timestamp::from_second(second).unwrap()).zip(endings));
    progress
}

fn open_kits(progress: &Progress) -> usize {
    let kits = campaign().heroes.iter().flat_map(|hero| [0, 1].map(|kit| progress.lock(hero, kit)));
    kits.filter(Option::is_none).count()
}

#[test]
fn a_win_unlocks_at_once_and_losses_alone_in_the_end() {
    let losses = |count: usize| after(vec![ended("warrior", Difficulty::Normal, 0, false); count]);
    assert_eq!([0, 1, 8, 120].map(|count| open_kits(&losses(count))), [1, 1, 2, 8]);
    assert_eq!(open_kits(&after([ended("warrior", Difficulty::Easy, 0, true)])), 3);
}

#[test]
fn the_ladder_opens_a_level_at_a_time_for_each_hero_but_not_from_easy() {
    let progress = after([
        ended("warrior", Difficulty::Normal, 3, true),
        ended("warrior", Difficulty::Normal, 4, false),
        ended("archer", Difficulty::Easy, 0, true),
        ended("deserter", Difficulty::Hard, 0, true),
        ended("mugwump", Difficulty::Normal, 10, true),
    ]);
    assert!(campaign().heroes.iter().map(|hero| progress.open_level(hero)).eq([4, 0, 1, 10]));
}

#[test]
fn a_run_is_noted_once_with_all_that_it_met() {
    let (mut progress, mut last) = (Progress::default(), None);
    for (run, _) in journey(2) {
        progress.note(&run, run.won().is_some());
        assert!(run.won().is_some() || !progress.note(&run, false));
        last = Some(run);
    }
    let (run, once) = (last.unwrap(), progress.clone());
    progress.note(&run, true);
    assert!(progress == once && progress.fights() as usize == run.deeds.len());
    assert!(run.deeds.iter().all(|deed| progress.has_met(Met::Foe, &deed.look)));
    assert!(progress.has_met(Met::Gear, "longbow") && !progress.has_met(Met::Gear, "sword"));
    assert_eq!(progress.without(&run).fights(), 0);
}

#[test]
fn each_day_has_its_own_run_with_a_twist_and_a_line_to_share() {
    let days = (28..=31).map(|day| Run::daily(date(2026, 12, day)));
    let (heroes, seeds): (BTreeSet<_>, BTreeSet<_>) =
        days.map(|run| (run.outset.hero, run.seed.run)).unzip();
    assert_eq!((heroes.len(), seeds.len()), (4, 4));

    let mut run = Run::daily(date(2026, 12, 29));
    let [twist] = run.pack.of_kind(Kind::Relic).collect::<Vec<_>>()[..] else {
        panic!("one twist")
    };
    assert_eq!(run.bout().unwrap().replay.setting.carried, [twist.id.as_str()]);
    assert!(run == Run::daily(date(2026, 12, 29)) && run.share_line().is_none());
    while run.won().is_none() {
        run.choose(*run.choices().last().unwrap()).unwrap();
    }
    let line = run.share_line().unwrap();
    assert!(
        line.contains("2026-12-29")
            && line.contains(&format!("fell with {} points \u{1f7e5}", run.score())),
        "{line}"
    );
}
