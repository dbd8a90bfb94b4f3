//! What is locked and what a run has opened, in words.

use crate::{
    campaign::{Progress, Run},
    content::{
        campaign::{Feat, Hero, Lock, campaign},
        counted,
    },
};

/// The hero's name for its first kit, and the weapon's for its second.
fn name_of(hero: &Hero, kit: usize) -> String {
    match campaign().gear(&hero.kits[kit].gear[0]).filter(|_| kit > 0) {
        Some(weapon) => format!("The {}'s {}", hero.short, weapon.name),
        None => hero.name.clone(),
    }
}

/// Such as "Win a run, or fight 12 more fights."
pub fn key_to(lock: Lock, progress: &Progress) -> String {
    let count = lock.count;
    let feat = match lock.feat {
        Feat::Wins if count == 1 => "Win a run".to_owned(),
        Feat::Wins => format!("Win {count} runs"),
        Feat::Heroes => format!("Win with {count} heroes"),
        Feat::Level => format!("Win at level {count}"),
        Feat::Bosses => format!("Beat the boss of act {count}"),
        Feat::Unhurt => format!("Win {count} fights unhurt in one run"),
        Feat::Betrayals => format!("Have {count} foes felled by their friends in one run"),
        Feat::Coins => format!("Earn {count} coins in the fights of one run"),
    };
    format!("{feat}, or fight {}.", counted(lock.fights - progress.fights(), "more fight"))
}

fn kits() -> impl Iterator<Item = (&'static Hero, usize)> {
    campaign().heroes.iter().flat_map(|hero| (0..hero.kits.len()).map(move |kit| (hero, kit)))
}

/// What `run`, which is over, has unlocked.
pub fn gains(progress: &Progress, run: &Run) -> Vec<String> {
    let (before, hero) = (progress.without(run), run.outset.hero());
    let opened = kits().filter(|&(hero, kit)| {
        before.lock(hero, kit).is_some() && progress.lock(hero, kit).is_none()
    });
    let level = Some(progress.open_level(hero)).filter(|&level| level > before.open_level(hero));
    let level = level.map(|level| format!("Level {level} for the {}", hero.short));
    opened.map(|(hero, kit)| name_of(hero, kit)).chain(level).collect()
}

/// The nearest that is still locked, or else the ladder's next level.
pub fn next(progress: &Progress) -> String {
    let locked =
        kits().filter_map(|(hero, kit)| Some((name_of(hero, kit), progress.lock(hero, kit)?)));
    let top = campaign().numbers.ladder.len();
    let unfinished = campaign().heroes.iter().find(|hero| progress.best_level(hero) < Some(top));
    match (locked.min_by_key(|(_, lock)| lock.fights), unfinished) {
        (Some((name, lock)), _) => format!("Next: {name}. {}", key_to(lock, progress)),
        (_, Some(hero)) => {
            format!("Next: level {} with the {}.", progress.open_level(hero), hero.short)
        }
        _ => "Every hero has climbed the whole ladder.".to_owned(),
    }
}
