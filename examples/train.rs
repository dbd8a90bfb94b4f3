//! Teaches the champion by self-play, and writes its numbers: `train [FILE [GENERATIONS]]`.

#![allow(clippy::disallowed_methods, reason = "this is not the game")]

use std::{env, error::Error, fs};

const SEED: u64 = 3000;
const GENERATIONS: u64 = 2000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let file = arguments.next().unwrap_or("assets/champion.bin".into());
    let generations = arguments.next().map_or(Ok(GENERATIONS), |count| count.parse())?;
    let numbers = battlesim::training::train(SEED, generations, |generation, error| {
        if generation % 25 == 0 {
            let points = 100.0 * error;
            println!("{generation} of {generations}: a glance is {points:.2} points from a search");
        }
    });
    Ok(fs::write(file, numbers)?)
}
