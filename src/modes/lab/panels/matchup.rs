//! The two robots that Run would set against each other, and the rules.

use crate::{
    analysis::lessons,
    app::{ArenaNumbers, Library},
    modes::lab::state::Lab,
    rules::{FighterId, Ruleset},
    screens::show_arena_rules,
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
    let lent = lab.lesson().and_then(|(_, lesson)| lesson.build);
    let builds = [lent.or(lab.robot().map(|robot| robot.stats)), Some(foe.stats)];
    let names = ["You".to_owned(), foe.title()];
    for who in FighterId::BOTH {
        let build = builds[who].map(|stats| stats.to_string()).unwrap_or_default();
        let is_lent = who == FighterId::LEFT && lent.is_some();
        let words = format!("{} {build}{}", names[who], if is_lent { ", lent" } else { "" });
        let (align, room) =
            ([Align2::LEFT_TOP, Align2::RIGHT_TOP][who], stage.shrink2(vec2(10.0, 7.0)));
        let words = Text::label(words).colour(palette::ROBOTS[who].light).outlined();
        let words = words.one_line().wrap_at(0.55 * room.width());
        words.paint(painter, align.pos_in_rect(&room), align);
    }
    let has_passed_all = lessons::all().iter().all(|lesson| lab.passed.contains(&lesson.id));
    let (title, colour) = match lab.has_just_passed() {
        true if has_passed_all => ("ALL PASSED!", palette::LEAF_LIGHT),
        true => ("PASSED!", palette::LEAF_LIGHT),
        false => ("VS", palette::GOLD),
    };
    let title = Text::display(title, if height < 100.0 { Size::Large } else { Size::Title });
    let foot = stage.center() + vec2(0.0, GAP);
    title.colour(colour).outlined().paint(painter, foot, Align2::CENTER_BOTTOM);
    let rules = Text::label(format!("{} rules", name_of(lab.ruleset()))).outlined();
    rules.paint(painter, foot - vec2(0.0, 3.0), Align2::CENTER_TOP);
}

fn name_of(ruleset: Ruleset) -> &'static str {
    match ruleset {
        Ruleset::Arena => "Arena",
        Ruleset::Classic => "Classic",
    }
}

pub fn show_choices(ui: &mut Ui, lab: &mut Lab, library: &Library, numbers: &mut ArenaNumbers) {
    let foe = lab.chosen_foe(library);
    let foe = Text::label(format!("{} {}", foe.title(), foe.stats)).colour(palette::TEAL.light);
    let step_foe = |ui: &mut Ui| {
        Stepper::cycling("foe").show(ui, |ui| foe.clone().centred().one_line().show(ui))
    };
    let (mut chosen, is_stacked) = (lab.ruleset(), ui.available_width() < 360.0);
    let step = row(ui, |line| {
        let rulesets = [Ruleset::Arena, Ruleset::Classic];
        let choices = rulesets.map(|ruleset| (ruleset, Button::new(name_of(ruleset))));
        row(&mut line.grow(1.0), |row| tabs(row, &mut chosen, Finish::PARCHMENT, choices));
        (!is_stacked).then(|| step_foe(&mut line.grow(1.2)))
    });
    let step = step.unwrap_or_else(|| step_foe(ui));
    if chosen == Ruleset::Arena {
        show_arena_rules(ui, numbers);
    }
    lab.set_rules(chosen, numbers);
    if step != 0 {
        let (foes, chosen) = (lab.foes(library), lab.chosen_foe(library));
        let index = foes.iter().position(|foe| *foe == chosen).unwrap_or(0);
        lab.foe = foes[cycle(index, step, foes.len())].to_string();
    }
}
