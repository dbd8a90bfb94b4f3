//! The marks that the graph, the list and the timeline share. Each differs in shape as well as colour.

use crate::{
    analysis::review::{Choice, Grade, Step, Story},
    screens::one_on_one::timeline::Marks,
    widgets::prelude::*,
};

pub fn look(grade: Grade) -> (&'static str, Color32) {
    match grade {
        Grade::Sharp => (icon::STAR, palette::GOLD),
        Grade::Best => (icon::CHECK_CIRCLE, palette::LEAF_LIGHT),
        Grade::Close => (icon::MINUS_CIRCLE, palette::MIST),
        Grade::Slip => (icon::WARNING, palette::GOLD_LIGHT),
        Grade::Mistake => (icon::X_CIRCLE, palette::RED.light),
    }
}

pub fn paint_grade(painter: &Painter, at: Pos2, grade: Grade) {
    let (icon, colour) = look(grade);
    Text::icon(icon, Size::Large).colour(colour).paint_on_disc(painter, at, 9.0);
}

/// A turning point.
pub fn paint_number(painter: &Painter, at: Pos2, number: usize) {
    painter.circle(at, 10.0, palette::CREAM, Stroke::new(2.0, palette::INK));
    Text::label(number).dark().paint_centred(painter, at);
}

/// What the coach makes of one choice in a replay.
pub fn show_choice(ui: &mut Ui, story: &Story, choice: &Choice) {
    let (icon, colour) = look(choice.grade);
    let cost = if choice.cost < 0.0 {
        format!(" ({})", story.points_text(choice.cost))
    } else {
        String::new()
    };
    theme::tray().show(ui, |ui| {
        row(ui, |row| {
            Text::icon(icon, Size::Large).colour(colour).show(&mut row.fit());
            let words = format!("{}{cost}. {}", choice.grade.name(), choice.reason);
            Text::plain(words, Size::Small).centred().show(&mut row.grow(1.0));
        })
    });
}

/// A review on a replay's timeline.
pub struct Findings<'a>(pub &'a Story);

impl Findings<'_> {
    fn turning_points(&self) -> Vec<&Step> {
        self.0.turning_points().into_iter().map(|index| &self.0.steps[index]).collect()
    }
}

impl Marks for Findings<'_> {
    fn paint(&self, painter: &Painter, at: &dyn Fn(u32) -> Pos2) {
        for (index, choice) in self.0.notable_choices() {
            paint_grade(painter, at(self.0.steps[index].round) + vec2(0.0, 28.0), choice.grade);
        }
        let turning = self.turning_points();
        for (index, step) in turning.iter().enumerate() {
            // Side by side, where a round has two.
            let rivals = |steps: &[&Step]| {
                steps.iter().filter(|other| other.round == step.round).count() as f32
            };
            let shift = 10.0 * (rivals(&turning[..index]) - rivals(&turning[index + 1..]));
            paint_number(painter, at(step.round) + vec2(shift, 0.0), index + 1);
        }
    }

    fn about(&self, round: u32) -> String {
        let turns = self.turning_points().into_iter().filter(|step| step.round == round);
        turns.map(|step| format!("\nA turning point: {}.", step.summary)).collect()
    }
}
