//! Every choice, with its cost and the reason.

use super::marks::look;
use crate::{analysis::review::Story, widgets::prelude::*};

pub fn show(ui: &mut Ui, story: &Story) {
    let line = |ui: &mut Ui, fill: Color32, [texts @ .., reason]: [Text; 6]| {
        let cells = |row: &mut Flex| {
            for (text, width) in texts.into_iter().zip([48.0, 104.0, 20.0, 100.0, 46.0]) {
                text.show(&mut row.fixed(width));
            }
            reason.show(&mut row.grow(1.0));
        };
        theme::patch(fill).show(ui, |ui| row(ui, cells)).response
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    let titles = ["Round", "Choice", "", "", "Cost", "Why"];
    line(ui, palette::NIGHT, titles.map(|title| Text::label(title).quiet()));
    for (index, (step, choice)) in story.choices().enumerate() {
        // Under house rules there may be thousands.
        let unseen = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), 32.0));
        if !ui.is_rect_visible(unseen.expand(200.0)) {
            ui.advance_cursor_after_rect(unseen);
            continue;
        }
        let (icon, colour) = look(choice.grade);
        let texts = [
            Text::label(step.round),
            Text::label(&choice.name),
            Text::icon(icon, Size::Large).colour(colour),
            Text::label(choice.grade.name()).colour(colour),
            Text::label(story.points_text(choice.cost)).colour(colour),
            Text::plain(&choice.reason, Size::Small),
        ];
        let [chosen, best] =
            [step.before, step.before - choice.cost].map(|chance| story.chance_text(chance));
        let response = line(ui, [palette::DUSK, palette::NIGHT][index % 2], texts);
        explain(response, &format!("{chosen} with this choice − {best} with the best"));
    }
}
