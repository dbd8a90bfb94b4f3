//! The exact solver, beside the simulation that it spares. `docs/performance.md` has the figures.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is not the game")]

use std::{hint::black_box, time::Instant};

use battlesim::{Batch, Policy, duel_odds, duel_odds_from, simulate_duel};

fn median_milliseconds<T>(work: impl Fn() -> T) -> f64 {
    let mut times = [(); 9].map(|()| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1000.0
    });
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn main() {
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread");
    let baseline = median_milliseconds(|| {
        one_core.install(|| simulate_duel(Policy::Sword, Batch::new(1_000_000, 1)))
    });
    let rows = [
        ("A million simulated duels", baseline),
        (
            "The largest battle's table",
            median_milliseconds(|| duel_odds_from(Policy::Optimal, black_box(60), 100, 100)),
        ),
        ("The whole game", median_milliseconds(|| duel_odds(black_box(Policy::Optimal)))),
    ];
    for (what, time) in rows {
        println!("{what:<30}{time:>8.2} ms: {:.4}x", time / baseline);
    }
}
