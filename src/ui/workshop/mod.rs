//! The workshop, where both fighters are built.

mod bench;
mod chart;
mod forecast;
mod kits;

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res, ResMut, Update, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Frame, Key, Panel, Rect, Ui, vec2},
};
use egui_phosphor::fill as icon;
use forecast::Forecast;

use super::{
    Layer,
    canvas::Canvas,
    hints::Hints,
    theme,
    widgets::{Button, Finish, columns, cut_top},
};
use crate::{
    rules::{FighterId, Ruleset},
    shell::{Library, Mode, Overlay, Overlays, Screen, Session, Transition},
    store::Settings,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Forecast>()
        .add_systems(Update, forecast::refresh.run_if(in_state(Screen::Workshop)))
        .add_systems(
            EguiPrimaryContextPass,
            show_workshop.in_set(Layer::Screen).run_if(in_state(Screen::Workshop)),
        );
}

fn show_workshop(
    mut canvas: Canvas,
    (forecast, library): (Res<Forecast>, Res<Library>),
    mut session: ResMut<Session>,
    mut transition: ResMut<Transition>,
    mut overlays: ResMut<Overlays>,
    mut settings: ResMut<Settings>,
    mut hints: Local<Hints>,
) {
    let Some(mut ui) = canvas.root() else { return };

    let panel =
        Panel::bottom("benches").exact_size(316.0).resizable(false).show_separator_line(false);
    panel.frame(Frame::new()).show(&mut ui, |ui| {
        let whole = ui.max_rect();
        ui.painter().hline(whole.x_range(), whole.min.y + 1.5, theme::OUTLINE);
        let rect =
            Rect::from_center_size(whole.center(), vec2(whole.width().min(1400.0), whole.height()))
                .shrink(16.0);
        let [left, mut middle, right] = columns(rect, [1.0, 1.25, 1.0], 22.0);
        bench::show(ui, left, FighterId::LEFT, &mut session, &library);
        let height = middle.height() - 72.0;
        let facts = cut_top(&mut middle, height, theme::GAP);
        let mode = match session.ruleset {
            Ruleset::Classic => {
                chart::show(ui, facts, &session, settings.coach);
                choose_mode(ui, middle)
            }
            Ruleset::Arena => {
                kits::show(ui, facts, &session);
                let played = session.contenders.iter().any(|contender| contender.person);
                let start = if played {
                    Button::new("Fight!").icon(icon::SWORD)
                } else {
                    Button::new("Watch").icon(icon::EYE)
                };
                start.named("Fight").key(Key::Num1).main().show(ui, middle).then_some(Mode::Arena)
            }
        };
        if let Some(mode) = mode {
            session.mode = mode;
            transition.go(Screen::Battle);
        }
        bench::show(ui, right, FighterId::RIGHT, &mut session, &library);
    });
    let uncovered = ui.available_rect_before_wrap();
    let topic = if session.ruleset == Ruleset::Arena { "arena-workshop" } else { "workshop" };
    hints.show(&mut ui, topic, 0, &mut settings);
    let stage = ui.available_rect_before_wrap();
    canvas.leave_for_stage(&ui, stage, uncovered);
    forecast.show(&ui, stage, &session);
    let corner =
        |anchor: Align2| anchor.align_size_within_rect(vec2(136.0, 46.0), stage.shrink(theme::GAP));
    if Button::new("Back").key(Key::Escape).show(&ui, corner(Align2::LEFT_TOP)) {
        transition.go(Screen::Title);
    }
    if Button::new("Rulebook").icon(icon::BOOK_OPEN).show(&ui, corner(Align2::RIGHT_TOP)) {
        overlays.push(Overlay::Rulebook);
    }
}

fn choose_mode(ui: &Ui, rect: Rect) -> Option<Mode> {
    let [watch, pilot] = columns(rect, [1.0, 1.15], 8.0);
    let watched = Button::new("Watch").icon(icon::EYE).key(Key::Num1).main().show(ui, watch);
    let piloted = Button::new("Pilot left")
        .icon(icon::JOYSTICK)
        .key(Key::Num2)
        .finish(Finish::PARCHMENT)
        .show(ui, pilot);
    watched.then_some(Mode::Watch).or(piloted.then_some(Mode::Pilot))
}
