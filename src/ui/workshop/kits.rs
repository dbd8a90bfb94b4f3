//! Both Arena fighters' hit points and actions, as their builds make them.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::{
    content::{self, action_rule, action_tag, span_text},
    rules::FighterId,
    shell::{Session, palette},
    ui::{
        theme,
        widgets::{Control, Picture, columns, cut_left, cut_right, cut_top, rows, write},
    },
};

pub fn show(ui: &Ui, rect: Rect, session: &Session) {
    let (painter, arena) = (ui.painter(), content::arena(session.bodies()));
    for (who, mut side) in FighterId::BOTH.into_iter().zip(columns(rect, [1.0; 2], 6.0)) {
        painter.rect_filled(side, theme::RADIUS, palette::INK);
        let (stats, livery) =
            (session.robots()[who].stats, palette::liveries(session.bodies())[who]);
        side = side.shrink2(vec2(8.0, 6.0));
        write(
            painter,
            cut_top(&mut side, 24.0, 2.0),
            Align2::CENTER_CENTER,
            &format!("{} hit points", arena.hit_points(stats)),
            theme::bold(16.0),
            livery.light,
        );
        let height = side.height() / arena.kits[who].actions.len() as f32;
        for action in &arena.kits[who].actions {
            let mut row = cut_top(&mut side, height, 0.0);
            let control =
                Control::new(ui, row, &format!("{} on the {who}", action.name), None, true);
            control.paint_focus(painter, row);
            control.explain(action_rule(&arena, action, stats));
            Picture::emblem(ui.ctx(), action.id, 38.0).paint(
                painter,
                cut_left(&mut row, 34.0, 6.0).center(),
                34.0,
                0.0,
                palette::WHITE,
            );
            let [mut upper, lower] =
                rows(row.shrink2(vec2(0.0, 3.0)), [height / 2.0 - 3.0; 2], 0.0);
            write(
                painter,
                cut_right(&mut upper, 46.0, 2.0),
                Align2::RIGHT_CENTER,
                &span_text(action, stats),
                theme::bold(15.0),
                palette::GOLD,
            );
            write(
                painter,
                upper,
                Align2::LEFT_CENTER,
                &action.name,
                theme::bold(15.0),
                palette::CREAM,
            );
            write(
                painter,
                lower,
                Align2::LEFT_CENTER,
                &action_tag(action, stats),
                theme::text(13.0),
                palette::MIST,
            );
        }
    }
}
