//! The two robots that Run would set against each other, and the rules.

use crate::{
    analysis::lessons,
    app::Library,
    modes::lab::state::Lab,
    rules::{FighterId, Ruleset},
    widgets::prelude::*,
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

pub fn show_stage(ui: &mut Ui, height: f32, lab: &Lab, library: &Library) {
    let (stage, painter) = (space(ui, height), ui.painter());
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
        let words = Text::bold(words, Size::Small).colour(palette::ROBOTS[who].light).outlined();
        words.one_line().wrap_at(0.55 * room.width()).paint(
            painter,
            align.pos_in_rect(&room),
            align,
        );
    }
    let (title, colour) = match lab.lesson() {
        Some(_)
            if lessons::all().iter().all(|lesson| lab.passed.contains(&lesson.id))
                && lab.has_just_passed() =>
        {
            ("ALL PASSED!", palette::LEAF_LIGHT)
        }
        _ if lab.has_just_passed() => ("PASSED!", palette::LEAF_LIGHT),
        _ => ("VS", palette::GOLD),
    };
    let size = if height < 100.0 { Size::Large } else { Size::Title };
    let title = Text::display(title, size).colour(colour).outlined().paint(
        painter,
        stage.center() + vec2(0.0, GAP),
        Align2::CENTER_BOTTOM,
    );
    Text::bold(format!("{} rules", name_of(lab.ruleset())), Size::Small).outlined().paint(
        painter,
        title.center_bottom() - vec2(0.0, 3.0),
        Align2::CENTER_TOP,
    );
}

fn name_of(ruleset: Ruleset) -> &'static str {
    match ruleset {
        Ruleset::Arena => "Arena",
        Ruleset::Classic => "Classic",
    }
}

pub fn show_choices(ui: &mut Ui, lab: &mut Lab, library: &Library) {
    let step = row(ui, |row| {
        row.gap = 3.0;
        for ruleset in [Ruleset::Arena, Ruleset::Classic] {
            if Button::new(name_of(ruleset))
                .toggled(lab.ruleset() == ruleset, Finish::PARCHMENT)
                .show(&mut row.grow(1.0))
            {
                lab.set_ruleset(ruleset);
            }
        }
        let foe =
            Text::bold(lab.chosen_foe(library).title(), Size::Small).colour(palette::TEAL.light);
        Stepper::cycling("foe").show(&mut row.grow(2.2), |ui| foe.centred().one_line().show(ui))
    });
    if step != 0 {
        let (foes, chosen) = (lab.foes(library), lab.chosen_foe(library));
        let index = foes.iter().position(|foe| *foe == chosen).unwrap_or(0);
        lab.foe = foes[cycle(index, step, foes.len())].to_string();
    }
}
