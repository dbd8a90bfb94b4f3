//! One robot's controls: a preset, ten points to spend, and a brain.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::{
    brains::Brain,
    content,
    rules::{FighterId, Stats},
    shell::{Entrant, palette},
    ui::{
        theme,
        widgets::{Lettering, Stepper, columns, cut_left, cycle, rows, tooltip},
    },
};

const STATS: [(&str, &str); 3] = [
    ("Attack", "A missile deals a d10 × attack ÷ distance."),
    ("Defense", "The shield stops defense × distance ÷ 10 of every missile."),
    ("Speed", "The most metres it can move in a round. A full move costs 5 energy."),
];

pub fn show(ui: &Ui, rect: Rect, who: FighterId, name: &str, entrant: &mut Entrant) {
    let (painter, livery, side) = (ui.painter(), palette::ROBOTS[who], ["left", "right"][who]);
    let [preset, attack, defense, speed, points, brain, plan] =
        rows(rect, [42.0, 36.0, 36.0, 36.0, 26.0, 40.0, 22.0], 7.5);

    let (step, middle) = Stepper::cycling(&format!("{side} robot")).show(ui, preset);
    if step != 0 {
        *entrant = Entrant::of_preset(cycle(entrant.preset, step, content::presets().len()));
    }
    Lettering::fitted(painter, name, theme::display(24.0), livery.light, middle.width()).paint(
        painter,
        middle.center(),
        Align2::CENTER_CENTER,
    );

    for (stat, row) in [attack, defense, speed].into_iter().enumerate() {
        show_stat(ui, row, who, stat, &mut entrant.robot.stats);
    }
    let (words, colour) = match entrant.robot.stats.unspent() {
        0 => ("No points left. Lower a stat to free one.".to_owned(), palette::MIST),
        1 => ("1 point left to spend".to_owned(), palette::GOLD),
        left => (format!("{left} points left to spend"), palette::GOLD),
    };
    Lettering::fitted(painter, &words, theme::text(14.0), colour, points.width()).paint(
        painter,
        points.center_top(),
        Align2::CENTER_TOP,
    );

    let [attack, defense, speed] = entrant.robot.stats.points();
    let sum = format!(
        "{} − {attack} attack − {defense} defense − {speed} speed = {}",
        Stats::POINTS,
        entrant.robot.stats.unspent()
    );
    tooltip(ui, points, sum);

    let (step, middle) = Stepper::cycling(&format!("{side} brain")).show(ui, brain);
    let index =
        Brain::ALL.iter().position(|&brain| brain == entrant.robot.brain).unwrap_or_default();
    entrant.robot.brain = Brain::ALL[cycle(index, step, Brain::ALL.len())];
    painter.text(
        middle.center(),
        Align2::CENTER_CENTER,
        format!("Brain: {}", entrant.robot.brain.name()),
        theme::bold(18.0),
        palette::CREAM,
    );
    Lettering::fitted(
        painter,
        entrant.robot.brain.plan(),
        theme::text(15.0),
        palette::MIST,
        plan.width(),
    )
    .paint(painter, plan.center(), Align2::CENTER_CENTER);
}

fn show_stat(ui: &Ui, mut row: Rect, who: FighterId, stat: usize, stats: &mut Stats) {
    let (painter, (name, meaning), side) = (ui.painter(), STATS[stat], ["left", "right"][who]);
    let changed = |step: i32| {
        let mut points = stats.points();
        points[stat] += step;
        Stats::new(points).ok()
    };
    let (label, value) = (cut_left(&mut row, 100.0, 6.0), stats.points()[stat]);
    painter.text(label.left_center(), Align2::LEFT_CENTER, name, theme::bold(16.0), palette::CREAM);
    painter.text(
        label.right_center(),
        Align2::RIGHT_CENTER,
        value,
        theme::display(22.0),
        palette::GOLD,
    );
    tooltip(ui, label, meaning.into());

    let what = format!("{} for the {side} robot", name.to_lowercase());
    let (step, pips) =
        Stepper::counting(&what, [-1, 1].map(|step| changed(step).is_some())).show(ui, row);
    for (point, pip) in
        (1..).zip(columns(pips.shrink2(vec2(0.0, 8.0)), [1.0; Stats::POINTS as usize], 2.0))
    {
        painter.rect_filled(
            pip,
            3,
            if point <= value { palette::ROBOTS[who].main } else { palette::INK },
        );
    }
    *stats = changed(step).unwrap_or(*stats);
}
