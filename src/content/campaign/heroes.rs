//! Who can set out, and what unlocks them.

use serde::Deserialize;

use super::{army::Encounter, knacks::Knacks};
use crate::rules::Stats;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    /// It also names the drawing.
    pub id: String,
    pub name: String,
    /// For the log and the narrowest buttons.
    pub short: String,
    pub story: String,
    pub ending: String,
    /// A percentage of the difficulty's.
    pub hit_points: u16,
    pub perks: Knacks,
    pub build: Option<Build>,
    /// Whatever unlocks the first unlocks the hero.
    pub kits: [StartingKit; 2],
    /// In place of the last act's.
    pub last_boss: Option<Encounter>,
}

/// For a hero who is built from ten points.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Build {
    pub usual: Stats,
    /// What a point of attack, of defense and of speed gives.
    pub points: [Knacks; 3],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartingKit {
    /// Ids. The kit goes by the name of the first.
    pub gear: Vec<String>,
    pub lock: Option<Lock>,
}

/// It opens with `count` of the `feat`, or else after so many `fights` in all.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lock {
    pub feat: Feat,
    pub count: u32,
    pub fights: u32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    /// Runs won.
    Wins,
    /// Different heroes won with.
    Heroes,
    /// The highest level of the ladder that has been won.
    Level,
    /// These are each counted within one run.
    Bosses,
    Unhurt,
    Betrayals,
    Coins,
}
