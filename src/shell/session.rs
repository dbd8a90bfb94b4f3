//! What the player has chosen to fight, and the seeds to fight it with.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Screen, Transition};
use crate::{
    battle::Setup,
    brains::Robot,
    content::{self, Narrator},
    replay::Replay,
    rules::{FighterId, Seed, duel::Duel},
    store::records::Category,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Duel,
    /// ROBOWAR between two brains.
    Watch,
    /// ROBOWAR with the player in the left robot.
    Pilot,
}

impl Mode {
    pub fn of(replay: &Replay) -> Self {
        match Category::of(replay) {
            Category::Duel | Category::HouseRules => Self::Duel,
            Category::Pilot => Self::Pilot,
            Category::Watch => Self::Watch,
        }
    }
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
    /// What the title screen's duel is played by: the classic rules, or those of `--variant`.
    pub usual_duel: Arc<Duel>,
    /// The rules in the house rules form, once it has any.
    pub draft: Option<Duel>,
    /// A replay to show in place of the next battle, and the round after which to start it.
    pub viewing: Option<(Arc<Replay>, u32)>,
    pub last_seed: Option<Seed>,
    pub next_seed: Seed,
    duel: Arc<Duel>,
}

impl Session {
    pub fn new(seed: Seed, duel: Arc<Duel>) -> Self {
        Self {
            mode: Mode::Duel,
            entrants: [0, 1].map(Entrant::of_preset),
            usual_duel: Arc::clone(&duel),
            draft: (duel != content::classic_duel()).then(|| Duel::clone(&duel)),
            viewing: None,
            last_seed: None,
            next_seed: seed,
            duel,
        }
    }

    pub fn fight_duel(&mut self, duel: Arc<Duel>, transition: &mut Transition) {
        (self.mode, self.duel) = (Mode::Duel, duel);
        transition.go(Screen::Battle);
    }

    pub fn watch(&mut self, replay: &Arc<Replay>, after_round: u32, transition: &mut Transition) {
        if !transition.is_leaving() {
            self.viewing = Some((Arc::clone(replay), after_round));
            transition.go(Screen::Battle);
        }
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
    pub fn next_battle(&mut self) -> (Setup, Replay) {
        let [left, right] = self.entrants.each_ref().map(|entrant| &entrant.robot);
        let (setup, names) = match self.mode {
            Mode::Duel => (
                Setup::duel(Arc::clone(&self.duel), None),
                Narrator::of_duel(Arc::clone(&self.duel)).names,
            ),
            Mode::Watch => (Setup::between([left, right]), self.robot_names()),
            Mode::Pilot => (
                Setup::robowar([left.stats, right.stats], [None, Some(right.brain)]),
                self.robot_names(),
            ),
        };
        let replay = Replay::new(&setup, names, self.next_seed);
        (self.last_seed, self.next_seed) = (Some(replay.seed), replay.seed.later(1));
        (setup, replay)
    }
}
