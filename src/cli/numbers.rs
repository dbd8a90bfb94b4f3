//! Numbers that several commands read or print.

use crate::rules::Seed;

pub fn whole_number(text: &str, lowest: u64, highest: u64) -> Result<u64, String> {
    let number = text.trim().parse().ok().filter(|number| (lowest..=highest).contains(number));
    number.ok_or_else(|| format!("give a whole number from {lowest} to {highest}"))
}

pub fn add_seed(json: &mut serde_json::Value, seed: Seed) {
    json["seed"] = seed.run.into();
    if seed.battle != 1 {
        json["first_battle"] = seed.battle.into();
    }
}
