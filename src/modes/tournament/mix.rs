//! The equilibrium: each entrant's share.

use crate::{content::percent, store::contest::Contest, widgets::prelude::*};

const MOST_SHOWN: usize = 11;

pub fn show(ui: &mut Ui, contest: &Contest) {
    subheading(ui, "Equilibrium", "");
    Text::remark("Even the winner has bad matches. But pick at random by these shares, and nobody beats you on average. They are gold in the ranking.").show(ui);
    let shares = contest.results.equilibrium.iter().copied().enumerate();
    let mut mix: Vec<(usize, f64)> = shares.filter(|&(_, share)| share > 0.0).collect();
    mix.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (shown, rest) = mix.split_at(mix.len().min(MOST_SHOWN));
    ui.spacing_mut().item_spacing.y = 4.0;
    for &(entrant, share) in shown {
        row(ui, |row| {
            Text::label(contest.name(entrant)).one_line().show(&mut row.grow(1.0));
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
