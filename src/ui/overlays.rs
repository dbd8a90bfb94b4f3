//! The dialogs that lie over a screen.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res, ResMut, State};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Id, Key, Modal, Rect, Ui, vec2},
};
use egui_phosphor::fill as icon;

use super::{
    Layer,
    canvas::Canvas,
    rulebook::Rulebook,
    settings, theme,
    widgets::{Button, rows},
};
use crate::{
    shell::{Mode, Overlay, Overlays, Screen, Session, Transition, palette},
    store::Settings,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_overlay.in_set(Layer::Overlay));
}

fn show_overlay(
    canvas: Canvas,
    screen: Res<State<Screen>>,
    session: Res<Session>,
    mut overlays: ResMut<Overlays>,
    mut transition: ResMut<Transition>,
    mut settings: ResMut<Settings>,
    mut rulebook: Local<Rulebook>,
) {
    let (Some(context), Some(&overlay)) = (canvas.context(), overlays.last()) else {
        rulebook.turn_to(usize::from(**screen != Screen::Title && session.mode != Mode::Duel));
        return;
    };
    let size = match overlay {
        Overlay::Pause => vec2(320.0, 304.0),
        Overlay::Settings => settings::SIZE,
        Overlay::Rulebook => vec2(820.0, 640.0),
    };
    let size = size.min(context.viewport_rect().size() - vec2(64.0, 64.0));
    let dialog = Modal::new(Id::new(("dialog", overlay as u8)))
        .frame(theme::panel())
        .backdrop_color(palette::INK.gamma_multiply(0.7));
    dialog.show(&context, |ui| {
        let (_, rect) = ui.allocate_space(size);
        let closed = match overlay {
            Overlay::Pause => pause_menu(ui, rect, &mut overlays, &mut transition),
            Overlay::Rulebook => rulebook.show(ui, rect),
            Overlay::Settings => settings::show(ui, rect, &mut settings),
        };
        if closed {
            overlays.pop();
        }
    });
}

/// Whether to resume.
fn pause_menu(ui: &Ui, rect: Rect, overlays: &mut Overlays, transition: &mut Transition) -> bool {
    let [heading, resume, rulebook, settings, leave] =
        rows(rect, [44.0, 56.0, 52.0, 52.0, 52.0], theme::GAP);
    ui.painter().text(
        heading.center(),
        Align2::CENTER_CENTER,
        "Paused",
        theme::display(34.0),
        palette::CREAM,
    );
    let resumed = Button::new("Resume").icon(icon::PLAY).key(Key::Escape).main().show(ui, resume);
    if Button::new("Rulebook").icon(icon::BOOK_OPEN).show(ui, rulebook) {
        overlays.push(Overlay::Rulebook);
    }
    if Button::new("Settings").icon(icon::GEAR).show(ui, settings) {
        overlays.push(Overlay::Settings);
    }
    if Button::new("Leave battle").icon(icon::SIGN_OUT).show(ui, leave) {
        transition.go(Screen::Title);
    }
    resumed
}
