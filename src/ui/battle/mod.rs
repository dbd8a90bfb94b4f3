//! The battle screen, for every game.

mod arena;
mod bars;
mod debugger;
mod duel_cards;
mod ending;
mod fight;
mod gauge;
mod log;
mod range_strip;
mod robot_orders;
mod stage_text;
mod timeline;
mod toolbar;
mod tray;
mod viewer;

use bevy::{
    ecs::system::SystemParam,
    prelude::{
        App, IntoScheduleConfigs, Local, MessageWriter, Query, Res, ResMut, Update, in_state,
    },
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Frame, Key, Panel, Rect, StrokeKind, Ui, pos2, vec2},
};

use toolbar::Exit;

use super::{
    Layer,
    canvas::Canvas,
    hints::Hints,
    seed, theme,
    widgets::{Advice, Lettering, cut_right, cut_top, pressed},
};
use crate::{
    replay::{Disagreement, Recording},
    rules::{FighterId, Seed},
    shell::{Coach, Mode, OnShow, Overlays, Quit, Screen, Session, Transition, palette},
    stage::{Framing, Lit, Playback, Puppet, Shown},
    store::Settings,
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
    session: ResMut<'w, Session>,
    quit: MessageWriter<'w, Quit>,
    lit: ResMut<'w, Lit>,
    /// `None` until the player has chosen.
    log_open: Local<'s, Option<bool>>,
}

/// All that this screen shows.
#[derive(SystemParam)]
struct View<'w> {
    shown: Res<'w, Shown>,
    on_show: Res<'w, OnShow>,
    coach: Res<'w, Coach>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, arena::advice::consult.run_if(in_state(Screen::Battle))).add_systems(
        EguiPrimaryContextPass,
        (show_battle.run_if(in_state(Screen::Battle)), fight::show.run_if(in_state(Screen::Fight)))
            .in_set(Layer::Screen),
    );
}

fn show_battle(
    mut canvas: Canvas,
    view: View,
    framing: Res<Framing>,
    puppets: Query<&Puppet>,
    mut hints: Local<Hints>,
    mut debugger: debugger::Debugger,
    mut levers: Levers,
) {
    let Some(mut ui) = canvas.root() else { return };
    let (shown, live) = (&*view.shown, view.on_show.live);
    // Taken first, or it would also press whichever control has the focus.
    if pressed(&ui, Key::Space) {
        levers.playback.hurry();
    }
    let log_open =
        levers.log_open.unwrap_or(shown.is_duel() && ui.max_rect().width() >= ROOM_FOR_LOG);
    let stage_centre = (ui.max_rect().width() - if log_open { log::WIDTH } else { 0.0 }) / 2.0;

    // The log takes its place.
    if !live && !log_open {
        debugger.show(&mut ui, &view.on_show.replay, shown);
    }
    let height = match shown.mode {
        Mode::Duel if levers.settings.coach => 152.0 + Advice::HEIGHT,
        Mode::Duel => 152.0,
        Mode::Pilot | Mode::Watch => range_strip::HEIGHT + 112.0,
        Mode::Arena if !live && !shown.is_estimated => arena::STRIP_HEIGHT + 100.0,
        Mode::Arena => arena::STRIP_HEIGHT + arena::CARDS_HEIGHT + 34.0,
    };
    let panel = Panel::bottom("orders")
        .exact_size(height)
        .resizable(false)
        .show_separator_line(false)
        .frame(Frame::new());
    let pointed = panel
        .show(&mut ui, |ui| show_controls(ui, &view, stage_centre, log_open, &mut levers))
        .inner;
    let log = log_open.then(|| log::show(&mut ui, shown));

    // The duel's panels float over the backdrop. The others' are docked.
    let uncovered =
        if shown.is_duel() { ui.ctx().viewport_rect() } else { ui.available_rect_before_wrap() };
    let topic = match shown.mode {
        Mode::Duel => "duel",
        Mode::Pilot => "pilot",
        Mode::Watch => "watch",
        Mode::Arena if shown.people.contains(&true) => "arena",
        Mode::Arena => "arena-watch",
    };
    if live && shown.verdict.is_none() {
        hints.show(&mut ui, topic, shown.field.round, &mut levers.settings);
    }

    let stage = ui.available_rect_before_wrap();

    canvas.leave_for_stage(
        &ui,
        stage.with_min_y(stage.min.y + tray::depth(shown) + arena::crowding(stage, shown)),
        uncovered,
    );
    log.filter(|_| shown.is_duel()).inspect(|&panel| canvas.hide_under(panel));
    bars::show(&ui, stage, shown);
    *levers.lit = Lit::default();
    match &shown.verdict {
        Some(verdict) => {
            ending::show_banner(&ui, stage, &view, verdict, levers.settings.reduced_motion)
        }
        None if shown.mode == Mode::Arena => {
            *levers.lit =
                arena::show_overlay(&ui, stage, shown, &framing, levers.playback.prompt(), pointed);
        }
        None => tray::show(&ui, stage, shown, levers.playback.prompt().is_some(), log_open),
    }
    stage_text::show(&ui, stage, shown, &framing, &puppets);
    if !live || shown.verdict.is_some() {
        show_provenance(&ui, stage, &view);
    }
}

