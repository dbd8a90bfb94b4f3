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

use self::{choreography::Choreography, rules::DUEL};
use bevy::prelude::{App, IntoScheduleConfigs, OnEnter, World, in_state};
use bevy_egui::{EguiPrimaryContextPass, egui::Key};

use crate::{
    app::Transition,
    battle::{Controller, Setup},
    content::{self, Narrator},
    replay::Recording,
    screens::{Menu, MenuEntry, MenuRow, OnPress, Viewing, one_on_one::begin_battle},
    stage::{Follow, Scene, Shot, Sound, art::Sheet},
    widgets::Layer,
};

const SHOT: Shot =
    Shot { width: 1150.0, above: 375.0, below: 28.0, distance: 1.0, follow: Follow::Blows };

pub fn plugin(app: &mut App) {
    let subtitle = match app.world().resource::<DuelRules>().usual == content::classic_duel() {
        true => "The classic: vanquish the Mugwump with dice",
        false => "By your house rules",
    };
    let start = OnPress::Run(|world| {
        let rules = &mut *world.resource_mut::<DuelRules>();
        rules.current = Arc::clone(&rules.usual);
        world.resource_mut::<Transition>().go(DUEL);
    });
    Menu::add(
        app,
        MenuRow::Featured(1),
        0,
        MenuEntry::featured("The Duel", Sheet::Mugwump, subtitle, start).key(Key::Y),
    );
    Viewing::add_viewer(
        app,
        DUEL,
        |recording| matches!(recording, Recording::Battle(replay) if replay.rules.duel().is_some()),
    );
    app.add_plugins((coach::plugin, house_rules::plugin))
        .add_systems(OnEnter(DUEL), enter)
        .add_systems(
            EguiPrimaryContextPass,
            (panels::show.in_set(Layer::Screen), review::show.in_set(Layer::Dialog))
                .run_if(in_state(DUEL)),
        );
}

fn enter(world: &mut World) {
    world.commands().queue(Scene { backdrop: Sheet::Glade, shot: SHOT, music: Sound::DuelMusic });
    begin_battle(world, Choreography::default(), |world| {
        let duel = &world.resource::<DuelRules>().current;
        (
            Setup::duel(Arc::clone(duel), Controller::Person),
            Narrator::of_duel(Arc::clone(duel)).names,
        )
    });
}
