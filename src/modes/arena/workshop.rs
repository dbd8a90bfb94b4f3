//! The Arena's workshop, where each side has a body, and may be played by a person.

use bevy::prelude::{Deref, DerefMut, Resource};

use super::outfit;
use crate::{
    app::Screen,
    content,
    rules::{FighterId, Ruleset},
    screens::workshop::{Pairing, Workshop},
    widgets::prelude::*,
};

#[derive(Resource, Deref, DerefMut)]
pub struct Contenders(Pairing);

impl Default for Contenders {
    fn default() -> Self {
        let robots = FighterId::BOTH
            .map(|id| content::arena_match()[id].parse().expect("a test reads the default match"));
        Self(Pairing { ruleset: Ruleset::Arena, robots, people: [true, false] })
    }
}

impl Workshop for Contenders {
    const SCREEN: Screen = Screen("arena workshop");
    const GAME: &str = "arena";
    const BATTLE: Screen = Screen("arena");
    const TITLE: &str = "The Arena";
    const HINTS: &str = "arena-workshop";
    const RULEBOOK_PAGE: &str = "The Arena";
    const NOUN: &str = "fighter";

    fn plain_name(&self, who: FighterId) -> String {
        outfit::plain_name(&self.robots[who])
    }

    fn meanings(&self) -> [String; 3] {
        outfit::meanings(self)
    }

    fn show_identity(&mut self, ui: &mut Ui, who: FighterId, name: Text) {
        outfit::show_bodies(ui, &mut self.robots[who].body, who, name);
    }

    fn show_facts(&self, ui: &mut Ui, _: bool) {
        outfit::show_kits(ui, self);
    }

    fn show_start(&mut self, ui: &mut Ui) -> bool {
        outfit::show_start(ui, self.people)
    }
}