/// The seed, and a warning on a replay that has been tampered with.
fn show_provenance(ui: &Ui, stage: Rect, view: &View) {
    // Wherever the fighters, the dice and the verdict leave room.
    let floor = match view.shown.verdict {
        _ if view.shown.is_duel() => ui.ctx().viewport_rect().max.y - 144.0,
        _ if stage.width() < 1000.0 => stage.max.y - 4.0,
        Some(_) if stage.width() < 1150.0 => stage.min.y + 270.0,
        Some(_) => stage.min.y + 134.0,
        None => stage.min.y + 204.0,
    };
    let chip =
        Align2::LEFT_BOTTOM.anchor_size(pos2(stage.min.x + theme::GAP, floor), vec2(210.0, 36.0));
    show_seed(ui, stage, chip, view.on_show.replay.seed, view.coach.disagreement());
}

fn show_seed(ui: &Ui, stage: Rect, chip: Rect, seed: Seed, disagreement: Option<&Disagreement>) {
    seed::show_copy_button(ui, chip, "Copy the seed", seed);
    if let Some(disagreement) = disagreement {
        let warning = format!(
            "Altered: round {} does not agree with the rules and the seed.",
            disagreement.round.max(1)
        );
        let words = Lettering::fitted(
            ui.painter(),
            &warning,
            theme::bold(16.0),
            palette::INK,
            stage.max.x - chip.max.x - 48.0,
        );
        let sign = Align2::LEFT_CENTER.anchor_size(
            chip.right_center() + vec2(theme::GAP, 0.0),
            vec2(words.size().x + 24.0, 30.0),
        );
        ui.painter().rect(sign, theme::RADIUS, palette::GOLD, theme::OUTLINE, StrokeKind::Outside);
        words.paint(ui.painter(), sign.center(), Align2::CENTER_CENTER);
    }
}

fn show_controls(
    ui: &Ui,
    view: &View,
    stage_centre: f32,
    log_open: bool,
    levers: &mut Levers,
) -> arena::Pointed {
    let (shown, mode, live, coached) =
        (&*view.shown, view.shown.mode, view.on_show.live, levers.settings.coach);
    let mut rect = ui.max_rect().shrink(theme::GAP);
    if mode != Mode::Duel {
        ui.painter().hline(ui.max_rect().x_range(), ui.max_rect().min.y + 1.5, theme::OUTLINE);
    }
    let range_strip = shown.is_robowar().then(|| cut_top(&mut rect, range_strip::HEIGHT, 10.0));
    let side = cut_right(&mut rect, TOOLBAR_WIDTH, theme::GAP);
    let strip_end = if shown.is_estimated { rect.max.x } else { side.max.x };
    let arena_strip = (mode == Mode::Arena)
        .then(|| cut_top(&mut rect, arena::STRIP_HEIGHT, 10.0).with_max_x(strip_end));
    let orders = rect;
    // Under the middle of the stage, as far as the toolbar allows.
    let centred = |width: f32| {
        let width = width.min(orders.width());
        let left = (stage_centre - width / 2.0).min(orders.max.x - width).max(orders.min.x);
        Rect::from_x_y_ranges(left..=left + width, orders.y_range())
    };
    let seat =
        levers.playback.prompt().or(FighterId::BOTH.into_iter().find(|&who| shown.people[who]));
    let hint =
        seat.filter(|_| coached).and_then(|who| arena::advice::hint(shown, &view.coach, who));
    let mut pointed = None;
    match (mode, seat) {
        _ if !live => viewer::show(ui, orders, shown, &view.on_show.replay, &view.coach, levers),
        _ if shown
            .verdict
            .as_ref()
            .is_some_and(|verdict| verdict.age < ending::SECONDS_BEFORE_ASKING) => {}
        _ if shown.verdict.is_some() => ending::ask_again(
            ui,
            if mode == Mode::Duel { centred(720.0) } else { orders },
            mode,
            &view.coach,
            levers,
        ),
        (Mode::Duel, _) => duel_cards::show(
            ui,
            centred(650.0),
            shown,
            coached.then_some(&*view.coach),
            &mut levers.playback,
        ),
        (_, None) => robot_orders::show_transport(ui, centred(380.0), &mut levers.playback),
        (Mode::Arena, Some(who)) => {
            pointed = arena::show_cards(ui, orders, shown, who, hint, &mut levers.playback)
        }
        _ => robot_orders::show_cards(ui, centred(800.0), shown, coached, &mut levers.playback),
    }
    if let Some(strip) = range_strip {
        range_strip::show(
            ui,
            strip,
            shown,
            live && mode == Mode::Pilot,
            coached,
            &mut levers.playback,
        );
    }
    if let Some(strip) = arena_strip {
        pointed = arena::show_strip(ui, strip, shown, &levers.lit, hint, &mut levers.playback)
            .or(pointed);
    }
    let (above, tools) = side.split_top_bottom_at_y(side.max.y - 64.0);
    if shown.is_duel() || shown.is_estimated {
        let reading = if shown.is_duel() { gauge::of_duel } else { arena::advice::reading }(
            shown,
            &view.coach,
        );
        gauge::show(
            ui,
            above.with_max_y(above.max.y - 6.0),
            shown,
            &view.coach,
            reading,
            &mut levers.settings.coach,
        );
    }
    let exit = match shown.verdict {
        _ if !live => Exit::LeaveReplay,
        Some(_) => Exit::Rewatch(Recording::Battle(view.on_show.replay.clone())),
        None => Exit::Pause,
    };
    toolbar::show(ui, tools, exit, log_open, levers);
    pointed
}
