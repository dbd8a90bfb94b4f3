//! How well the champion plays, always against its own build.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is not the game")]

use std::{fs, time::Instant};

use super::report::{Report, mean, mean_and_each, percent};
use crate::{
    brains::{Brain, Strategy},
    content,
    rules::{Roller, Rules, Stats, arena::Body, robowar},
    store::robots,
    training::{
        attack::Attacker,
        matches,
        players::{Mirror, Player},
    },
};

const BUILDS: [(&str, Body); 7] = [
    ("8/2/0", Body::Robot),
    ("6/0/4", Body::Robot),
    ("4/4/2", Body::Robot),
    ("0/5/5", Body::Robot),
    ("1/8/1", Body::Robot),
    ("2/2/6", Body::Warrior),
    ("3/4/3", Body::Mugwump),
];
const QUICK: [Brain; 5] =
    [Brain::Tactician, Brain::Rusher, Brain::Ranger, Brain::Turret, Brain::Random];
const CHAMPION: Player = Player::of_brain(Brain::Champion);

/// The attacker's battles to learn the game. Then those against its target, and those that are scored.
const SPARRING: u64 = 100_000;
const ON_THE_CHAMPION: [u64; 2] = [20_000, 2000];
/// The old champion is slower, and falls sooner.
const ON_THE_OLD: [u64; 2] = [3000, 400];

fn mirrors(report: &Report) -> [Mirror; BUILDS.len()] {
    let names = BUILDS.map(|(build, body)| format!("{build} {}", body.name()));
    report.note(format!("Builds: {}", names.join(", ")));
    BUILDS.map(|(build, body)| {
        Mirror::new(content::arena([body; 2]), build.parse().expect("a build"))
    })
}

fn score(mirror: &Mirror, players: [&Player; 2], battles: u64, seed: u64) -> f64 {
    mirror.score(battles, seed, || players.map(Player::thinker))
}

pub fn against_known_foes(report: &mut Report) {
    let (mirrors, seed) = (mirrors(report), report.seed);
    let quick = QUICK.map(|brain| (brain.name(), Player::of_brain(brain), 0.65));
    for (name, foe, aim) in quick.into_iter().chain([("the old champion", Player::Rollouts, 0.6)]) {
        let scores = mirrors.each_ref().map(|mirror| score(mirror, [&CHAMPION, &foe], 400, seed));
        report.aim(mean(&scores) >= aim, format!("Against {name}: {}", mean_and_each(&scores)));
    }
    let folders = ["tests/lessons", "assets/templates"]
        .map(|folder| fs::read_dir(folder).expect("its scripts"));
    let mut paths: Vec<_> =
        folders.into_iter().flatten().flatten().map(|file| file.path()).collect();
    paths.sort();
    for path in paths.iter().chain(&report.scripts.clone()) {
        let script = robots::open(path, path).unwrap_or_else(|error| panic!("{error}"));
        let mirror = Mirror::new(content::arena([Body::Robot; 2]), script.stats);
        let score =
            score(&mirror, [&CHAMPION, &Player::Known(Strategy::Script(script))], 400, seed);
        report.aim(score >= 0.6, format!("Against {}: {}", path.display(), percent(score)));
    }
}

pub fn time(report: &mut Report) {
    let (mirrors, foe) = (mirrors(report), Player::of_brain(Brain::Tactician));
    let seconds = mirrors.each_ref().map(|mirror| {
        [&CHAMPION, &Player::Rollouts].map(|player| {
            let start = Instant::now();
            score(mirror, [player, &foe], 100, report.seed);
            start.elapsed().as_secs_f64()
        })
    });
    let ratios = seconds.map(|[new, old]| new / old);
    let figure = format!("A battle's time, beside the old champion's: {}", mean_and_each(&ratios));
    report.aim(ratios.iter().all(|&ratio| ratio <= 0.5), figure);
}

pub fn under_the_classic_rules(report: &mut Report) {
    let turret = Player::of_brain(Brain::Turret);
    let against_a_turret = |(seed, stats): (u64, Stats)| {
        let mirror = Mirror { rules: Rules::Robowar, fighters: robowar::fighters([stats; 2]) };
        [&CHAMPION, &turret].map(|player| score(&mirror, [player, &turret], 100, seed))
    };
    let (scores, turrets): (Vec<f64>, Vec<f64>) =
        (report.seed..).zip(Stats::full_builds()).map(against_a_turret).map(Into::into).unzip();
    let worst = scores.iter().zip(&turrets).map(|(own, turret)| own - turret).fold(0.0, f64::min);
    let [own, turret] = [mean(&scores), mean(&turrets)];
    let figure = format!("Against a turret, over 66 builds: {}", percent(own));
    report.aim(own >= turret - 0.005, figure);
    report.note(format!("A turret with the same dice: {}", percent(turret)));
    report.note(format!("The furthest that one build falls below that: {}", percent(-worst)));
}

pub fn under_other_numbers(report: &mut Report) {
    let mut dice = Roller::new(report.seed);
    let mirrors = BUILDS.repeat(2).into_iter().map(|(build, body)| {
        Mirror::new(matches::shaken([body; 2], &mut dice), build.parse().expect("a build"))
    });
    let mirrors: Vec<Mirror> = mirrors.collect();
    for (name, foe) in
        [("tactician", Player::of_brain(Brain::Tactician)), ("the old champion", Player::Rollouts)]
    {
        let scores: Vec<f64> = mirrors
            .iter()
            .map(|mirror| score(mirror, [&CHAMPION, &foe], 40, report.seed))
            .collect();
        let figure = format!(
            "Against {name}, under {} sets of numbers: {}",
            scores.len(),
            percent(mean(&scores))
        );
        report.aim(mean(&scores) >= 0.6, figure);
    }
}

pub fn against_a_best_response(report: &mut Report) {
    let (mut from_the_old, seed) = (Vec::new(), report.seed);
    for (mirror, (build, _)) in mirrors(report).into_iter().zip(BUILDS) {
        let mut schooled = Attacker::new(mirror, seed);
        schooled.spar(SPARRING);
        let [new, old] = [(&CHAMPION, ON_THE_CHAMPION), (&Player::Rollouts, ON_THE_OLD)].map(
            |(target, [learning, scored])| {
                let mut attacker = schooled.clone();
                attacker.attack(target, learning);
                attacker.score(target, scored, seed)
            },
        );
        let figure = format!(
            "{build}: it takes {} from the champion, and {} from the old one",
            percent(new),
            percent(old)
        );
        report.aim(new <= 0.57, figure);
        from_the_old.push(old);
    }
    let figure = format!("From the old champion: {}", mean_and_each(&from_the_old));
    report.aim(mean(&from_the_old) >= 0.75, figure);
}
