//! The coach's chance to win, which is also its switch.

use bevy_egui::egui::{Align2, Key, Rect, Stroke, Ui, pos2, vec2};
use egui_phosphor::fill as icon;

use crate::{
    content::{chance_to_win, percent},
    rules::{FighterId, duel::Duel},
    shell::{Coach, palette},
    stage::Shown,
    ui::{
        theme,
        widgets::{Button, Control, Finish, key_cap, rows, write},
    },
};

const NAME: &str = "Coach";

pub struct Reading {
    pub heading: String,
    pub figure: String,
    /// Beside the figure.
    pub remark: String,
    /// Whose chance it is.
    pub side: FighterId,
    pub chance: Option<f64>,
    pub explanation: String,
}

pub fn of_duel(shown: &Shown, coach: &Coach) -> Reading {
    let situation = shown.situation;
    let chance = coach.odds().filter(|_| situation.has_begun()).map(|odds| odds.chance(situation));
    Reading {
        heading: "Coach: chance to win".into(),
        figure: chance.map_or("?".into(), if situation.is_decided() { percent } else { chance_to_win }),
        remark: String::new(),
        side: Duel::WARRIOR,
        chance,
        explanation: "The exact chance from here with perfect play: every way that the duel can go, weighed by its dice.".into(),
    }
}

pub fn show(ui: &Ui, rect: Rect, shown: &Shown, coach: &Coach, reading: Reading, on: &mut bool) {
    if !*on {
        let button = Button::new("Show coach").named(NAME).icon(icon::GRADUATION_CAP).key(Key::C);
        return *on ^= button.show(ui, rect.with_min_y(rect.max.y - 42.0));
    }
    let (painter, control) = (ui.painter(), Control::new(ui, rect, NAME, Some(Key::C), true));
    let face = Finish::QUIET.paint(painter, rect, &control).shrink2(vec2(12.0, 5.0));
    let [heading, figure, bar] = rows(face, [17.0, face.height() - 31.0, 12.0], 1.0);
    let clear =
        key_cap(painter, heading.right_top() + vec2(4.0, 2.0), Align2::RIGHT_TOP, Key::C).min.x
            - 6.0;
    *on ^= control.activated;

    if let Some(review) = coach.review().filter(|_| shown.verdict.is_some()) {
        let lines = ["Start", "Luck", "Choices"].into_iter().zip(review.sum_text());
        for ((what, value), row) in
            lines.zip(rows(face.with_max_x(clear), [face.height() / 3.0; 3], 0.0))
        {
            write(painter, row, Align2::LEFT_CENTER, what, theme::bold(15.0), palette::MIST);
            write(painter, row, Align2::RIGHT_CENTER, &value, theme::display(17.0), palette::CREAM);
        }
        return control
            .explain("In points of chance to win. The review has the whole story.".into());
    }

    write(
        painter,
        heading.with_max_x(clear),
        Align2::LEFT_CENTER,
        &reading.heading,
        theme::bold(14.0),
        palette::MIST,
    );
    let taken = write(
        painter,
        figure,
        Align2::LEFT_CENTER,
        &reading.figure,
        theme::display(26.0),
        palette::CREAM,
    );
    write(
        painter,
        figure.with_min_x(taken.max.x + 8.0),
        Align2::RIGHT_CENTER,
        &reading.remark,
        theme::bold(14.0),
        palette::GOLD,
    );
    painter.rect_filled(
        bar,
        5,
        if reading.chance.is_some() { shown.livery(reading.side.foe()).main } else { palette::INK },
    );
    if let Some(chance) = reading.chance {
        let x = bar.min.x
            + bar.width()
                * ui.ctx().animate_value_with_time(
                    control.response.id.with("chance"),
                    chance as f32,
                    0.25,
                );
        painter.rect_filled(bar.with_max_x(x), 5, shown.livery(reading.side).light);
        painter.line_segment(
            [pos2(x, bar.min.y - 2.0), pos2(x, bar.max.y + 2.0)],
            Stroke::new(3.0, palette::WHITE),
        );
    }
    control.explain(format!("{} Press to turn the coach off.", reading.explanation));
}
