//! The two in a workshop, and what a mode adds to it.

use std::{ops::DerefMut, sync::Arc};

use bevy::{
    ecs::component::Mutable,
    prelude::{Resource, World},
};
use serde::{Deserialize, Serialize};

use crate::{
    app::{Library, Screen},
    battle::Setup,
    brains::{Brain, Driver, Robot},
    replay::Replay,
    rules::{FighterId, Ruleset, arena::Body},
    screens::{
        figure_of,
        one_on_one::{self, Panels},
        rulebook::RulebookPage,
    },
    stage::{Director, Scene, Shot, Sound, art::Sheet},
    widgets::prelude::*,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    pub ruleset: Ruleset,
    /// A robot keeps its brain, unused, while a person plays it.
    pub robots: [Robot; 2],
    /// Which sides a person plays in the next battle.
    pub people: [bool; 2],
}

impl Pairing {
    pub fn bodies(&self) -> [Body; 2] {
        self.robots.each_ref().map(|robot| robot.body)
    }

    pub fn figure(&self, who: FighterId) -> Sheet {
        figure_of(self.robots[who].body, self.robots[who].rung(), who)
    }

    /// Gives each scripted robot its file's latest version. One that no longer works keeps its last,
    /// and a program that has been stopped gives way to a brain.
    pub(super) fn update_scripts(&mut self, library: &Library) {
        for robot in &mut self.robots {
            let file = robot.script().map(|script| &script.file);
            if let Some(latest) = library.scripts().find(|script| Some(&script.file) == file) {
                *robot = Robot { body: robot.body, ..Robot::of_script(Arc::clone(latest)) };
            }
            if library.programs.has_stopped(robot) {
                robot.driver = Driver::Brain(Brain::Tactician);
            }
        }
    }
}

pub type Panel<W> = fn(&mut W, &mut Ui);

/// A mode's workshop. It derefs to its pairing.
pub trait Workshop: Resource<Mutability = Mutable> + Default + DerefMut<Target = Pairing> {
    const SCREEN: Screen;
    /// As its replays name it.
    const GAME: &str;
    /// The screen on which they fight.
    const BATTLE: Screen;
    const TITLE: &str;
    const HINTS: &str;
    const RULEBOOK_PAGE: &str;
    /// For the controls' names: a "robot" or a "fighter".
    const NOUN: &str;
    /// Whether a bench can be handed to a person.
    const HAS_SEATS: bool = true;
    /// Where the foe is not built but picked: what stands in place of the forecast, and of the right bench.
    const PICKER: Option<[Panel<Self>; 2]> = None;

    /// For one that no script plays.
    fn plain_name(&self, who: FighterId) -> String;

    /// What attack, defense and speed each do.
    fn meanings(&self) -> [String; 3];

    /// The top of a bench: its `name`, and the choice of who it is.
    fn show_identity(&mut self, ui: &mut Ui, who: FighterId, name: Text);

    /// Between the benches.
    fn show_facts(&self, ui: &mut Ui, coach: bool);

    /// Whether to start.
    fn show_start(&mut self, ui: &mut Ui) -> bool;

    fn warning(&self) -> Option<String> {
        None
    }

    /// Two of a name are told apart by colour or side.
    fn names(&self) -> [String; 2] {
        let script = |id: FighterId| self.robots[id].script().map(|script| script.name.clone());
        let names = FighterId::BOTH.map(|id| script(id).unwrap_or(self.plain_name(id)));
        let marks =
            if self.robots[0].body == Body::Robot { ["Red", "Teal"] } else { ["Left", "Right"] };
        let marked = FighterId::BOTH.map(|id| format!("{} {}", marks[id], names[id]));
        if names[0] == names[1] { marked } else { names }
    }

    /// After a battle's verdict.
    fn ask_again(ui: &mut Ui, panels: &mut Panels) {
        one_on_one::ask_again(ui, panels, Self::BATTLE, |ui, panels| {
            if Button::new("Workshop").large().finish(Finish::TEAL).show(ui) {
                panels.transition.go(Self::SCREEN);
            }
        });
    }

    /// For the battle's screen, as it is entered.
    fn begin_battle(world: &mut World, shot: Shot, director: impl Director<Replay>) {
        world.insert_resource(RulebookPage(Self::RULEBOOK_PAGE));
        let scene = Scene { backdrop: Sheet::Arena, shot, music: Sound::RobotMusic };
        one_on_one::begin_battle(world, scene, director, |world| {
            let workshop = world.resource::<Self>();
            let setup = Setup::between(workshop.ruleset, workshop.robots.each_ref());
            (setup.with_people(workshop.people), workshop.names())
        });
    }
}
