//! The two robots that Run would set against each other, and the rules.

use bevy_egui::egui::{Align2, Rect, Shape, StrokeKind, Ui, vec2};

use crate::{
    analysis::lessons,
    rules::{FighterId, Ruleset},
    shell::{Library, lab::Lab, palette},
    ui::{
        theme,
        widgets::{Button, Lettering, Stepper, columns, cycle, outlined, write},
    },
};

/// The backdrop stops at the stage's edge, but its moving parts do not.
pub fn cover_around(stage: Rect, screen: Rect) -> Vec<Shape> {
    let level = Rect::from_x_y_ranges(screen.x_range(), stage.y_range());
    let sides = [
        screen.with_max_y(stage.min.y),
        screen.with_min_y(stage.max.y),
        level.with_max_x(stage.min.x),
        level.with_min_x(stage.max.x),
    ];
    sides.map(|side| Shape::rect_filled(side.expand(1.0), 0, palette::NIGHT)).into()
}

pub fn show_stage(ui: &Ui, stage: Rect, lab: &Lab, library: &Library) {
    let painter = ui.painter();
    painter.rect_stroke(stage, theme::RADIUS, (6.0, palette::NIGHT), StrokeKind::Outside);
    painter.rect_stroke(stage, theme::RADIUS, theme::OUTLINE, StrokeKind::Inside);
    let foe = lab.chosen_foe(library);
    let builds = [lab.robot().map(|robot| robot.stats), Some(foe.stats)];
    let names = ["You".to_owned(), foe.title()];
    for who in FighterId::BOTH {
        let words = format!(
            "{} {}",
            names[who],
            builds[who].map(|stats| stats.to_string()).unwrap_or_default()
        );
        let (align, room) =
            ([Align2::LEFT_TOP, Align2::RIGHT_TOP][who], stage.shrink2(vec2(10.0, 7.0)));
        Lettering::fitted(
            painter,
            &words,
            theme::bold(15.0),
            palette::ROBOTS[who].light,
            0.55 * room.width(),
        )
        .paint_outlined(painter, align.pos_in_rect(&room), align);
    }
    let (title, size, colour) = match lab.lesson() {
        Some(_)
            if lessons::all().iter().all(|lesson| lab.passed.contains(&lesson.id))
                && lab.has_just_passed() =>
        {
            ("ALL PASSED!", 24.0, palette::LEAF_LIGHT)
        }
        _ if lab.has_just_passed() => ("PASSED!", 30.0, palette::LEAF_LIGHT),
        _ => ("VS", 32.0, palette::GOLD),
    };
    outlined(
        painter,
        stage.center() - vec2(0.0, 8.0),
        Align2::CENTER_CENTER,
        title,
        theme::display(size),
        colour,
    );
    let rules = format!("{} rules", name_of(lab.ruleset()));
    outlined(
        painter,
        stage.center() + vec2(0.0, 18.0),
        Align2::CENTER_CENTER,
        &rules,
        theme::bold(14.0),
        palette::CREAM,
    );
}

fn name_of(ruleset: Ruleset) -> &'static str {
    match ruleset {
        Ruleset::Arena => "Arena",
        Ruleset::Classic => "Classic",
    }
}

pub fn show_choices(ui: &Ui, rect: Rect, lab: &mut Lab, library: &Library) {
    let [arena, classic, foe] = columns(rect, [1.0, 1.1, 2.7], 6.0);
    for (ruleset, cell) in [(Ruleset::Arena, arena), (Ruleset::Classic, classic)] {
        if Button::new(name_of(ruleset)).chosen(lab.ruleset() == ruleset).show(ui, cell) {
            lab.set_ruleset(ruleset);
        }
    }
    let (step, label) = Stepper::cycling("foe").show(ui, foe);
    if step != 0 {
        let (foes, chosen) = (lab.foes(library), lab.chosen_foe(library));
        let index = foes.iter().position(|foe| *foe == chosen).unwrap_or(0);
        lab.foe = foes[cycle(index, step, foes.len())].to_string();
    }
    write(
        ui.painter(),
        label,
        Align2::CENTER_CENTER,
        &lab.chosen_foe(library).title(),
        theme::bold(16.0),
        palette::TEAL.light,
    );
}
