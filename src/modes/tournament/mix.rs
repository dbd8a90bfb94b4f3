//! The equilibrium: each entrant's share.

use crate::{analysis::tournament::Results, brains::Robot, content::percent, widgets::prelude::*};

const MOST_SHOWN: usize = 11;

pub fn show(ui: &mut Ui, entrants: &[Robot], results: &Results) {
    subheading(ui, "Equilibrium", "");
    Text::remark("Even the winner has bad matches. But pick at random by these shares, and nobody beats you on average. They are gold in the ranking.").show(ui);
    let shares = entrants.iter().zip(results.equilibrium.iter().copied());
    let mut mix: Vec<(&Robot, f64)> = shares.filter(|&(_, share)| share > 0.0).collect();
    mix.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (shown, rest) = mix.split_at(mix.len().min(MOST_SHOWN));
    ui.spacing_mut().item_spacing.y = 4.0;
    for &(robot, share) in shown {
        row(ui, |row| {
            Text::label(robot.label()).one_line().show(&mut row.grow(1.0));
            Text::label(percent(share)).gold().show(&mut row.fit());
        });
        let bar = space(ui, 8.0);
        let length = (bar.width() * (share / mix[0].1) as f32).max(2.0);
        ui.painter().rect_filled(bar.with_max_x(bar.min.x + length), 3, palette::GOLD);
    }
    if !rest.is_empty() {
        let together = percent(rest.iter().map(|(_, share)| share).sum());
        Text::remark(format!("{} more: {together} together", rest.len())).show(ui);
    }
}
