//! The coach's tooltips: every amount that a blow may do, and how likely it is.

use bevy_egui::egui::{Color32, RichText, Ui, vec2};

use super::{
    theme,
    widgets::histogram::{self, Bar},
};
use crate::{
    content::{damage_sum, energy_text, percent},
    rules::{Distribution, Fighter, FighterId, robowar},
    shell::palette,
};

const WIDTH: f32 = 410.0;

fn caption(ui: &mut Ui, text: String, colour: Color32) {
    ui.label(RichText::new(text).font(theme::bold(15.0)).color(colour));
}

/// One try of the Warrior's, against a Mugwump with `left` hit points.
pub fn show_attack(ui: &mut Ui, damage: &Distribution, left: usize) {
    let bar = |(amount, chance): (usize, f64)| Bar {
        value: chance,
        colour: if amount >= left { palette::GOLD } else { palette::BLUE.light },
        above: if chance < 0.0005 { "<.1".into() } else { format!("{:.1}", 100.0 * chance) },
        below: amount.to_string(),
    };
    let bars: Vec<Bar> =
        damage.iter().skip(1).skip_while(|&(_, chance)| chance == 0.0).map(bar).collect();
    let top = bars.iter().map(|bar| bar.value).reduce(f64::max);
    let scale = match top {
        Some(top) if bars.len() > 20 => format!(" The likeliest damage: {}.", percent(top)),
        Some(_) => " Each damage, in percent:".to_owned(),
        None => String::new(),
    };
    caption(ui, format!("A miss: {}.{scale}", percent(damage.chances()[0])), palette::BLUE.light);
    if let Some(top) = top {
        let (_, rect) = ui.allocate_space(vec2(WIDTH, 110.0));
        histogram::paint(ui.painter(), rect, &bars, top);
    }
    if left > 0 && damage.at_least(left) > 0.0 {
        caption(
            ui,
            format!("{left} or more kills: {}.", percent(damage.at_least(left))),
            palette::GOLD,
        );
    }
}

/// A missile from each of the `firers` at `distance`. Without the `coach`, only their sums.
pub fn show_missiles(
    ui: &mut Ui,
    firers: &[FighterId],
    names: &[String; 2],
    robots: [Fighter; 2],
    distance: i32,
    coach: bool,
) {
    let [left, right] = robots.map(|robot| robot.stats);
    let top = robowar::highest_damage(left, right, distance)
        .max(robowar::highest_damage(right, left, distance));
    for &who in firers {
        let (firer, target) = (robots[who].stats, robots[who.foe()]);
        caption(ui, format!("{} at {distance} m", names[who]), palette::ROBOTS[who].light);
        ui.label(RichText::new(damage_sum(firer, target.stats, distance)).font(theme::text(14.0)));
        if coach && robowar::highest_damage(firer, target.stats, distance) > 0 {
            let damages = (1..=robowar::MISSILE_DIE.sides())
                .map(|roll| (roll, robowar::damage(roll, firer, target.stats, distance)));
            let kills =
                |damage: i64| target.hit_points.is_alive() && damage >= target.hit_points.current;
            let bar = |(roll, damage): (u32, i64)| Bar {
                value: damage as f64,
                colour: if kills(damage) { palette::GOLD } else { palette::ROBOTS[who].main },
                above: energy_text(damage),
                below: roll.to_string(),
            };
            let (_, rect) = ui.allocate_space(vec2(WIDTH, 76.0));
            histogram::paint(
                ui.painter(),
                rect,
                &damages.clone().map(bar).collect::<Vec<_>>(),
                top as f64,
            );
            if let Some((roll, _)) = damages.clone().find(|&(_, damage)| kills(damage)) {
                caption(ui, format!("A roll of {roll} or more kills."), palette::GOLD);
            }
        }
    }
    if coach && top > 0 {
        ui.label(
            RichText::new("Each bar is one roll's damage, and comes 1 time in 10.")
                .font(theme::text(14.0))
                .color(palette::MIST),
        );
    }
}
