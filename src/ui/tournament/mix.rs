//! The equilibrium: each entrant's share.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::{
    analysis::tournament::Results,
    brains::Robot,
    content::percent,
    shell::palette,
    ui::{
        theme,
        widgets::{Lettering, cut_right, cut_top, write},
    },
};

const ROW: f32 = 34.0;

pub fn show(ui: &Ui, mut rect: Rect, entrants: &[Robot], results: &Results) {
    let painter = ui.painter();
    let about = Lettering::flush_left(
        painter,
        "Even the winner has bad matches. But pick at random by these shares, and nobody beats you on average. They are gold in the ranking.",
        theme::text(14.0),
        palette::MIST,
        rect.width(),
    );
    about.paint(painter, cut_top(&mut rect, about.size().y, 8.0).min, Align2::LEFT_TOP);

    let mut mix: Vec<(&Robot, f64)> = entrants
        .iter()
        .zip(results.equilibrium.iter().copied())
        .filter(|&(_, share)| share > 0.0)
        .collect();
    mix.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (shown, rest) = mix.split_at(mix.len().min(((rect.height() - 20.0) / ROW) as usize));
    for &(robot, share) in shown {
        let mut row = cut_top(&mut rect, ROW, 0.0);
        let mut words = cut_top(&mut row, 19.0, 1.0);
        write(
            painter,
            cut_right(&mut words, 52.0, 4.0),
            Align2::RIGHT_CENTER,
            &percent(share),
            theme::bold(15.0),
            palette::GOLD,
        );
        write(
            painter,
            words,
            Align2::LEFT_CENTER,
            &robot.label(),
            theme::bold(15.0),
            palette::CREAM,
        );
        let bar = Rect::from_min_size(
            row.min,
            vec2((row.width() * (share / mix[0].1) as f32).max(2.0), 8.0),
        );
        painter.rect_filled(bar, 3, palette::GOLD);
    }
    if !rest.is_empty() {
        let words = format!(
            "{} more: {} together",
            rest.len(),
            percent(rest.iter().map(|(_, share)| share).sum())
        );
        write(painter, rect, Align2::LEFT_TOP, &words, theme::text(14.0), palette::MIST);
    }
}
