//! The dice duel, with its coach, its review and its house rules.

mod cards;
mod choreography;
mod coach;
mod house_rules;
mod panels;
mod review;
mod rules;

pub use rules::DuelRules;
use std::sync::Arc;

use bevy::prelude::{App, IntoScheduleConfigs, OnEnter, World, in_state};
use bevy_egui::egui::Key;

use self::{choreography::Choreography, rules::DUEL};
use crate::{
    app::Transition,
    battle::{Controller, Setup},
    content::{self, Narrator},
    screens::{MenuEntry, MenuRow, OnPress, Viewing, one_on_one::begin_battle},
    stage::{
        Follow, Scene, Shot, Sound,
        art::{Mood, Sheet},
    },
    widgets::{Picture, add_dialog, add_panels},
};

const SHOT: Shot =
    Shot { width: 1150.0, above: 375.0, below: 28.0, distance: 1.0, follow: Follow::Blows };

pub fn plugin(app: &mut App) {
    let subtitle = match app.world().resource::<DuelRules>().usual == content::classic_duel() {
        true => "One quick fight of dice with the Mugwump",
        false => "By your house rules",
    };
    let start = OnPress::Run(|world| {
        let rules = &mut *world.resource_mut::<DuelRules>();
        rules.current = Arc::clone(&rules.usual);
        world.resource_mut::<Transition>().go(DUEL);
    });
    let entry =
        MenuEntry::featured("The Duel", Picture::head(Sheet::Mugwump, Mood::Calm), subtitle, start);
    entry.key(Key::Y).add(app, MenuRow::Games, 0);
    Viewing::add_viewer(app, "duel", DUEL);
    add_panels(app, DUEL, panels::show);
    add_dialog(app, review::show.run_if(in_state(DUEL)));
    app.add_plugins((coach::plugin, house_rules::plugin)).add_systems(OnEnter(DUEL), enter);
}

fn enter(world: &mut World) {
    let scene = Scene { backdrop: Sheet::Glade, shot: SHOT, music: Sound::DuelMusic };
    begin_battle(world, scene, Choreography::default(), |world| {
        let duel = &world.resource::<DuelRules>().current;
        let names = Narrator::of_duel(Arc::clone(duel)).names;
        (Setup::duel(Arc::clone(duel), Controller::Person), names)
    });
}
