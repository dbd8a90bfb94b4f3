//! The simulator, beside bare loops that hard-code the same two matches.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is not the game")]

use std::{hint::black_box, time::Instant};

use battlesim::{Batch, Policy, Robot, simulate_duel, simulate_robowar};

/// A counter through a multiply-and-fold, which is about the cheapest generator that is fair.
struct Dice(u64);

impl Dice {
    #[inline(always)]
    fn roll<const SIDES: u64>(&mut self) -> i64 {
        self.0 = self.0.wrapping_add(0xa076_1d64_78bd_642f);
        let wide = u128::from(self.0) * u128::from(self.0 ^ 0xe703_7ed1_a0b4_28db);
        let bits = (wide >> 64) as u64 ^ wide as u64;
        1 + ((u128::from(bits) * u128::from(SIDES)) >> 64) as i64
    }

    #[inline(always)]
    fn total<const SIDES: u64>(&mut self, count: usize) -> i64 {
        (0..count).map(|_| self.roll::<SIDES>()).sum()
    }

    #[inline(always)]
    fn blow<const SIDES: u64>(&mut self, needs: i64, count: usize) -> i64 {
        if self.roll::<20>() < needs { 0 } else { self.total::<SIDES>(count) }
    }
}

/// Always the sword.
fn bare_duel(dice: &mut Dice) -> bool {
    let (mut warrior, start) = (dice.total::<10>(6), dice.total::<10>(10));
    let mut mugwump = start;
    loop {
        let lead = dice.roll::<10>() - dice.roll::<10>();
        if lead == 0 {
            continue;
        }
        if lead > 0 {
            mugwump -= dice.blow::<8>(12, 2);
        }
        if mugwump > 0 {
            match dice.roll::<100>() {
                ..=75 => warrior -= dice.blow::<6>(12, 2),
                76..=90 => warrior -= dice.blow::<6>(16, 3),
                _ => mugwump = start.min(mugwump + dice.roll::<6>()),
            }
        }
        if lead < 0 && warrior > 0 {
            mugwump -= dice.blow::<8>(12, 2);
        }
        if warrior <= 0 || mugwump <= 0 {
            return warrior > 0;
        }
    }
}

/// Two turrets. Their numbers are hidden from the compiler each round, as a real match's may change.
fn bare_robowar(dice: &mut Dice) -> bool {
    const UNIT: i64 = 232_792_560;
    let [mut left, mut right] = [100 * UNIT; 2];
    for _ in 0..200 {
        let &[attack, defense, distance] = black_box(&[8_i64, 1, 19]);
        let mut missile = || {
            (dice.roll::<10>() * attack * (UNIT / distance) - defense * distance * (UNIT / 10))
                .max(0)
        };
        (right, left) = (right - missile(), left - missile());
        if left <= 0 || right <= 0 {
            break;
        }
    }
    left > 0 && right <= 0
}

fn compare(
    game: &str,
    battles: u64,
    bare: impl Fn(&mut Dice) -> bool,
    real: impl Fn(Batch) -> u64 + Sync,
) {
    let pools = [1, 2].map(|threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads")
    });
    let run = |which: usize| {
        let (start, mut dice) = (Instant::now(), Dice(1));
        let wins = match which {
            0 => (0..battles).filter(|_| bare(&mut dice)).count() as u64,
            _ => pools[which - 1].install(|| real(Batch::new(battles, 1))),
        };
        (battles as f64 / start.elapsed().as_secs_f64() / 1e6, wins as f64 / battles as f64)
    };
    // Turn and turn about, since a shared machine's speed drifts.
    let runs = [(); 7].map(|()| [0, 1, 2].map(run));
    let [bare, one, two] = [0, 1, 2].map(|which| {
        let mut speeds = runs.map(|run| run[which].0);
        speeds.sort_by(f64::total_cmp);
        speeds[speeds.len() / 2]
    });
    let [(_, bare_wins), (_, real_wins), _] = runs[0];
    assert!((bare_wins - real_wins).abs() < 0.005, "the bare loop plays another game");
    println!(
        "{game:<8} bare {bare:.2}, real {one:.2} million battles a second: {:.2}x. Two threads: {:.2}x one",
        one / bare,
        two / one
    );
}

fn main() {
    compare("Duel", 1_000_000, bare_duel, |batch| simulate_duel(Policy::Sword, batch).left_wins);
    let turret: Robot = "turret:8/1/1".parse().expect("a robot");
    compare("ROBOWAR", 400_000, bare_robowar, |batch| {
        simulate_robowar(&turret, &turret, batch).left_wins
    });
}
