//! The campaign's place on the title screen, and the dialog that starts a run, which asks first if
//! that would end a saved one.

mod access;
mod daily;
mod hardship;
mod heroes;

use bevy::prelude::{App, IntoScheduleConfigs, Local, Mut, Res, ResMut, Update, World, in_state};

use self::access::Access;
use super::current_run::{CurrentRun, NEW_RUN};
use crate::{
    app::{Overlays, Screen, Seeds, Transition},
    campaign::{Outset, Run},
    rules::HitPoints,
    screens::{Menu, MenuEntry, MenuRow, OnPress, SEEDS},
    stage::art::{Mood, Sheet},
    store::Settings,
    widgets::prelude::*,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill_menu.run_if(in_state(Screen::TITLE)));
    add_dialog(app, (show, daily::show).chain());
}

fn fill_menu(current: Res<CurrentRun>, mut menu: ResMut<Menu>) {
    let (start, resume) =
        (OnPress::Run(|world| enter(world, false)), OnPress::Run(|world| enter(world, true)));
    let (label, subtitle, on_press) = match current.run() {
        Some(run) => ("Continue", &*progress(run), resume),
        None => ("Save the Kingdom", "The campaign: twelve fights and a hand of dice", start),
    };
    let hero = current.run().map_or(Sheet::Warrior, |run| Sheet::of_look(&run.outset.hero));
    let entry = MenuEntry::featured(label, Picture::head(hero, Mood::Calm), subtitle, on_press);
    let again = MenuEntry::new("New run", icon::ARROW_COUNTER_CLOCKWISE, start);
    menu.insert((MenuRow::Main, 0), entry.key(Key::K));
    match current.run() {
        Some(_) => menu.insert((MenuRow::Main, 1), again),
        None => menu.remove(&(MenuRow::Main, 1)),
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
    let (level, act) = (run.outset.name(run.difficulty), run.act + 1);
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
    settings: Res<Settings>,
    (mut has_agreed, mut outset): (Local<bool>, Local<Outset>),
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
    dialog.show(NEW_RUN, vec2(940.0, f32::INFINITY), |ui, overlays| {
        ui.spacing_mut().item_spacing.y = theme::margin(ui);
        let is_setting_out = transition.is_leaving();
        let begun = current.run().filter(|_| is_setting_out);
        let seed = format!("Seed {}", begun.map_or(seeds.next, |run| run.seed));
        let title = if ui.available_width() < 600.0 { "New run" } else { "Save the Kingdom" };
        let closed = dialog_heading(ui, title, |row| {
            row.grow(1.0);
            let daily = Button::new("Daily run").icon(icon::SUN).finish(Finish::TEAL);
            overlays.extend(daily.show(&mut row.fit()).then_some(daily::DAILY));
            let seed = Button::new(&seed).named("Change the seed").key(Key::S);
            overlays
                .extend(seed.finish(Finish::QUIET).show(&mut row.fixed(150.0)).then_some(SEEDS));
        });
        // A friend's run may be of any hero and level.
        let is_all_open = settings.unlock_everything || seeds.is_shared;
        let access = Access { progress: &current.progress, is_all_open };
        let chosen = scrolling(ui, "new run", |ui| {
            heroes::show(ui, &mut outset, access);
            hardship::show(ui, &mut outset, access)
        });
        if let Some((difficulty, outset)) = chosen.filter(|_| !is_setting_out) {
            current.begin(Run::new(seeds.take(), difficulty, outset), &mut transition);
        }
        offer_spare(ui, &mut current, &mut transition);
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
