//! The equilibrium: each entrant's share.

use crate::{analysis::tournament::Results, brains::Robot, content::percent, widgets::prelude::*};

const MOST_SHOWN: usize = 11;

pub fn show(ui: &mut Ui, entrants: &[Robot], results: &Results) {
    subheading(ui, "Equilibrium", "");
    Text::remark("Even the winner has bad matches. But pick at random by these shares, and nobody beats you on average. They are gold in the ranking.").show(ui);
    let mut mix: Vec<(&Robot, f64)> = entrants
        .iter()
        .zip(results.equilibrium.iter().copied())
        .filter(|&(_, share)| share > 0.0)
        .collect();
    mix.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (shown, rest) = mix.split_at(mix.len().min(MOST_SHOWN));
    ui.spacing_mut().item_spacing.y = 4.0;
    for &(robot, share) in shown {
        row(ui, |row| {
            Text::bold(robot.label(), Size::Small).one_line().show(&mut row.grow(1.0));
            Text::bold(percent(share), Size::Small).gold().show(&mut row.fit());
        });
        let bar = space(ui, 8.0);
        ui.painter().rect_filled(
            bar.with_max_x(bar.min.x + (bar.width() * (share / mix[0].1) as f32).max(2.0)),
            3,
            palette::GOLD,
        );
    }
    if !rest.is_empty() {
        Text::remark(format!(
            "{} more: {} together",
            rest.len(),
            percent(rest.iter().map(|(_, share)| share).sum())
        ))
        .show(ui);
    }
}
