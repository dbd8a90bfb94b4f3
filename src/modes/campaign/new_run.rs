//! The campaign's place on the title screen, and the dialog that starts a run, which asks first if that would end a saved one.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Mut, Res, ResMut, Update, World, in_state};

use super::{
    current_run::{CurrentRun, NEW_RUN},
    offer::{self, Offer},
};
use crate::{
    app::{Overlays, Screen, Seeds, Transition},
    campaign::Run,
    content::campaign::{Difficulty, campaign},
    rules::HitPoints,
    screens::{Menu, MenuEntry, MenuRow, OnPress, SEEDS},
    stage::art::Sheet,
    widgets::prelude::*,
};

pub fn plugin(app: &mut App) {
    add_dialog(app.add_systems(Update, fill_menu.run_if(in_state(Screen::TITLE))), show);
}

fn fill_menu(current: Res<CurrentRun>, mut menu: ResMut<Menu>) {
    let (start, resume) =
        (OnPress::Run(|world| enter(world, false)), OnPress::Run(|world| enter(world, true)));
    let (label, subtitle, on_press) = match current.run() {
        Some(run) => ("Continue", &*progress(run), resume),
        None => ("Save the Kingdom", "Twelve fights, a hand of dice, one Mugwump", start),
    };
    let (row, again) =
        (MenuRow::Featured(0), MenuEntry::new("New run", icon::ARROW_COUNTER_CLOCKWISE, start));
    menu.insert(
        (row, 0),
        MenuEntry::featured(label, Sheet::Warrior, subtitle, on_press).key(Key::K),
    );
    match current.run() {
        Some(_) => menu.insert((row, 1), again),
        None => menu.remove(&(row, 1)),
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
    let HitPoints { current, start } =
        run.bout().map_or(run.pack.hit_points, |bout| bout.state.fighters[0].hit_points);
    let (level, act) = (run.difficulty.name(), run.act + 1);
    match run.won() {
        Some(_) => "See how your run ended".to_owned(),
        None => format!("{level}, act {act}, {current} of {start} hit points"),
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
            let words = format!("You have a run saved: {words}.\nA new one will take its place.");
            let closed = introduce(ui, "Start again?", &words);
            offer_spare(ui, &mut current, &mut transition);
            // The button that opened this dialog is under the right one.
            row(ui, |row| {
                *has_agreed = Button::new("Give it up").large().show(&mut row.grow(1.0));
                Button::new("Keep my run").main().show(&mut row.grow(1.0)) || closed
            })
        });
    }
    dialog.show(NEW_RUN, vec2(880.0, f32::INFINITY), |ui, overlays| {
        let closed = introduce(ui, "Save the Kingdom", &campaign().acts[0].story);
        if let Some(index) = offer::show_all(ui, &Difficulty::ALL.map(offer_of), None)
            .filter(|_| !transition.is_leaving())
        {
            current.begin(seeds.take(), Difficulty::ALL[index], &mut transition);
        }
        offer_spare(ui, &mut current, &mut transition);
        let begun = current.run().filter(|_| transition.is_leaving());
        let seed = format!("Seed {}", begun.map_or(seeds.next, |run| run.seed));
        let button = Button::new(&seed).named("Change the seed").key(Key::S).finish(Finish::QUIET);
        overlays.extend(centred(ui, 300.0, |ui| button.show(ui)).then_some(SEEDS));
        closed
    });
}

fn offer_spare(ui: &mut Ui, current: &mut CurrentRun, transition: &mut Transition) {
    let Some(spare) = current.spare.as_ref().filter(|_| !transition.is_leaving()) else { return };
    let label = format!("Swap to your other run: {}", progress(spare));
    let button = Button::new(&label).named("Swap runs").finish(Finish::TEAL);
    if centred(ui, 560.0, |ui| button.explained("Both runs are kept.").show(ui)) {
        current.swap(transition);
    }
}

/// Whether the dialog was closed.
fn introduce(ui: &mut Ui, title: &str, words: &str) -> bool {
    ui.spacing_mut().item_spacing.y = theme::unless_low(ui, 2.0 * GAP, GAP);
    let closed = dialog_heading(ui, title, |row| _ = row.grow(1.0));
    let size = theme::unless_low(ui, Size::Large, Size::Body);
    Text::bold(words, size).centred().wrap_at(640.0).show(ui);
    closed
}

fn offer_of(difficulty: Difficulty) -> Offer {
    let (own, usual) = (difficulty.numbers(), Difficulty::Normal.numbers());
    let (icon, kind) =
        [("life", "For a first run"), ("fight", "Every die counts"), ("elite", "No mercy")]
            [difficulty as usize];
    let recovery = match own.recovery {
        0 => format!(" Wounds last, but a boss's fall heals {}%.", own.boss_recovery),
        points => format!(" You regain {points} after each fight."),
    };
    let sturdy = format!(" Foes have {}% of their hit points, and deal", own.foes.hit_points);
    let foes = match i32::from(own.foes.attack) - i32::from(usual.foes.attack) {
        0 => String::new(),
        more => format!("{sturdy} {} {}.", more.abs(), if more > 0 { "more" } else { "less" }),
    };
    Offer {
        icon: icon.to_owned(),
        name: difficulty.name().to_owned(),
        kind: kind.to_owned(),
        words: format!("{} hit points.{recovery}{foes}", own.hit_points),
    }
}
