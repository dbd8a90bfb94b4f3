//! A value between a pair of buttons.

use bevy_egui::egui::Ui;

use super::{Button, icon, row};

pub struct Stepper {
    /// For the button that steps down and the one that steps up.
    icons: [&'static str; 2],
    names: [String; 2],
    enabled: [bool; 2],
}

impl Stepper {
    /// Steps a number down or up, where that is `enabled`.
    pub fn counting(what: &str, enabled: [bool; 2]) -> Self {
        let names = [format!("Less {what}"), format!("More {what}")];
        Self { icons: ["−", "+"], names, enabled }
    }

    /// Steps round a list of choices.
    pub fn cycling(what: &str) -> Self {
        let names = [format!("Previous {what}"), format!("Next {what}")];
        Self { icons: [icon::CARET_LEFT, icon::CARET_RIGHT], names, enabled: [true; 2] }
    }

    /// Takes the whole width. Returns -1, 0 or 1.
    pub fn show<T>(self, ui: &mut Ui, value: impl FnOnce(&mut Ui) -> T) -> i32 {
        let button = |index: usize| {
            Button::icon_only(self.icons[index], &self.names[index]).enabled(self.enabled[index])
        };
        row(ui, |row| {
            row.gap = 2.0;
            let down = button(0).show(&mut row.fit());
            value(&mut row.grow(1.0));
            i32::from(button(1).show(&mut row.fit())) - i32::from(down)
        })
    }
}

/// The index `step` places on in a list of `count`, wrapping round.
pub fn cycle(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}
