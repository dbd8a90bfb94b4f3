//! Each robot's average damage at every distance.

use super::damage;
use crate::{
    rules::{FighterId, Stats, robowar},
    widgets::prelude::*,
};

/// The scale is fixed, so that a change to a build moves its line. It goes by square roots, or
/// the first three metres would flatten all the rest.
const GRID: [f32; 5] = [0.0, 2.0, 10.0, 25.0, 55.0];

pub fn show(ui: &mut Ui, builds: [Stats; 2], names: &[String; 2], coach: bool) {
    let (rect, painter) = (space(ui, 208.0), ui.painter());
    painter.rect_filled(rect, theme::RADIUS, palette::INK);
    let title = Text::label("Average damage by distance");
    title.paint(painter, rect.center_top() + vec2(0.0, SMALL_GAP), Align2::CENTER_TOP);
    let plot = Rect::from_min_max(rect.min + vec2(38.0, 38.0), rect.max - vec2(22.0, 28.0));
    let x = |distance: i32| {
        plot.min.x + plot.width() * (distance - 1) as f32 / (robowar::LONGEST_RANGE - 1) as f32
    };
    let y = |damage: f32| plot.max.y - plot.height() * (damage / GRID[GRID.len() - 1]).sqrt();
    for damage in GRID {
        painter.hline(plot.x_range(), y(damage), Stroke::new(1.0, palette::DUSK));
        Text::fine(damage).paint(painter, pos2(plot.min.x - GAP, y(damage)), Align2::RIGHT_CENTER);
    }
    let corner = plot.left_top() + vec2(14.0, 10.0);
    Text::fine("square-root scale").paint(painter, corner, Align2::LEFT_CENTER);
    for distance in [1, 5, 10, 15, robowar::LONGEST_RANGE] {
        let at = pos2(x(distance), plot.max.y + SMALL_GAP);
        Text::fine(format!("{distance} m")).paint(painter, at, Align2::CENTER_TOP);
    }
    for who in FighterId::BOTH {
        let point = |distance: i32| {
            let mean = robowar::mean_damage(builds[who], builds[who.foe()], distance) as f32;
            let id = Id::new(("curve", who, distance));
            pos2(x(distance), y(ui.ctx().animate_value_with_time(id, mean, 0.15)))
        };
        let points: Vec<Pos2> = (1..=robowar::LONGEST_RANGE).map(point).collect();
        painter.add(Shape::line(points.clone(), Stroke::new(2.5, palette::ROBOTS[who].main)));
        painter.extend(points.into_iter().map(|point| mark(who, point)));

        let name = Text::label(&names[who]).colour(palette::ROBOTS[who].light).one_line();
        let at = plot.right_top() + vec2(-14.0, 12.0 + 20.0 * who.index() as f32);
        let name = name.wrap_at(0.6 * plot.width()).paint(painter, at, Align2::RIGHT_CENTER);
        painter.add(mark(who, name.right_center() + vec2(10.0, 0.0)));
    }

    let (id, last) = (Id::new("charted distance"), robowar::LONGEST_RANGE as u32 - 1);
    let kept = ui.data(|data| data.get_temp(id)).unwrap_or(last);
    let slider = Slider::over(ui, rect, plot.x_range(), "Damage by distance", kept, last);
    ui.data_mut(|data| data.insert_temp(id, slider.picked.unwrap_or(kept)));
    if let Some(index) = slider.pointed.or(slider.control.response.has_focus().then_some(kept)) {
        let distance = index as i32 + 1;
        painter.vline(x(distance), plot.y_range(), Stroke::new(1.5, palette::GOLD));
        let robots = robowar::fighters(builds);
        slider.control.explain_with(|ui| {
            damage::show_missiles(ui, &FighterId::BOTH, names, robots, distance, coach)
        });
    }
}

/// The marks on the robots' chests: a circle for the left, a triangle for the right.
fn mark(who: FighterId, at: Pos2) -> Shape {
    let colour = palette::ROBOTS[who].light;
    let corners = [-90.0_f32, 30.0, 150.0].map(|angle| at + 5.5 * Vec2::angled(angle.to_radians()));
    match who {
        FighterId::LEFT => Shape::circle_filled(at, 4.0, colour),
        _ => Shape::convex_polygon(corners.into(), colour, Stroke::NONE),
    }
}
