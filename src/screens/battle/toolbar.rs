//! Speed, the log, and a way out.

use crate::{store::Speed, widgets::prelude::*};

#[derive(Clone, Copy)]
pub enum LastTool {
    Pause,
    Rewatch,
    Leave,
    BackToCode,
}

/// Whether the log's button was pressed, and the `last`.
pub fn show(ui: &mut Ui, speed: &mut Speed, is_log_open: bool, last: LastTool) -> (bool, bool) {
    let escape = |icon: &'static str, name: &'static str, caption: &'static str| {
        Button::stacked(icon, name, caption).key(Key::Escape)
    };
    let last = match last {
        LastTool::Pause => escape(icon::LIST, "Pause or leave the battle", "Menu"),
        LastTool::Rewatch => Button::stacked(icon::FILM_STRIP, "Watch the replay", "Replay"),
        LastTool::Leave => escape(icon::SIGN_OUT, "Leave the replay", "Leave"),
        LastTool::BackToCode => escape(icon::CODE, "Back to the code", "Code").finish(Finish::TEAL),
    };
    row(ui, |row| {
        show_speed(&mut row.grow(1.0), speed);
        let log = Button::stacked(icon::SCROLL, "Show or hide the log", "Log").key(Key::L);
        let toggled = log.toggled(is_log_open, Finish::PARCHMENT).show(&mut row.grow(1.0));
        (toggled, last.show(&mut row.grow(1.0)))
    })
}

pub fn show_speed(ui: &mut Ui, speed: &mut Speed) {
    if Button::stacked(icon::GAUGE, "Animation speed", speed.name()).key(Key::S).show(ui) {
        *speed = Speed::ALL[cycle(*speed as usize, 1, Speed::ALL.len())];
    }
}
