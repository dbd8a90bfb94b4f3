//! The Mugwump's army: its kinds, and who stands where in each act.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Scaling, campaign};
use crate::rules::{
    Position,
    fight::{Aim, Feature, Kit, Perk, Perks},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    /// The kinds that its `build` actions number.
    #[serde(default)]
    pub builds: Vec<String>,
    /// The kind that it goes on as when it is beaten.
    pub becomes: Option<String>,
    #[serde(flatten)]
    pub kit: Kit,
}

impl Foe {
    pub fn is_boss(&self) -> bool {
        self.kit.perks[Perk::Leader] > 0
    }
}

/// A foe on its place, written as `["billy", 5]` or, with a trait, `["Wary billy", 5]`.
#[derive(Debug, Deserialize)]
#[serde(from = "(String, Position)")]
pub struct Posting {
    pub kind: String,
    title: Option<String>,
    pub place: Position,
}

impl From<(String, Position)> for Posting {
    fn from((words, place): (String, Position)) -> Self {
        match words.split_once(' ') {
            Some((title, kind)) => Self { kind: kind.into(), title: Some(title.into()), place },
            None => Self { kind: words, title: None, place },
        }
    }
}

impl Posting {
    pub fn kit(&self) -> &'static Kit {
        &campaign().foes[&self.kind].kit
    }

    pub fn name(&self) -> String {
        let name = &self.kit().name;
        self.title.as_ref().map_or(name.clone(), |title| format!("{title} {name}"))
    }

    /// Those of its trait.
    pub fn perks(&self) -> Option<&'static Perks> {
        self.title.as_ref().map(|title| &campaign().traits[title])
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    pub walls: [Position; 2],
    pub warrior: Position,
    pub foes: Vec<Posting>,
    /// Reinforcements, each with its round.
    #[serde(default)]
    pub later: Vec<(u8, Posting)>,
    #[serde(default)]
    pub ground: BTreeMap<Feature, Vec<Position>>,
    pub aim: Option<Aim>,
    /// What its first foe says as it begins.
    pub taunt: Option<String>,
    /// Added to each foe's own.
    #[serde(default)]
    pub lag: i8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Act {
    pub name: String,
    pub backdrop: String,
    pub story: String,
    pub foes: Scaling,
    pub ground_harm: u8,
    pub fights: [Vec<Encounter>; 3],
    pub elites: Vec<Encounter>,
    /// A run meets one of them.
    pub bosses: Vec<Encounter>,
}
