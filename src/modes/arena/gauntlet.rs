//! The Gauntlet: who climbs it, how far they have come, and the rival that they face next.

use bevy::prelude::{Deref, DerefMut, Res, ResMut, Resource};

use super::{ladder, outfit, workshop::Contenders};
use crate::{
    app::{Notices, Save, Saves, Screen, Work},
    brains::Robot,
    content::Rung,
    rules::{FighterId, arena::Body},
    screens::{
        battle::SECONDS_BEFORE_ASKING,
        one_on_one::{Panels, View},
        workshop::{Pairing, Panel, Workshop},
    },
    store::{
        self, Home,
        gauntlet::{Win, Wins},
    },
    widgets::prelude::*,
};

const CLIMBER: FighterId = FighterId::LEFT;

#[derive(Resource, Deref, DerefMut)]
pub struct Gauntlet {
    #[deref]
    pairing: Pairing,
    wins: Wins,
    /// As of the last frame.
    next: Option<Rung>,
    /// The last battle, until the ladder has moved on from it.
    has_won: bool,
}

impl Default for Gauntlet {
    fn default() -> Self {
        let mut pairing = Pairing::clone(&Contenders::default());
        pairing.robots[CLIMBER.foe()] = Robot::of_rival(Rung::FIRST);
        Self { pairing, wins: Wins::default(), next: Some(Rung::FIRST), has_won: false }
    }
}

impl Gauntlet {
    fn ladder(&self) -> ladder::Ladder {
        let bodies =
            |rung: Rung| self.wins.bodies(&self.robots[CLIMBER], self.people[CLIMBER], rung);
        let wins: Vec<Vec<Body>> = Rung::all().map(bodies).collect();
        ladder::Ladder { wins, next: self.next, chosen: self.rung() }
    }

    fn rung(&self) -> Rung {
        self.robots[CLIMBER.foe()].rung().expect("the right is always a rival")
    }

    fn face(&mut self, rung: Option<Rung>) {
        self.robots[CLIMBER.foe()] = Robot::of_rival(rung.unwrap_or(Rung::last()));
    }
}

impl Workshop for Gauntlet {
    const SCREEN: Screen = Screen("gauntlet");
    const GAME: &str = Contenders::GAME;
    const BATTLE: Screen = Screen("gauntlet battle");
    const TITLE: &str = ladder::TITLE;
    const HINTS: &str = "gauntlet";
    const RULEBOOK_PAGE: &str = Contenders::RULEBOOK_PAGE;
    const NOUN: &str = Contenders::NOUN;
    const PICKER: Option<[Panel<Self>; 2]> = Some([
        |gauntlet, ui| gauntlet.face(gauntlet.ladder().show(ui).or(Some(gauntlet.rung()))),
        |gauntlet, ui| gauntlet.ladder().show_rival(ui, gauntlet.bodies()),
    ]);

    fn plain_name(&self, who: FighterId) -> String {
        let robot = &self.robots[who];
        if who == CLIMBER { outfit::plain_name(robot) } else { robot.title() }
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

    fn ask_again(ui: &mut Ui, panels: &mut Panels) {
        if panels.view.since_verdict < SECONDS_BEFORE_ASKING {
            ui.set_invisible();
        }
        let replay = &panels.view.replay;
        let (main, other) = match replay.rung(CLIMBER.foe()).and_then(Rung::next) {
            _ if replay.winner() != Some(CLIMBER) => {
                (("Try again", Self::BATTLE), ("Change my build", Self::SCREEN))
            }
            Some(_) => (("Next rival", Self::SCREEN), ("Battle again", Self::BATTLE)),
            None => (("To the top", Self::SCREEN), ("Battle again", Self::BATTLE)),
        };
        let buttons = [
            (Button::new(main.0).key(Key::Y).main(), main.1),
            (Button::new(other.0).large().finish(Finish::TEAL), other.1),
            (Button::new("Main menu").key(Key::Escape).large(), Screen::TITLE),
        ];
        centred(ui, 780.0, |ui| {
            row(ui, |row| {
                for (button, screen) in buttons {
                    button.show(&mut row.grow(1.0)).then(|| panels.transition.go(screen));
                }
            })
        });
    }
}

/// Another window, a command or a backup may have added some.
pub fn read_wins(mut gauntlet: ResMut<Gauntlet>, home: Res<Home>, mut notices: ResMut<Notices>) {
    match home.data().as_deref().map(Wins::read) {
        Some(Ok(wins)) => gauntlet.wins.join(wins),
        Some(Err(error)) => notices.give_once([format!(
            "Your progress in the Gauntlet can't be read: {}.",
            store::cause(&error)
        )]),
        None => {}
    }
}

/// Turns to the next rival after a win, and when another climber takes over.
pub fn follow_climber(mut gauntlet: ResMut<Gauntlet>) {
    let next = gauntlet.wins.next(&gauntlet.robots[CLIMBER], gauntlet.people[CLIMBER]);
    let (above, is_new) =
        (gauntlet.rung().next(), std::mem::replace(&mut gauntlet.next, next) != next);
    match std::mem::take(&mut gauntlet.has_won) {
        true => gauntlet.face(above),
        false if is_new => gauntlet.face(next),
        false => {}
    }
}

pub fn keep_win(
    view: Res<View>,
    home: Res<Home>,
    mut gauntlet: ResMut<Gauntlet>,
    mut saves: ResMut<Saves>,
) {
    let win = Win::new(&gauntlet.robots[CLIMBER], gauntlet.people[CLIMBER], gauntlet.rung());
    gauntlet.has_won = view.replay.winner() == Some(CLIMBER);
    if gauntlet.has_won && gauntlet.wins.note(&win) {
        saves.now(Save::new(Work::Gauntlet, home.data(), move |home| win.add(home).map(|()| None)));
    }
}
