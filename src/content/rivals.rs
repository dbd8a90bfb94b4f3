//! The rivals of the Gauntlet.

use std::{collections::HashMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use crate::rules::{
    Stats,
    arena::{Body, Skill},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    /// Names its drawing, its brain, and its place in saved progress.
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub body: Body,
    pub build: Stats,
    #[serde(default)]
    pub habits: Vec<Habit>,
    /// In points of chance to win, in an even battle.
    #[serde(default)]
    pub heedless: f32,
    pub style: String,
    pub lines: HashMap<Occasion, Vec<String>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Habit {
    Advance,
    Retreat,
    /// The foe's last order.
    Copy,
    #[serde(untagged)]
    Use(Skill),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occasion {
    Greeting,
    Gloating,
    Smarting,
    Winning,
    Losing,
}

/// A rival's place in the Gauntlet, from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rung(u8);

fn rivals() -> &'static [Rival] {
    #[derive(Deserialize)]
    struct File {
        rival: Vec<Rival>,
    }
    static FILE: LazyLock<File> =
        LazyLock::new(|| super::embedded(include_str!("../../assets/rivals.toml")));
    &FILE.rival
}

impl Rung {
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..rivals().len() as u8).map(Self)
    }

    /// The champion's.
    pub fn last() -> Self {
        Self(rivals().len() as u8 - 1)
    }

    pub fn of(id: &str) -> Option<Self> {
        Self::all().find(|rung| rung.rival().id == id)
    }

    pub fn rival(self) -> &'static Rival {
        &rivals()[usize::from(self.0)]
    }

    /// From 1.
    pub fn number(self) -> usize {
        usize::from(self.0) + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.number())
    }
}
