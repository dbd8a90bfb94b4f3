//! A few hints on a first visit to each mode, on a bar of their own that covers nothing.

use std::{collections::HashMap, sync::LazyLock};

use bevy_egui::egui::{Key, Rect, Ui};

use super::{Button, centred, dock, icon, reworded, sign};
use crate::{app::palette, content, store::Settings};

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
    /// At the foot of `room`. A new `round` moves on from a hint that has been read.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        room: &mut Rect,
        topic: &'static str,
        round: u32,
        settings: &mut Settings,
    ) {
        if settings.hints_done.contains(topic) {
            return;
        }
        let (hints, now) = (&HINTS[topic], ui.input(|input| input.time));
        let place = self.0.entry(topic).or_insert(Place { index: 0, round, since: now });
        let outlived = round > place.round && now - place.since > READING_SECONDS;
        let bar = |ui: &mut Ui| show_hint(ui, &hints[place.index], hints.len() - place.index);
        let put_away =
            dock(ui, room, "hint", false, |ui| centred(ui, 980.0, bar)).max(outlived.into());
        let since = if put_away > 0 || round < place.round { now } else { place.since };
        *place = Place { index: place.index + put_away, round, since };
        if place.index >= hints.len() {
            self.0.remove(topic);
            settings.hints_done.insert(topic.into());
        }
    }
}

/// How many of the hints that are `left` the player put away.
fn show_hint(ui: &mut Ui, hint: &str, left: usize) -> usize {
    sign(ui, palette::BLUE.light, icon::LIGHTBULB, &reworded(ui, hint), |row| {
        let next =
            Button::new(if left > 1 { "Next" } else { "Got it" }).named("Next hint").key(Key::H);
        let next = next.show(&mut row.fit());
        let hidden = Button::new("Hide").named("Hide these hints").show(&mut row.fit());
        if hidden { left } else { usize::from(next) }
    })
}
