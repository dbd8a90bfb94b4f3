//! ROBOWAR's workshop, where each robot starts from a preset.

use bevy::prelude::{Deref, DerefMut, Resource};

use super::chart;
use crate::{
    app::Screen,
    brains::Robot,
    content,
    rules::{FighterId, Ruleset, robowar},
    screens::workshop::{Pairing, Workshop},
    widgets::prelude::*,
};

#[derive(Resource, Deref, DerefMut)]
pub struct Entrants {
    #[deref]
    pairing: Pairing,
    presets: [usize; 2],
}

fn robot_of(preset: usize) -> Robot {
    Robot::of_preset(&content::presets()[preset])
}

impl Default for Entrants {
    fn default() -> Self {
        let presets = [0, 1];
        let robots = presets.map(robot_of);
        Self { pairing: Pairing { ruleset: Ruleset::Classic, robots, people: [false; 2] }, presets }
    }
}

impl Workshop for Entrants {
    const SCREEN: Screen = Screen("robowar workshop");
    const GAME: &str = "robowar";
    const BATTLE: Screen = Screen("robowar");
    const TITLE: &str = "Robot workshop";
    const HINTS: &str = "workshop";
    const RULEBOOK_PAGE: &str = "ROBOWAR";
    const NOUN: &str = "robot";
    const HAS_SEATS: bool = false;

    /// An altered preset is a "Mk II".
    fn plain_name(&self, who: FighterId) -> String {
        let mark = if self.robots[who] == robot_of(self.presets[who]) { "" } else { " Mk II" };
        format!("{}{mark}", content::presets()[self.presets[who]].name)
    }

    fn meanings(&self) -> [String; 3] {
        [
            "A missile deals a d10 × attack ÷ distance.".into(),
            "The shield stops defense × distance ÷ 10 of every missile.".into(),
            "The most metres it can move in a round. A full move costs 5 energy.".into(),
        ]
    }

    fn show_identity(&mut self, ui: &mut Ui, who: FighterId, name: Text) {
        let step = Stepper::cycling(&format!("{who} robot")).show(ui, |ui| name.centred().show(ui));
        if step != 0 {
            self.presets[who] = cycle(self.presets[who], step, content::presets().len());
            self.pairing.robots[who] = robot_of(self.presets[who]);
        }
    }

    fn show_facts(&self, ui: &mut Ui, coach: bool) {
        chart::show(ui, self.robots.each_ref().map(|robot| robot.stats), &self.names(), coach);
    }

    fn show_start(&mut self, ui: &mut Ui) -> bool {
        row(ui, |row| {
            let watched =
                Button::new("Watch").icon(icon::EYE).key(Key::Num1).main().show(&mut row.grow(1.0));
            let pilot = Button::new("Pilot left").icon(icon::JOYSTICK).key(Key::Num2).large();
            let piloted = pilot.finish(Finish::PARCHMENT).show(&mut row.grow(1.15));
            self.people[0] = piloted || (self.people[0] && !watched);
            watched || piloted
        })
    }

    fn warning(&self) -> Option<String> {
        let builds = self.robots.each_ref().map(|robot| robot.stats);
        let mut distances = 1..=robowar::LONGEST_RANGE;
        let advice = match distances.rfind(|&distance| !robowar::harmless(builds, distance)) {
            Some(robowar::LONGEST_RANGE) => return None,
            None => "Nor can they at any distance.".to_owned(),
            Some(_) if builds.iter().all(|build| build.speed() == 0) => {
                "Neither can move, so it will be a draw.".to_owned()
            }
            Some(distance) => format!("Missiles begin to bite at {distance} m."),
        };
        Some(format!("These two can't hurt each other from the start. {advice}"))
    }
}
