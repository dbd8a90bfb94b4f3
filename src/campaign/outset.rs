//! Who sets out on a run, and on what terms.

use std::iter::{once, repeat_n};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    content::campaign::{Difficulty, Hero, Knacks, campaign},
    rules::{Stats, fight::is_default},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outset {
    pub hero: String,
    /// Which of the hero's two, from 0.
    #[serde(skip_serializing_if = "is_default")]
    pub kit: usize,
    /// For a hero who is built from points. With none, it has its usual build.
    #[serde(skip_serializing_if = "is_default")]
    pub build: Option<Stats>,
    /// Of the ladder. 0 is the plain difficulty.
    #[serde(skip_serializing_if = "is_default")]
    pub level: usize,
    /// The day whose run it is.
    #[serde(skip_serializing_if = "is_default")]
    pub daily: Option<Date>,
}

impl Default for Outset {
    fn default() -> Self {
        Self::of(&campaign().heroes[0])
    }
}

impl Outset {
    pub fn of(hero: &Hero) -> Self {
        Self { hero: hero.id.clone(), kit: 0, build: None, level: 0, daily: None }
    }

    pub fn hero(&self) -> &'static Hero {
        campaign().hero(&self.hero).unwrap_or(&campaign().heroes[0])
    }

    pub fn stats(&self) -> Option<Stats> {
        self.hero().build.as_ref().map(|build| self.build.unwrap_or(build.usual))
    }

    /// The hero's own, and its build's.
    pub fn talents(&self) -> Knacks {
        let (hero, points) = (self.hero(), self.stats().unwrap_or_default().points());
        let each = hero.build.iter().flat_map(|build| build.points.iter().zip(points));
        let built = each.flat_map(|(knacks, points)| repeat_n(knacks, points as usize));
        once(&hero.perks).chain(built).collect()
    }

    /// The hero's, and the ladder's.
    pub fn knacks(&self) -> Knacks {
        campaign().numbers.ladder[..self.level].iter().chain([&self.talents()]).collect()
    }

    pub fn hit_points(&self, difficulty: Difficulty) -> i64 {
        let usual = i64::from(difficulty.numbers().hit_points);
        usual * i64::from(self.hero().hit_points) / 100 + self.knacks().vigour()
    }

    /// Such as "Easy", "Level 3" or "Daily run".
    pub fn name(&self, difficulty: Difficulty) -> String {
        match self.level {
            _ if self.daily.is_some() => "Daily run".to_owned(),
            0 => difficulty.name().to_owned(),
            level => format!("Level {level}"),
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        campaign().hero(&self.hero).is_some_and(|hero| self.kit < hero.kits.len())
            && self.level <= campaign().numbers.ladder.len()
    }
}
