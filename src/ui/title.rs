//! The title screen.

use std::sync::Arc;

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Key, Rect, pos2, vec2},
};
use egui_phosphor::fill as icon;

use super::{
    Layer,
    campaign::new_run::progress,
    canvas::Canvas,
    dialog::show_open_button,
    theme,
    widgets::{Button, Finish, Picture, columns, cut_right, outlined, rows},
};
use crate::{
    content,
    rules::Ruleset,
    shell::{
        Adventure, Browse, Notices, Overlay, Overlays, Quit, Screen, Session, Transition, palette,
    },
    stage::art::{Look, Sheet},
};

const LOGO_WIDTH: f32 = 600.0;
const MENU_HEIGHT: f32 = 412.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_title.in_set(Layer::Screen).run_if(in_state(Screen::Title)),
    );
}

fn show_title(
    mut canvas: Canvas,
    mut adventure: ResMut<Adventure>,
    mut session: ResMut<Session>,
    mut transition: ResMut<Transition>,
    mut overlays: ResMut<Overlays>,
    mut notices: ResMut<Notices>,
    (mut browse, mut quit): (MessageWriter<Browse>, MessageWriter<Quit>),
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
    let [question, campaign, duel, lab, others, extras, rest] =
        rows(menu, [40.0, 78.0, 63.0, 63.0, 48.0, 42.0, 42.0], 6.0);
    outlined(
        ui.painter(),
        question.center(),
        Align2::CENTER_CENTER,
        content::QUESTION,
        theme::display(32.0),
        palette::CREAM,
    );
    let head = |sheet: Sheet| Picture::of(ui.ctx(), sheet, "head", &Look::default(), 76.0);
    let [mut campaign, duel, lab, others] = [campaign, duel, lab, others]
        .map(|row| row.expand2(vec2(((screen.width() - 1000.0) / 6.0).clamp(0.0, 30.0), 0.0)));
    let restart = adventure.run().map(|_| cut_right(&mut campaign, 76.0, 6.0));
    let (label, subtitle) = match adventure.run() {
        Some(run) => ("Continue", progress(run)),
        None => ("Save the Kingdom", "Twelve fights, a hand of dice, one Mugwump".to_owned()),
    };
    if Button::new(label)
        .featuring(head(Sheet::Warrior), &subtitle)
        .key(Key::K)
        .main()
        .show(&ui, campaign)
        && !transition.is_leaving()
        && adventure.take_over(&mut notices)
    {
        match adventure.run() {
            Some(_) if restart.is_some() => adventure.resume(&mut transition),
            _ => overlays.push(Overlay::NewRun),
        }
    }
    let again = Button::stacked(icon::ARROW_COUNTER_CLOCKWISE, "New run", "New run");
    if restart.is_some_and(|rect| again.show(&ui, rect))
        && !transition.is_leaving()
        && adventure.take_over(&mut notices)
    {
        overlays.push(Overlay::NewRun);
    }

    let subtitle = if session.usual_duel == content::classic_duel() {
        "The classic: vanquish the Mugwump with dice"
    } else {
        "By your house rules"
    };
    let fight = Button::new("The Duel").featuring(head(Sheet::Mugwump), subtitle);
    if fight.key(Key::Y).finish(Finish::PARCHMENT).show(&ui, duel) {
        let duel = Arc::clone(&session.usual_duel);
        session.fight_duel(duel, &mut transition);
    }
    let program = Button::new("Program a robot")
        .featuring(head(Sheet::RightRobot), "Write ten lines, and watch them fight");
    if program.key(Key::P).finish(Finish::PARCHMENT).show(&ui, lab) {
        transition.go(Screen::Lab);
    }
    let workshops = [
        ("The Arena", icon::SWORD, Key::A, Ruleset::Arena),
        ("ROBOWAR", icon::ROBOT, Key::R, Ruleset::Classic),
    ];
    for ((name, icon, key, ruleset), rect) in
        workshops.into_iter().zip(columns(others, [1.0; 2], 6.0))
    {
        if Button::new(name).icon(icon).key(key).finish(Finish::PARCHMENT).show(&ui, rect) {
            session.open_workshop(ruleset, &mut transition);
        }
    }

    let [[history, tournament, house_rules, open], [seed, rulebook, settings, leave]] =
        [extras, rest]
            .map(|row| columns(row.expand2(vec2(75.0, 0.0)), [0.85, 1.15, 1.15, 0.85], 6.0));
    let mut offer = |dialogs: [(&str, &str, Rect, Overlay); 3]| {
        for (name, icon, rect, overlay) in dialogs {
            if Button::new(name).icon(icon).show(&ui, rect) {
                overlays.push(overlay);
            }
        }
    };
    offer([
        ("History", icon::FILM_STRIP, history, Overlay::History),
        ("Tournament", icon::TROPHY, tournament, Overlay::Tournament),
        ("House rules", icon::SLIDERS, house_rules, Overlay::HouseRules),
    ]);
    show_open_button(&ui, open, Browse::Anything, &mut browse);
    offer([
        ("Seed", icon::DICE_FIVE, seed, Overlay::Seed),
        ("Rulebook", icon::BOOK_OPEN, rulebook, Overlay::Rulebook),
        ("Settings", icon::GEAR, settings, Overlay::Settings),
    ]);
    if Button::new("Quit").key(Key::N).show(&ui, leave) {
        quit.write(Quit);
    }
}
