//! A value between a pair of buttons.

use bevy_egui::egui::{Rect, Ui};

use super::{Button, cut_left};

pub struct Stepper {
    /// For the button that steps down and the one that steps up.
    icons: [&'static str; 2],
    names: [String; 2],
    enabled: [bool; 2],
}

impl Stepper {
    /// Steps a number down or up, where that is `enabled`.
    pub fn counting(what: &str, enabled: [bool; 2]) -> Self {
        Self {
            icons: ["−", "+"], names: [format!("Less {what}"), format!("More {what}")], enabled
        }
    }

    /// Steps round a list of choices.
    pub fn cycling(what: &str) -> Self {
        let icons = [egui_phosphor::fill::CARET_LEFT, egui_phosphor::fill::CARET_RIGHT];
        Self {
            icons,
            names: [format!("Previous {what}"), format!("Next {what}")],
            enabled: [true; 2],
        }
    }

    /// Returns -1, 0 or 1, and the space between the buttons for the caller to fill.
    pub fn show(self, ui: &Ui, mut rect: Rect) -> (i32, Rect) {
        let side = rect.height().min(40.0);
        let down = cut_left(&mut rect, side, 6.0);
        let (middle, up) = rect.split_left_right_at_x(rect.max.x - side);
        let press = |index: usize, rect: Rect| {
            Button::icon_only(self.icons[index], &self.names[index])
                .enabled(self.enabled[index])
                .show(ui, rect)
        };
        (
            -i32::from(press(0, down)) + i32::from(press(1, up)),
            middle.with_max_x(middle.max.x - 6.0),
        )
    }
}

/// The index `step` places on in a list of `count`, wrapping round.
pub fn cycle(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}
