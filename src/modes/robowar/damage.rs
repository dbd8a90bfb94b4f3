//! The tooltip on a missile: its sum and, with the coach, the damage of every roll.

use crate::{
    content::{damage_sum, energy_text},
    rules::{Fighter, FighterId, robowar},
    widgets::{histogram::Bar, prelude::*},
};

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
        Text::label(format!("{} at {distance} m", names[who]))
            .colour(palette::ROBOTS[who].light)
            .show(ui);
        Text::plain(damage_sum(firer, target.stats, distance), Size::Small).show(ui);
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
            let (rect, bars) = (space(ui, 76.0), damages.clone().map(bar).collect::<Vec<_>>());
            histogram::paint(ui.painter(), rect, &bars, top as f64);
            if let Some((roll, _)) = damages.clone().find(|&(_, damage)| kills(damage)) {
                Text::label(format!("A roll of {roll} or more kills.")).gold().show(ui);
            }
        }
    }
    if coach && top > 0 {
        Text::remark("Each bar is one roll's damage, and comes 1 time in 10.").show(ui);
    }
}
