//! What the player has chosen to fight, and the seeds to fight it with.

use bevy::prelude::*;

use crate::{
    battle::Setup,
    brains::Robot,
    content::{self, Narrator},
    rules::{FighterId, Rules, Seed},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Duel,
    /// ROBOWAR between two brains.
    Watch,
    /// ROBOWAR with the player in the left robot.
    Pilot,
}

/// A robot in the workshop, and the preset that it started from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub preset: usize,
    pub robot: Robot,
}

impl Entrant {
    pub fn of_preset(preset: usize) -> Self {
        Self { preset, robot: Robot::of_preset(&content::presets()[preset]) }
    }
}

#[derive(Resource)]
pub struct Session {
    pub mode: Mode,
    pub entrants: [Entrant; 2],
    seed: u64,
    battles: u64,
}

impl Session {
    pub fn new(seed: u64) -> Self {
        Self { mode: Mode::Duel, entrants: [0, 1].map(Entrant::of_preset), seed, battles: 0 }
    }

    /// An altered preset is a "Mk II", and two of a name are told apart by colour.
    pub fn robot_names(&self) -> [String; 2] {
        let names = self.entrants.each_ref().map(|entrant| {
            let mark = if *entrant == Entrant::of_preset(entrant.preset) { "" } else { " Mk II" };
            format!("{}{mark}", content::presets()[entrant.preset].name)
        });
        if names[0] == names[1] {
            FighterId::BOTH.map(|id| format!("{} {}", ["Red", "Teal"][id], names[id]))
        } else {
            names
        }
    }

    /// The nth battle here has the same dice as the nth of `text` or `simulate` with the same seed.
    pub fn next_battle(&mut self) -> (Setup, Narrator, Seed) {
        self.battles += 1;
        let [left, right] = self.entrants.each_ref().map(|entrant| &entrant.robot);
        let robots = Narrator { rules: Rules::Robowar, names: self.robot_names() };
        let (setup, narrator) = match self.mode {
            Mode::Duel => (
                Setup::duel(content::classic_duel(), None),
                Narrator::of_duel(content::classic_duel()),
            ),
            Mode::Watch => (Setup::between([left, right]), robots),
            Mode::Pilot => {
                (Setup::robowar([left.stats, right.stats], [None, Some(right.brain)]), robots)
            }
        };
        (setup, narrator, Seed::of_battle(self.seed, self.battles))
    }
}
