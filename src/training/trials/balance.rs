//! The steps of the Gauntlet, and which builds and bodies are best when champions play both sides.

use rayon::prelude::*;

use super::report::{Report, mean_and_each, percent};
use crate::{
    analysis::series::Series,
    battle::Setup,
    brains::{
        Brain, Robot,
        champion::{
            judge::{self, Judge},
            matrix,
            round::without_noise,
        },
    },
    content::Rung,
    rules::{FighterId, Ruleset, Seed, Snapshot, Stats, arena::Body},
};

/// The builds of each body that are played out.
const SHORTLIST: usize = 5;
const BATTLES_A_PAIR: u64 = 200;
const SPREAD: [&str; 6] = ["8/2/0", "6/0/4", "4/6/0", "4/3/3", "2/2/6", "1/6/3"];

fn score(robots: [&Robot; 2], battles: u64, seed: u64) -> f64 {
    let series = Series::new(Ruleset::Arena, robots, Seed::of_battle(seed, 1));
    series.score(battles, &|| true).unwrap_or_default().share()
}

fn champion(stats: Stats, body: Body) -> Robot {
    Robot { body, ..Robot::of_brain(Brain::Champion, stats) }
}

pub fn gauntlet(report: &mut Report) {
    for (lower, upper) in Rung::all().zip(Rung::all().skip(1)) {
        let [upper, lower] = [upper, lower].map(Robot::of_rival);
        let score = score([&upper, &lower], 1000, report.seed);
        let figure =
            format!("{} scores {} against {}", upper.title(), percent(score), lower.title());
        report.aim((0.55..=0.75).contains(&score), figure);
    }
}

pub fn builds_and_bodies(report: &mut Report) {
    let entrants = Body::ALL.map(shortlist).concat();
    let count = entrants.len();
    let mut scores = vec![vec![0.5; count]; count];
    for (one, other) in (0..count).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let seed = report.seed + (one * count + other) as u64;
        scores[one][other] = score([&entrants[one], &entrants[other]], BATTLES_A_PAIR, seed) as f32;
        scores[other][one] = 1.0 - scores[one][other];
    }
    let places = |body: Body| body as usize * SHORTLIST..(body as usize + 1) * SHORTLIST;
    let between = |rows: Body, columns: Body| -> Vec<Vec<f32>> {
        scores[places(rows)].iter().map(|row| row[places(columns)].to_vec()).collect()
    };
    for body in Body::ALL {
        let mix = equilibrium(&between(body, body), &entrants[places(body)]);
        report.note(format!("The equilibrium of the {}'s builds: {mix}", body.name()));
    }
    report.note(format!("With a free choice of body: {}", equilibrium(&scores, &entrants)));
    for [one, other] in [[1, 0], [2, 0], [1, 2]].map(|pair| pair.map(|body| Body::ALL[body])) {
        let table = between(one, other);
        let [rows, columns] = matrix::solve(&table);
        let best = matrix::weigh(&matrix::against_each(&table, &rows), &columns);
        let alike = SPREAD.map(|build| {
            let robots = [one, other].map(|body| champion(build.parse().expect("a build"), body));
            score(robots.each_ref(), BATTLES_A_PAIR, report.seed)
        });
        let (names, best) = ([one, other].map(Body::name).join(" against "), percent(best.into()));
        report.note(format!(
            "{names}: {best} with the best builds, and {} with equal ones",
            mean_and_each(&alike)
        ));
    }
}

fn equilibrium(scores: &[Vec<f32>], entrants: &[Robot]) -> String {
    let [mix, _] = matrix::solve(scores).map(without_noise);
    let shares =
        entrants.iter().zip(mix).map(|(robot, share)| format!("{robot} {:.0}%", 100.0 * share));
    shares.collect::<Vec<_>>().join(", ")
}

/// The builds that do best against the equilibrium of all 66, by the champion's own estimates.
fn shortlist(body: Body) -> Vec<Robot> {
    let robots: Vec<Robot> = Stats::full_builds().map(|stats| champion(stats, body)).collect();
    let row = |one: &Robot| robots.iter().map(|other| estimate([one, other])).collect();
    let estimates: Vec<Vec<f32>> = robots.par_iter().map(row).collect();
    let [mix, _] = matrix::solve(&estimates);
    let mut ranked: Vec<(f32, Robot)> =
        matrix::against_each(&estimates, &mix).into_iter().zip(robots).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    ranked.into_iter().take(SHORTLIST).map(|(_, robot)| robot).collect()
}

fn estimate(robots: [&Robot; 2]) -> f32 {
    let Setup { rules, fighters, .. } = Setup::between(Ruleset::Arena, robots);
    let (battle, arena) = (Snapshot::new(fighters), rules.arena().expect("the Arena"));
    Judge::new(judge::learned(), (&rules, arena), &battle, FighterId::LEFT).glance().chance(&battle)
}
