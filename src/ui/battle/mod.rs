//! The battle screen, for both games.

mod bars;
mod duel_cards;
mod ending;
mod log;
mod range_strip;
mod robot_orders;
mod stage_text;
mod tray;

use bevy::{
    ecs::system::SystemParam,
    prelude::{
        App, AppExit, IntoScheduleConfigs, Local, MessageWriter, Query, Res, ResMut, in_state,
    },
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Frame, Key, Panel, Rect, Ui},
};
use egui_phosphor::fill as icon;

use super::{
    Layer,
    canvas::Canvas,
    hints::Hints,
    theme,
    widgets::{Button, Finish, columns, cut_top, cycle, pressed},
};
use crate::{
    shell::{Mode, Overlay, Overlays, Screen, Session, Transition},
    stage::{Framing, Playback, Puppet, Shown},
    store::{Settings, Speed},
};

const TOOLBAR_WIDTH: f32 = 210.0;
/// In a narrower window the log starts closed, to leave the stage its room.
const ROOM_FOR_LOG: f32 = 1200.0;

/// All that the player can change from this screen.
#[derive(SystemParam)]
struct Levers<'w, 's> {
    playback: ResMut<'w, Playback>,
    settings: ResMut<'w, Settings>,
    overlays: ResMut<'w, Overlays>,
    transition: ResMut<'w, Transition>,
    exit: MessageWriter<'w, AppExit>,
    /// `None` until the player has chosen.
    log_open: Local<'s, Option<bool>>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_battle.in_set(Layer::Screen).run_if(in_state(Screen::Battle)),
    );
}

fn show_battle(
    mut canvas: Canvas,
    shown: Res<Shown>,
    session: Res<Session>,
    framing: Res<Framing>,
    puppets: Query<&Puppet>,
    mut hints: Local<Hints>,
    mut levers: Levers,
) {
    let Some(mut ui) = canvas.root() else { return };
    // Taken first, or it would also press whichever control has the focus.
    if pressed(&ui, Key::Space) {
        levers.playback.hurry();
    }
    let log_open =
        levers.log_open.unwrap_or(shown.is_duel() && ui.max_rect().width() >= ROOM_FOR_LOG);
    let stage_centre = (ui.max_rect().width() - if log_open { log::WIDTH } else { 0.0 }) / 2.0;

    let height = if shown.is_duel() { 152.0 } else { range_strip::HEIGHT + 112.0 };
    let panel = Panel::bottom("orders")
        .exact_size(height)
        .resizable(false)
        .show_separator_line(false)
        .frame(Frame::new());
    panel.show(&mut ui, |ui| {
        show_controls(ui, &shown, session.mode, stage_centre, log_open, &mut levers)
    });
    if log_open {
        log::show(&mut ui, &shown);
    }

    // The duel's panels float over the backdrop. ROBOWAR's are docked.
    let uncovered =
        if shown.is_duel() { ui.ctx().viewport_rect() } else { ui.available_rect_before_wrap() };
    let topic = match session.mode {
        Mode::Duel => "duel",
        Mode::Pilot => "pilot",
        Mode::Watch => "watch",
    };
    if shown.verdict.is_none() {
        hints.show(&mut ui, topic, shown.round, &mut levers.settings);
    }

    let stage = ui.available_rect_before_wrap();

    canvas.leave_for_stage(&ui, stage.with_min_y(stage.min.y + tray::depth(&shown)), uncovered);
    bars::show(&ui, stage, &shown, &session);
    match &shown.verdict {
        Some(verdict) => ending::show_banner(
            &ui,
            stage,
            &shown,
            verdict,
            session.mode,
            levers.settings.reduced_motion,
        ),
        None => tray::show(&ui, stage, &shown, levers.playback.prompt().is_some(), log_open),
    }
    stage_text::show(&ui, stage, &shown, &framing, &puppets);
}

fn show_controls(
    ui: &Ui,
    shown: &Shown,
    mode: Mode,
    stage_centre: f32,
    log_open: bool,
    levers: &mut Levers,
) {
    let mut rect = ui.max_rect().shrink(theme::GAP);
    let mut strip = None;
    if mode != Mode::Duel {
        ui.painter().hline(ui.max_rect().x_range(), ui.max_rect().min.y + 1.5, theme::OUTLINE);
        strip = Some(cut_top(&mut rect, range_strip::HEIGHT, 10.0));
    }
    let (orders, toolbar) = rect.split_left_right_at_x(rect.max.x - TOOLBAR_WIDTH);
    let orders = orders.with_max_x(orders.max.x - theme::GAP);
    // Under the middle of the stage, as far as the toolbar allows.
    let centred = |width: f32| {
        let width = width.min(orders.width());
        let left = (stage_centre - width / 2.0).min(orders.max.x - width).max(orders.min.x);
        Rect::from_x_y_ranges(left..=left + width, orders.y_range())
    };
    match mode {
        _ if shown
            .verdict
            .as_ref()
            .is_some_and(|verdict| verdict.age < ending::SECONDS_BEFORE_ASKING) => {}
        _ if shown.verdict.is_some() => ending::ask_again(
            ui,
            if mode == Mode::Duel { centred(620.0) } else { orders },
            mode,
            levers,
        ),
        Mode::Duel => duel_cards::show(ui, centred(650.0), shown, &mut levers.playback),
        Mode::Pilot => robot_orders::show_cards(ui, centred(800.0), shown, &mut levers.playback),
        Mode::Watch => robot_orders::show_transport(ui, centred(380.0), &mut levers.playback),
    }
    if let Some(strip) = strip {
        range_strip::show(ui, strip, shown, mode == Mode::Pilot, &mut levers.playback);
    }
    show_toolbar(
        ui,
        toolbar.with_min_y(toolbar.max.y - 64.0),
        log_open,
        shown.verdict.is_some(),
        levers,
    );
}

fn show_toolbar(ui: &Ui, rect: Rect, log_open: bool, over: bool, levers: &mut Levers) {
    let [speed, log, menu] = columns(rect, [1.0; 3], 6.0);
    let pace = &mut levers.settings.animation_speed;
    if Button::stacked(icon::GAUGE, "Animation speed", pace.name()).key(Key::S).show(ui, speed) {
        *pace = Speed::ALL[cycle(*pace as usize, 1, Speed::ALL.len())];
    }
    let finish = if log_open { Finish::PARCHMENT } else { Finish::PLAIN };
    if Button::stacked(icon::SCROLL, "Show or hide the log", "Log")
        .key(Key::L)
        .finish(finish)
        .show(ui, log)
    {
        *levers.log_open = Some(!log_open);
    }
    if !over
        && Button::stacked(icon::LIST, "Pause or leave the battle", "Menu")
            .key(Key::Escape)
            .show(ui, menu)
    {
        levers.overlays.push(Overlay::Pause);
    }
    if over && Button::stacked(icon::BOOK_OPEN, "Rulebook", "Rules").show(ui, menu) {
        levers.overlays.push(Overlay::Rulebook);
    }
}
