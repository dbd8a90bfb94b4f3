//! The campaign's place on the title screen, and the dialog that starts a run, which asks first if that would end a saved one.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Mut, Res, ResMut, Update, World, in_state};
use bevy_egui::EguiPrimaryContextPass;

use super::{
    current_run::{CurrentRun, NEW_RUN},
    offer::{self, Offer},
};
use crate::{
    app::{Overlays, Screen, Seeds, Transition},
    campaign::Run,
    content::campaign::{Difficulty, campaign},
    screens::{Menu, MenuEntry, MenuRow, OnPress, SEEDS},
    stage::art::Sheet,
    widgets::prelude::*,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill_menu.run_if(in_state(Screen::TITLE)))
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialog));
}

fn fill_menu(current: Res<CurrentRun>, mut menu: ResMut<Menu>) {
    let (start, resume) =
        (OnPress::Run(|world| enter(world, false)), OnPress::Run(|world| enter(world, true)));
    let main = match current.run() {
        Some(run) => MenuEntry::featured("Continue", Sheet::Warrior, &progress(run), resume),
        None => MenuEntry::featured(
            "Save the Kingdom",
            Sheet::Warrior,
            "Twelve fights, a hand of dice, one Mugwump",
            start,
        ),
    };
    menu.insert((MenuRow::Featured(0), 0), main.key(Key::K));
    match current.run() {
        Some(_) => menu.insert(
            (MenuRow::Featured(0), 1),
            MenuEntry::new("New run", icon::ARROW_COUNTER_CLOCKWISE, start),
        ),
        None => menu.remove(&(MenuRow::Featured(0), 1)),
    };
}

/// Unless another window has the campaign.
fn enter(world: &mut World, resumes: bool) {
    world.resource_scope(|world: &mut World, mut current: Mut<CurrentRun>| {
        match current.take_over(&mut world.resource_mut()) {
            true if resumes && current.run().is_some() => current.resume(&mut world.resource_mut()),
            true => world.resource_mut::<Overlays>().push(NEW_RUN),
            false => {}
        }
    });
}

/// Such as "Easy, act 2, 31 of 55 hit points".
fn progress(run: &Run) -> String {
    let hit_points =
        run.bout().map_or(run.pack.hit_points, |bout| bout.state.fighters[0].hit_points);
    match run.won() {
        Some(_) => "See how your run ended".to_owned(),
        None => format!(
            "{}, act {}, {} of {} hit points",
            run.difficulty.name(),
            run.act + 1,
            hit_points.current,
            hit_points.start
        ),
    }
}

fn show(
    mut dialog: Dialog,
    mut current: ResMut<CurrentRun>,
    mut seeds: ResMut<Seeds>,
    mut transition: ResMut<Transition>,
    mut has_agreed: Local<bool>,
) {
    *has_agreed &= dialog.is_open(NEW_RUN);
    let saved =
        current.run().filter(|run| run.won().is_none() && !*has_agreed && !transition.is_leaving());
    if let Some(words) = saved.map(progress) {
        return dialog.show(NEW_RUN, vec2(560.0, f32::INFINITY), |ui, _| {
            let closed = introduce(
                ui,
                "Start again?",
                &format!("You have a run saved: {words}.\nA new one will take its place."),
            );
            // The button that opened this dialog is under the right one.
            row(ui, |row| {
                *has_agreed = Button::new("Give it up").large().show(&mut row.grow(1.0));
                Button::new("Keep my run").main().show(&mut row.grow(1.0)) || closed
            })
        });
    }
    dialog.show(NEW_RUN, vec2(880.0, f32::INFINITY), |ui, overlays| {
        let closed = introduce(ui, "Save the Kingdom", &campaign().acts[0].story);
        if let Some(index) =
            offer::show_all(ui, &Difficulty::ALL.map(offer_of)).filter(|_| !transition.is_leaving())
        {
            current.begin(seeds.take(), Difficulty::ALL[index], &mut transition);
        }
        let seed = format!(
            "Seed {}",
            current.run().filter(|_| transition.is_leaving()).map_or(seeds.next, |run| run.seed)
        );
        let button = Button::new(&seed).named("Change the seed").key(Key::S).finish(Finish::QUIET);
        overlays.extend(centred(ui, 300.0, |ui| button.show(ui)).then_some(SEEDS));
        closed
    });
}

/// Whether the dialog was closed.
fn introduce(ui: &mut Ui, title: &str, words: &str) -> bool {
    ui.spacing_mut().item_spacing.y = theme::unless_low(ui, 2.0 * GAP, GAP);
    let closed = dialog_heading(ui, title, |row| _ = row.grow(1.0));
    Text::bold(words, theme::unless_low(ui, Size::Large, Size::Body))
        .centred()
        .wrap_at(640.0)
        .show(ui);
    closed
}

fn offer_of(difficulty: Difficulty) -> Offer {
    let (own, usual) = (difficulty.numbers(), Difficulty::Normal.numbers());
    let (icon, kind) =
        [("life", "For a first run"), ("fight", "Every die counts"), ("elite", "No mercy")]
            [difficulty as usize];
    let recovery =
        (own.recovery > 0).then(|| format!(" You regain {} after each fight.", own.recovery));
    let foes = match i32::from(own.foes.attack) - i32::from(usual.foes.attack) {
        0 => String::new(),
        more => format!(
            " Foes have {}% of their hit points, and deal {} {}.",
            own.foes.hit_points,
            more.abs(),
            if more > 0 { "more" } else { "less" }
        ),
    };
    let recovery = recovery
        .unwrap_or(format!(" Wounds last, but a boss's fall heals {}%.", own.boss_recovery));
    Offer {
        icon: icon.to_owned(),
        name: difficulty.name().to_owned(),
        kind: kind.to_owned(),
        words: format!("{} hit points.{recovery}{foes}", own.hit_points),
    }
}
