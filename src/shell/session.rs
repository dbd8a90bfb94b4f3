//! What the player has chosen to fight, and the seeds to fight it with.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Library, Overlay, Screen, Transition};
use crate::{
    battle::Setup,
    brains::Robot,
    content::{self, Narrator, Preset},
    replay::{FightReplay, Recording, Replay},
    rules::{FighterId, Rules, Ruleset, Seed, arena::Body, duel::Duel},
};

const HISTORY: (Screen, Option<Overlay>) = (Screen::Title, Some(Overlay::History));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Duel,
    /// ROBOWAR between two brains.
    Watch,
    /// ROBOWAR with the player in the left robot.
    Pilot,
    Arena,
}

impl Mode {
    pub fn of(replay: &Replay) -> Self {
        match replay.rules {
            Rules::Duel(_) => Self::Duel,
            Rules::Robowar if replay.player().is_some() => Self::Pilot,
            Rules::Robowar => Self::Watch,
            Rules::Arena(_) => Self::Arena,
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

/// One side of the Arena. Its brain is kept, unused, while a person plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contender {
    pub robot: Robot,
    pub person: bool,
}

impl Contender {
    /// A robot is named after the preset whose build is nearest.
    fn name(&self) -> &'static str {
        let gap = |preset: &&Preset| -> i32 {
            let points =
                Robot::of_preset(preset).stats.points().into_iter().zip(self.robot.stats.points());
            points.map(|(theirs, ours)| (theirs - ours).pow(2)).sum()
        };
        let nearest =
            content::presets().iter().min_by_key(gap).filter(|_| self.robot.body == Body::Robot);
        nearest.map_or(self.robot.body.name(), |preset| &preset.name)
    }
}

#[derive(Resource)]
pub struct Session {
    pub mode: Mode,
    /// Which game the workshop is set up for.
    pub ruleset: Ruleset,
    pub entrants: [Entrant; 2],
    pub contenders: [Contender; 2],
    /// What the title screen's duel is played by: the classic rules, or those of `--variant`.
    pub usual_duel: Arc<Duel>,
    /// The rules in the house rules form, once it has any.
    pub draft: Option<Duel>,
    /// A replay to show in place of the next battle, and the round after which to start it.
    pub viewing: Option<(Arc<Replay>, u32)>,
    /// A campaign fight to show in place of the run's.
    pub viewing_fight: Option<Arc<FightReplay>>,
    /// Where leaving a replay goes back to.
    pub viewed_from: (Screen, Option<Overlay>),
    pub last_seed: Option<Seed>,
    pub next_seed: Seed,
    duel: Arc<Duel>,
}

impl Session {
    pub fn new(seed: Seed, duel: Arc<Duel>) -> Self {
        Self {
            mode: Mode::Duel,
            ruleset: Ruleset::Arena,
            entrants: [0, 1].map(Entrant::of_preset),
            contenders: FighterId::BOTH.map(|id| Contender {
                robot: content::arena_match()[id].parse().expect("a test reads the default match"),
                person: id == FighterId::LEFT,
            }),
            viewed_from: HISTORY,
            viewing_fight: None,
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
            self.view(&Recording::Battle(Arc::clone(replay)), transition);
            self.viewing = Some((Arc::clone(replay), after_round));
        }
    }

    pub fn view(&mut self, recording: &Recording, transition: &mut Transition) {
        if !transition.is_leaving() {
            transition.go(self.load(recording));
        }
    }

    /// Returns the screen that shows it.
    pub fn load(&mut self, recording: &Recording) -> Screen {
        self.viewed_from = HISTORY;
        match recording.clone() {
            Recording::Battle(replay) => {
                self.viewing = Some((replay, 0));
                Screen::Battle
            }
            Recording::Fight(replay) => {
                self.viewing_fight = Some(replay);
                Screen::Fight
            }
        }
    }

    pub fn leave_replay(&self, transition: &mut Transition) {
        match self.viewed_from {
            (screen, Some(overlay)) => transition.go_and_open(screen, overlay),
            (screen, None) => transition.go(screen),
        }
    }

    /// For a battle or a run that begins now.
    pub fn take_seed(&mut self) -> Seed {
        let seed = self.next_seed;
        (self.last_seed, self.next_seed) = (Some(seed), seed.later(1));
        seed
    }

    pub fn open_workshop(&mut self, ruleset: Ruleset, transition: &mut Transition) {
        if !transition.is_leaving() {
            self.ruleset = ruleset;
            transition.go(Screen::Workshop);
        }
    }

    /// The two in the workshop.
    pub fn robots(&self) -> [&Robot; 2] {
        FighterId::BOTH.map(|id| match self.ruleset {
            Ruleset::Classic => &self.entrants[id].robot,
            Ruleset::Arena => &self.contenders[id].robot,
        })
    }

    /// Gives each scripted robot its file's latest version. One that no longer works keeps its last.
    pub fn update_scripts(&mut self, library: &Library) {
        let classic = self.entrants.iter_mut().map(|entrant| &mut entrant.robot);
        for robot in classic.chain(self.contenders.iter_mut().map(|contender| &mut contender.robot))
        {
            let file = robot.script().map(|script| &script.file);
            if let Some(latest) = library.scripts().find(|script| Some(&script.file) == file) {
                *robot = Robot { body: robot.body, ..Robot::of_script(Arc::clone(latest)) };
            }
        }
    }

    pub fn bodies(&self) -> [Body; 2] {
        self.robots().map(|robot| robot.body)
    }

    /// An altered preset is a "Mk II", and two of a name are told apart by colour or side.
    pub fn names(&self) -> [String; 2] {
        let names = match self.ruleset {
            Ruleset::Arena => {
                self.contenders.each_ref().map(|contender| contender.name().to_owned())
            }
            Ruleset::Classic => self.entrants.each_ref().map(|entrant| {
                let mark =
                    if *entrant == Entrant::of_preset(entrant.preset) { "" } else { " Mk II" };
                format!("{}{mark}", content::presets()[entrant.preset].name)
            }),
        };
        let names = FighterId::BOTH
            .map(|id| self.robots()[id].script().map_or(names[id].clone(), |script| script.name()));
        let marks =
            if self.bodies()[0] == Body::Robot { ["Red", "Teal"] } else { ["Left", "Right"] };
        if names[0] == names[1] {
            FighterId::BOTH.map(|id| format!("{} {}", marks[id], names[id]))
        } else {
            names
        }
    }

    /// The nth battle here has the same dice as the nth of `text` or `simulate` with the same seed.
    pub fn next_battle(&mut self) -> (Setup, Replay) {
        let on_the_line = |people: [bool; 2]| {
            (Setup::between(self.ruleset, self.robots()).with_people(people), self.names())
        };
        let (setup, names) = match self.mode {
            Mode::Duel => (
                Setup::duel(Arc::clone(&self.duel), None),
                Narrator::of_duel(Arc::clone(&self.duel)).names,
            ),
            Mode::Watch => on_the_line([false; 2]),
            Mode::Pilot => on_the_line([true, false]),
            Mode::Arena => {
                on_the_line(self.contenders.each_ref().map(|contender| contender.person))
            }
        };
        let replay = Replay::new(&setup, names, self.take_seed());
        (setup, replay)
    }
}
