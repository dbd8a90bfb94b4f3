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

/// A hint gives way to the next by itself only once there has been time to read it.
const READING_SECONDS: f64 = 9.0;

struct Place {
    index: usize,
    round: u32,
    since: f64,
}

/// How far the player has come in each topic.
#[derive(Default)]
pub struct Hints(HashMap<&'static str, Place>);

impl Hints {
    /// A new `round` moves on from a hint that has been read.
    pub fn show(&mut self, ui: &mut Ui, topic: &'static str, round: u32, settings: &mut Settings) {
        if settings.hints_done.contains(topic) {
            return;
        }
        let (hints, now) = (&HINTS[topic], ui.input(|input| input.time));
        let place = self.0.entry(topic).or_insert(Place { index: 0, round, since: now });
        let outlived = round > place.round && now - place.since > READING_SECONDS;
        let panel =
            Panel::bottom("hint").exact_size(62.0).resizable(false).show_separator_line(false);
        let put_away = panel
            .frame(Frame::new())
            .show(ui, |ui| show_hint(ui, &hints[place.index], hints.len() - place.index))
            .inner
            .max(outlived.into());
        let since = if put_away > 0 || round < place.round { now } else { place.since };
        *place = Place { index: place.index + put_away, round, since };
        if place.index >= hints.len() {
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
