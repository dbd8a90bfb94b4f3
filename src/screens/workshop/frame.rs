//! The workshop's screen: a bench for each side under the stage.

use bevy::prelude::{
    App, Commands, IntoScheduleConfigs, Local, MessageReader, OnEnter, Res, ResMut, State, Update,
    in_state,
};

use super::{Workshop, bench, forecast::Forecast};
use crate::{
    app::{Allowed, Library, Overlays, Screen, Started, Transition},
    brains::Robot,
    platform::IN_BROWSER,
    rules::FighterId,
    screens::{Exhibits, PROGRAMS, ProgramChosen, RULEBOOK, RulebookPage, Viewing},
    stage::{Framing, Step},
    store::Settings,
    widgets::prelude::*,
};

pub fn plugin<W: Workshop>(app: &mut App) {
    app.init_resource::<W>()
        .init_resource::<Forecast>()
        .add_systems(OnEnter(W::SCREEN), enter::<W>)
        .add_systems(Update, follow_scripts::<W>)
        .add_systems(Update, exhibit::<W>.in_set(Step::Direct).run_if(in_state(W::SCREEN)));
    add_panels(app, W::SCREEN, show::<W>);
    if W::PICKER.is_none() {
        Viewing::add_viewer(app, W::GAME, W::BATTLE);
    }
}

fn enter<W: Workshop>(mut commands: Commands, mut library: ResMut<Library>) {
    commands.queue(Exhibits::SCENE);
    commands.insert_resource(RulebookPage(W::RULEBOOK_PAGE));
    library.refresh();
}

/// A program that is chosen here takes the left, unless a person has that and the right is free.
fn follow_scripts<W: Workshop>(
    (library, screen): (Res<Library>, Res<State<Screen>>),
    mut chosen: MessageReader<ProgramChosen>,
    mut workshop: ResMut<W>,
) {
    workshop.update_scripts(&library);
    for ProgramChosen(command) in chosen.read().filter(|_| **screen == W::SCREEN) {
        let Some(Started { script: Ok(script), .. }) =
            library.programs.find(command).and_then(Allowed::started)
        else {
            continue;
        };
        let side = usize::from(W::HAS_SEATS && workshop.people[0] && W::PICKER.is_none());
        workshop.people[side] = false;
        workshop.robots[side] = Robot::of_script(script.clone());
    }
}

fn exhibit<W: Workshop>(
    mut commands: Commands,
    workshop: Res<W>,
    framing: Res<Framing>,
    mut forecast: ResMut<Forecast>,
) {
    let builds = FighterId::BOTH.map(|who| (workshop.figure(who), workshop.robots[who].stats));
    // Over its bench, clear of the forecast, however small a low stage makes it.
    commands
        .insert_resource(Exhibits { builds, apart: (0.35 * framing.view().width()).min(900.0) });
    W::PICKER.is_none().then(|| forecast.follow(&workshop));
}

fn show<W: Workshop>(
    mut canvas: Canvas,
    (forecast, library): (Res<Forecast>, Res<Library>),
    mut workshop: ResMut<W>,
    mut transition: ResMut<Transition>,
    mut overlays: ResMut<Overlays>,
    mut settings: ResMut<Settings>,
    mut hints: Local<Hints>,
) {
    let Some(mut ui) = canvas.root() else { return };
    let (mut stage, workshop, coach) = (ui.max_rect(), &mut *workshop, settings.coach);
    let benches = |ui: &mut Ui| match theme::is_narrow(ui) {
        true => show_stacked(ui, workshop, &library, coach),
        false => centred(ui, 1400.0, |ui| show_side_by_side(ui, workshop, &library, coach)),
    };
    if dock(&mut ui, &mut stage, "benches", true, benches) {
        transition.go(W::BATTLE);
    }
    let uncovered = stage;
    hints.show(&mut ui, &mut stage, W::HINTS, 0, &mut settings);
    canvas.leave_for_stage(&ui, stage, uncovered);

    let area = stage.shrink(theme::margin(&ui));
    let anchor = theme::unless_low(&ui, Align2::CENTER_BOTTOM, Align2::CENTER_TOP);
    let has_person = W::HAS_SEATS && workshop.people.contains(&true);
    pinned(&mut ui, area, anchor, |ui| {
        ui.set_width((0.36 * area.width()).clamp(340.0, 400.0));
        ui.vertical_centered_justified(|ui| {
            theme::tray().show(ui, |ui| match W::PICKER {
                Some([show_picker, _]) => show_picker(workshop, ui),
                None => forecast.show(ui, W::TITLE, workshop, has_person),
            });
            workshop.warning().inspect(|words| warning(ui, words));
        });
    });
    let back = Button::new("Back").key(Key::Escape);
    if pinned(&mut ui, area, Align2::LEFT_TOP, |ui| back.show(ui)).1 {
        transition.go(Screen::TITLE);
    }
    let rulebook = Button::new("Rulebook").icon(icon::BOOK_OPEN);
    let (corner, is_pressed) = pinned(&mut ui, area, Align2::RIGHT_TOP, |ui| rulebook.show(ui));
    overlays.extend(is_pressed.then_some(RULEBOOK));
    let programs = match area.width() > 1000.0 {
        true => Button::new("Python, Java").icon(icon::CODE).named("Programs"),
        false => Button::icon_only(icon::CODE, "Programs"),
    };
    let beside = area.with_max_x(corner.min.x - SMALL_GAP);
    if !IN_BROWSER && pinned(&mut ui, beside, Align2::RIGHT_TOP, |ui| programs.show(ui)).1 {
        overlays.push(PROGRAMS);
    }
}

/// Whether to start.
fn show_side_by_side(
    ui: &mut Ui,
    workshop: &mut impl Workshop,
    library: &Library,
    coach: bool,
) -> bool {
    row(ui, |row| {
        (row.gap, row.align) = (2.0 * GAP, Align::Min);
        bench::show(&mut row.grow(1.0), FighterId::LEFT, workshop, library);
        let starts = row.grow(1.25).scope(|ui| {
            workshop.show_facts(ui, coach);
            workshop.show_start(ui)
        });
        bench::show(&mut row.grow(1.0), FighterId::RIGHT, workshop, library);
        starts.inner
    })
}

/// The facts go under the benches, and all three scroll.
fn show_stacked(ui: &mut Ui, workshop: &mut impl Workshop, library: &Library, coach: bool) -> bool {
    ui.allocate_ui(vec2(ui.available_width(), 0.45 * ui.available_height()), |ui| {
        scrolling(ui, "benches", |ui| {
            row(ui, |row| {
                (row.gap, row.align) = (GAP, Align::Min);
                for who in FighterId::BOTH {
                    bench::show(&mut row.grow(1.0), who, workshop, library);
                }
            });
            workshop.show_facts(ui, coach);
        })
    });
    centred(ui, 400.0, |ui| workshop.show_start(ui))
}
