//! The title screen.

use bevy::prelude::{App, AppExit, IntoScheduleConfigs, MessageWriter, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Key, Rect, pos2, vec2},
};
use egui_phosphor::fill as icon;

use super::{
    Layer,
    canvas::Canvas,
    theme,
    widgets::{Button, Finish, Picture, columns, outlined, rows},
};
use crate::{
    content,
    shell::{Mode, Overlay, Overlays, Screen, Session, Transition, palette},
    stage::art::{Look, Sheet},
};

const LOGO_WIDTH: f32 = 600.0;
const MENU_HEIGHT: f32 = 284.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_title.in_set(Layer::Screen).run_if(in_state(Screen::Title)),
    );
}

fn show_title(
    mut canvas: Canvas,
    mut session: ResMut<Session>,
    mut transition: ResMut<Transition>,
    mut overlays: ResMut<Overlays>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some(ui) = canvas.root() else { return };
    let screen = ui.max_rect();
    canvas.leave_for_stage(&ui, screen, screen);

    let top = screen.min.y + 0.3 * (screen.height() - 720.0).max(0.0);
    let menu_top = (top + 342.0).min(screen.max.y - MENU_HEIGHT - 24.0);
    let logo_width = ((menu_top - top - 40.0) * 2.3).min(LOGO_WIDTH);
    let logo = Picture::alone(ui.ctx(), Sheet::Logo, "logo", LOGO_WIDTH);
    logo.paint(
        ui.painter(),
        pos2(screen.center().x, (top + menu_top) / 2.0),
        logo_width,
        0.0,
        palette::WHITE,
    );

    let menu =
        Rect::from_min_size(pos2(screen.center().x - 205.0, menu_top), vec2(410.0, MENU_HEIGHT));
    let [question, duel, robowar, rest] = rows(menu, [44.0, 78.0, 78.0, 50.0], theme::GAP);
    outlined(
        ui.painter(),
        question.center(),
        Align2::CENTER_CENTER,
        content::QUESTION,
        theme::display(32.0),
        palette::CREAM,
    );
    let head = |sheet: Sheet| Picture::of(ui.ctx(), sheet, "head", &Look::default(), 76.0);
    let fight =
        Button::new("The Duel").featuring(head(Sheet::Warrior), "Vanquish the Mugwump with dice");
    if fight.key(Key::Y).main().show(&ui, duel) {
        session.mode = Mode::Duel;
        transition.go(Screen::Battle);
    }
    let build = Button::new("ROBOWAR")
        .featuring(head(Sheet::LeftRobot), "Build robots, then watch or pilot");
    if build.key(Key::R).finish(Finish::TEAL).show(&ui, robowar) {
        transition.go(Screen::Workshop);
    }
    let [rulebook, settings, quit] = columns(rest, [1.1, 1.1, 1.0], 8.0);
    if Button::new("Rulebook").icon(icon::BOOK_OPEN).show(&ui, rulebook) {
        overlays.push(Overlay::Rulebook);
    }
    if Button::new("Settings").icon(icon::GEAR).show(&ui, settings) {
        overlays.push(Overlay::Settings);
    }
    if Button::new("Quit").key(Key::N).show(&ui, quit) {
        exit.write(AppExit::Success);
    }
}
