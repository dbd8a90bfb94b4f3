//! A few hints on a first visit to each mode, on a bar of their own that covers nothing.

use std::{collections::HashMap, sync::LazyLock};

use bevy_egui::egui::{Align2, Frame, Key, Panel, Rect, StrokeKind, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{
    theme,
    widgets::{Button, Lettering, cut_left},
};
use crate::{content, shell::palette, store::Settings};

static HINTS: LazyLock<HashMap<String, Vec<String>>> =
    LazyLock::new(|| content::embedded(include_str!("../../assets/hints.toml")));

/// How far the player has clicked through each topic.
#[derive(Default)]
pub struct Hints(HashMap<&'static str, usize>);

impl Hints {
    /// `progress` is how many hints play itself has moved past.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        topic: &'static str,
        progress: usize,
        settings: &mut Settings,
    ) {
        if settings.hints_done.contains(topic) {
            return;
        }
        let (hints, index) = (&HINTS[topic], self.0.entry(topic).or_default());
        *index = progress.max(*index);
        if let Some(hint) = hints.get(*index) {
            let panel =
                Panel::bottom("hint").exact_size(62.0).resizable(false).show_separator_line(false);
            panel
                .frame(Frame::new())
                .show(ui, |ui| *index += show_hint(ui, hint, hints.len() - *index));
        }
        if *index >= hints.len() {
            self.0.remove(topic);
            settings.hints_done.insert(topic.into());
        }
    }
}

/// How many of the hints that are `left` the player put away.
fn show_hint(ui: &Ui, hint: &str, left: usize) -> usize {
    let (painter, room) = (ui.painter(), ui.max_rect());
    let bar = Rect::from_center_size(
        room.center() - vec2(0.0, 3.0),
        vec2((room.width() - 30.0).min(980.0), 46.0),
    );
    painter.rect(bar, theme::RADIUS, palette::BLUE.light, theme::OUTLINE, StrokeKind::Outside);
    let mut rest = bar.shrink(4.0);
    painter.text(
        cut_left(&mut rest, 36.0, 0.0).center(),
        Align2::CENTER_CENTER,
        icon::LIGHTBULB,
        theme::icons(24.0),
        palette::INK,
    );
    let width = rest.width() - 206.0;
    let words = cut_left(&mut rest, width, 6.0);
    Lettering::wrapped(painter, hint, theme::bold(15.0), palette::INK, words.width()).paint(
        painter,
        words.center(),
        Align2::CENTER_CENTER,
    );
    let next = Button::new(if left > 1 { "Next" } else { "Got it" })
        .named("Next hint")
        .key(Key::H)
        .show(ui, cut_left(&mut rest, 112.0, 4.0));
    let hidden = Button::new("Hide").named("Hide these hints").show(ui, rest);
    if hidden { left } else { usize::from(next) }
}
