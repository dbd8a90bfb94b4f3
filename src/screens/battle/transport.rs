//! Play, pause and step, for a battle that is only watched.

use crate::{
    replay::Record,
    stage::{BattleView, Pace, Playback},
    widgets::prelude::*,
};

/// A replay's.
pub fn show_transport<R: Record>(ui: &mut Ui, view: &BattleView<R>, playback: &mut Playback<R>) {
    let (round, is_over) = (view.round(), view.verdict.is_some());
    let (icon, caption, pace) = match playback.pace {
        _ if is_over => (icon::ARROW_COUNTER_CLOCKWISE, "Again", Pace::Play),
        Pace::Play => (icon::PAUSE, "Pause", Pace::Hold),
        Pace::Hold | Pace::Step => (icon::PLAY, "Play", Pace::Play),
    };
    let back = Button::stacked(icon::SKIP_BACK, "Back one round", "Prev").enabled(round > 0);
    let play = Button::stacked(icon, "Play or pause", caption).finish(Finish::GOLD);
    let next = Button::stacked(icon::SKIP_FORWARD, "On one round", "Next").enabled(!is_over);
    let buttons = [
        (back, Pace::Hold, round.checked_sub(1)),
        (play, pace, is_over.then_some(0)),
        // Finishes the round in progress, so that each press counts.
        (next, Pace::Step, Some(round)),
    ];
    row(ui, |row| {
        for ((button, pace, round), key) in buttons.into_iter().zip(DIGITS) {
            if button.key(key).show(&mut row.grow(1.0)) {
                playback.pace = pace;
                round.inspect(|&round| playback.seek(round));
            }
        }
    });
}

/// A live battle's, between two brains.
pub fn show_pause_and_step(ui: &mut Ui, pace: &mut Pace) {
    let (label, icon, toggled) = match pace {
        Pace::Play => ("Pause", icon::PAUSE, Pace::Hold),
        Pace::Hold | Pace::Step => ("Play", icon::PLAY, Pace::Play),
    };
    let buttons = [
        (Button::new(label).named("Play or pause").icon(icon).finish(Finish::GOLD), toggled),
        (Button::new("Step").icon(icon::SKIP_FORWARD), Pace::Step),
    ];
    centred(ui, 380.0, |ui| {
        row(ui, |row| {
            for ((button, chosen), key) in buttons.into_iter().zip(DIGITS) {
                *pace =
                    if button.key(key).large().show(&mut row.grow(1.0)) { chosen } else { *pace };
            }
        })
    });
}
