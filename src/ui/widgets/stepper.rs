//! A value between a pair of buttons.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::{Button, cut_left, cut_right};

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
    pub fn show(self, ui: &Ui, rect: Rect) -> (i32, Rect) {
        let [down, middle, up] = Self::parts(rect, 40.0, 6.0);
        (self.press(ui, 0, down) + self.press(ui, 1, up), middle)
    }

    /// Compact, with a control between the buttons, and between them in the focus's order too.
    pub fn show_around(self, ui: &mut Ui, rect: Rect, between: impl FnOnce(&mut Ui, Rect)) -> i32 {
        let [down, middle, up] = Self::parts(rect, 32.0, 2.0);
        let step = self.press(ui, 0, down);
        between(ui, middle.shrink2(vec2(0.0, 3.0)));
        step + self.press(ui, 1, up)
    }

    fn parts(mut rect: Rect, widest: f32, gap: f32) -> [Rect; 3] {
        let side = rect.height().min(widest);
        let (down, up) = (cut_left(&mut rect, side, gap), cut_right(&mut rect, side, gap));
        [down, rect, up]
    }

    fn press(&self, ui: &Ui, index: usize, rect: Rect) -> i32 {
        let button =
            Button::icon_only(self.icons[index], &self.names[index]).enabled(self.enabled[index]);
        [-1, 1][index] * i32::from(button.show(ui, rect))
    }
}

/// The index `step` places on in a list of `count`, wrapping round.
pub fn cycle(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}
