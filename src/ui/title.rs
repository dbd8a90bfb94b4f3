//! The title screen.

use std::sync::Arc;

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
    rules::Ruleset,
    shell::{Overlay, Overlays, Screen, Session, Transition, palette},
    stage::art::{Look, Sheet},
};

const LOGO_WIDTH: f32 = 600.0;
const MENU_HEIGHT: f32 = 386.0;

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
    let menu_top = (top + 330.0).min(screen.max.y - MENU_HEIGHT - 14.0);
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
    let [question, duel, arena, robowar, extras, rest] =
        rows(menu, [44.0, 72.0, 72.0, 72.0, 44.0, 44.0], 7.5);
    outlined(
        ui.painter(),
        question.center(),
        Align2::CENTER_CENTER,
        content::QUESTION,
        theme::display(32.0),
        palette::CREAM,
    );
    let head = |sheet: Sheet| Picture::of(ui.ctx(), sheet, "head", &Look::default(), 76.0);
    let subtitle = if session.usual_duel == content::classic_duel() {
        "Vanquish the Mugwump with dice"
    } else {
        "By your house rules"
    };
    let fight = Button::new("The Duel").featuring(head(Sheet::Warrior), subtitle);
    if fight.key(Key::Y).main().show(&ui, duel) {
        let duel = Arc::clone(&session.usual_duel);
        session.fight_duel(duel, &mut transition);
    }
    let enter = Button::new("The Arena")
        .featuring(head(Sheet::Mugwump), "Knight, beast or robot: outwit your foe");
    if enter.key(Key::A).finish(Finish::PARCHMENT).show(&ui, arena) {
        session.open_workshop(Ruleset::Arena, &mut transition);
    }
    let build = Button::new("ROBOWAR")
        .featuring(head(Sheet::LeftRobot), "Build robots, then watch or pilot");
    if build.key(Key::R).finish(Finish::TEAL).show(&ui, robowar) {
        session.open_workshop(Ruleset::Classic, &mut transition);
    }
    let [history, tournament, house_rules] =
        columns(extras.expand2(vec2(30.0, 0.0)), [0.8, 1.1, 1.1], 6.0);
    let [seed, rulebook, settings, quit] =
        columns(rest.expand2(vec2(30.0, 0.0)), [0.8, 1.15, 1.1, 0.9], 6.0);
    let dialogs = [
        ("History", icon::FILM_STRIP, history, Overlay::History),
        ("Tournament", icon::TROPHY, tournament, Overlay::Tournament),
        ("House rules", icon::SLIDERS, house_rules, Overlay::HouseRules),
        ("Seed", icon::DICE_FIVE, seed, Overlay::Seed),
        ("Rulebook", icon::BOOK_OPEN, rulebook, Overlay::Rulebook),
        ("Settings", icon::GEAR, settings, Overlay::Settings),
    ];
    for (name, icon, rect, overlay) in dialogs {
        if Button::new(name).icon(icon).show(&ui, rect) {
            overlays.push(overlay);
        }
    }
    if Button::new("Quit").key(Key::N).show(&ui, quit) {
        exit.write(AppExit::Success);
    }
}
