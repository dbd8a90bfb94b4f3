//! Each robot's average damage at every distance.

use bevy_egui::egui::{Align2, Id, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use crate::{
    rules::{FighterId, robowar},
    shell::{Session, palette},
    ui::{
        damage, theme,
        widgets::{Lettering, Slider},
    },
};

/// The scale is fixed, so that a change to a build moves its line. It goes by square roots, or
/// the first three metres would flatten all the rest.
const GRID: [f32; 5] = [0.0, 2.0, 10.0, 25.0, 55.0];

pub fn show(ui: &Ui, rect: Rect, session: &Session, coach: bool) {
    let painter = ui.painter();
    let (builds, names) =
        (session.entrants.each_ref().map(|entrant| entrant.robot.stats), session.names());
    painter.rect_filled(rect, theme::RADIUS, palette::INK);
    painter.text(
        rect.center_top() + vec2(0.0, 8.0),
        Align2::CENTER_TOP,
        "Average damage by distance",
        theme::bold(15.0),
        palette::CREAM,
    );

    let plot = Rect::from_min_max(rect.min + vec2(38.0, 38.0), rect.max - vec2(22.0, 28.0));
    let x = |distance: i32| {
        plot.min.x + plot.width() * (distance - 1) as f32 / (robowar::LONGEST_RANGE - 1) as f32
    };
    let y = |damage: f32| plot.max.y - plot.height() * (damage / GRID[GRID.len() - 1]).sqrt();
    for damage in GRID {
        painter.hline(plot.x_range(), y(damage), Stroke::new(1.0, palette::DUSK));
        painter.text(
            pos2(plot.min.x - 10.0, y(damage)),
            Align2::RIGHT_CENTER,
            damage,
            theme::text(13.0),
            palette::MIST,
        );
    }
    painter.text(
        plot.left_top() + vec2(14.0, 10.0),
        Align2::LEFT_CENTER,
        "square-root scale",
        theme::text(12.0),
        palette::MIST,
    );
    for distance in [1, 5, 10, 15, robowar::LONGEST_RANGE] {
        painter.text(
            pos2(x(distance), plot.max.y + 7.0),
            Align2::CENTER_TOP,
            format!("{distance} m"),
            theme::text(13.0),
            palette::MIST,
        );
    }

    for who in FighterId::BOTH {
        let point = |distance: i32| {
            let mean = robowar::mean_damage(builds[who], builds[who.foe()], distance) as f32;
            pos2(
                x(distance),
                y(ui.ctx().animate_value_with_time(Id::new(("curve", who, distance)), mean, 0.15)),
            )
        };
        let points: Vec<Pos2> = (1..=robowar::LONGEST_RANGE).map(point).collect();
        painter.add(Shape::line(points.clone(), Stroke::new(2.5, palette::ROBOTS[who].main)));
        painter.extend(points.into_iter().map(|point| mark(who, point)));

        let name = Lettering::fitted(
            painter,
            &names[who],
            theme::bold(14.0),
            palette::ROBOTS[who].light,
            plot.width() * 0.6,
        );
        let name = name.paint(
            painter,
            plot.right_top() + vec2(-14.0, 12.0 + 20.0 * who.index() as f32),
            Align2::RIGHT_CENTER,
        );
        painter.add(mark(who, name.right_center() + vec2(10.0, 0.0)));
    }

    let (slider, last) =
        (Slider::new(ui, rect, "Damage by distance"), robowar::LONGEST_RANGE as u32 - 1);
    let (id, focused) = (slider.control.response.id, slider.control.response.has_focus());
    let kept = ui.data(|data| data.get_temp(id)).unwrap_or(last);
    let kept = slider.picked(plot.x_range(), kept, last).unwrap_or(kept);
    ui.data_mut(|data| data.insert_temp(id, kept));
    slider.control.paint_focus(painter, rect);
    if let Some(index) = slider.pointed(plot.x_range(), last).or(focused.then_some(kept)) {
        let distance = index as i32 + 1;
        painter.vline(x(distance), plot.y_range(), Stroke::new(1.5, palette::GOLD));
        slider.control.explain_with(|ui| {
            damage::show_missiles(
                ui,
                &FighterId::BOTH,
                &names,
                robowar::fighters(builds),
                distance,
                coach,
            )
        });
    }
}

/// The marks on the robots' chests: a circle for the left, a triangle for the right.
fn mark(who: FighterId, at: Pos2) -> Shape {
    let colour = palette::ROBOTS[who].light;
    match who {
        FighterId::LEFT => Shape::circle_filled(at, 4.0, colour),
        _ => Shape::convex_polygon(
            [-90.0_f32, 30.0, 150.0]
                .map(|angle| at + 5.5 * Vec2::angled(angle.to_radians()))
                .to_vec(),
            colour,
            Stroke::NONE,
        ),
    }
}
