//! The coach's chance to win, which is also its switch.

use bevy_egui::egui::{Align2, Key, Rect, Stroke, Ui, pos2, vec2};
use egui_phosphor::fill as icon;

use crate::{
    content::{chance_to_win, percent},
    shell::{Coach, palette},
    stage::Shown,
    ui::{
        theme,
        widgets::{Button, Control, Finish, Lettering, key_cap, rows},
    },
};

const NAME: &str = "Coach";

pub fn show(ui: &Ui, rect: Rect, shown: &Shown, coach: &Coach, on: &mut bool) {
    if !*on {
        let button = Button::new("Show coach").named(NAME).icon(icon::GRADUATION_CAP).key(Key::C);
        return *on ^= button.show(ui, rect.with_min_y(rect.max.y - 42.0));
    }
    let (painter, control) = (ui.painter(), Control::new(ui, rect, NAME, Some(Key::C), true));
    let face = Finish::QUIET.paint(painter, rect, &control).shrink2(vec2(12.0, 5.0));
    let [heading, figure, bar] = rows(face, [17.0, face.height() - 31.0, 12.0], 1.0);
    key_cap(painter, heading.right_top() + vec2(4.0, 2.0), Align2::RIGHT_TOP, Key::C);
    let write = |rect: Rect, text: &str, font, colour| {
        Lettering::fitted(painter, text, font, colour, rect.width() - 26.0).paint(
            painter,
            rect.left_center(),
            Align2::LEFT_CENTER,
        );
    };

    *on ^= control.activated;
    if let Some(review) = coach.review().filter(|_| shown.verdict.is_some()) {
        let lines = ["Start", "Luck", "Choices"].into_iter().zip(review.sum_text());
        for ((what, value), row) in lines.zip(rows(face, [face.height() / 3.0; 3], 0.0)) {
            write(row, what, theme::bold(15.0), palette::MIST);
            painter.text(
                row.right_center() - vec2(32.0, 0.0),
                Align2::RIGHT_CENTER,
                value,
                theme::display(17.0),
                palette::CREAM,
            );
        }
        return control
            .explain("In points of chance to win. The review has the whole story.".into());
    }

    write(heading, "Coach: chance to win", theme::bold(14.0), palette::MIST);
    let situation = shown.situation;
    let chance = coach.odds().filter(|_| situation.has_begun()).map(|odds| odds.chance(situation));
    let text =
        chance.map_or("?".into(), if situation.is_decided() { percent } else { chance_to_win });
    write(figure, &text, theme::display(26.0), palette::CREAM);
    painter.rect_filled(bar, 5, if chance.is_some() { palette::PLUM.main } else { palette::INK });
    if let Some(chance) = chance {
        let x = bar.min.x
            + bar.width()
                * ui.ctx().animate_value_with_time(
                    control.response.id.with("chance"),
                    chance as f32,
                    0.25,
                );
        painter.rect_filled(bar.with_max_x(x), 5, palette::BLUE.light);
        painter.line_segment(
            [pos2(x, bar.min.y - 2.0), pos2(x, bar.max.y + 2.0)],
            Stroke::new(3.0, palette::WHITE),
        );
    }
    control.explain("The exact chance from here with perfect play: every way that the duel can go, weighed by its dice. Press to turn the coach off.".into());
}
