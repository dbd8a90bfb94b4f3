//! Every choice, with its cost and the reason.

use super::marks::look;
use crate::{
    analysis::review::Review,
    content::{chance_to_win, points},
    rules::duel::Duel,
    widgets::prelude::*,
};

pub fn show(ui: &mut Ui, review: &Review, duel: &Duel) {
    let line =
        |ui: &mut Ui, fill: Color32, [round, attack, mark, grade, cost, reason]: [Text; 6]| {
            let cells = |row: &mut Flex| {
                for (width, text) in
                    [(48.0, round), (104.0, attack), (20.0, mark), (100.0, grade), (46.0, cost)]
                {
                    text.show(&mut row.fixed(width));
                }
                reason.show(&mut row.grow(1.0));
            };
            theme::patch(fill).show(ui, |ui| row(ui, cells)).response
        };
    ui.spacing_mut().item_spacing.y = 0.0;
    let titles = ["Round", "You chose", "", "", "Cost", "Why"];
    line(
        ui,
        palette::NIGHT,
        titles.map(|title| Text::bold(title, Size::Small).colour(palette::MIST)),
    );
    for (index, (step, choice)) in review.choices().enumerate() {
        // Under house rules there may be thousands.
        let unseen = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), 32.0));
        if !ui.is_rect_visible(unseen.expand(200.0)) {
            ui.advance_cursor_after_rect(unseen);
            continue;
        }
        let (icon, colour) = look(choice.grade);
        let texts = [
            Text::bold(step.round, Size::Small),
            Text::bold(&duel.action(choice.action).name, Size::Small),
            Text::icon(icon, Size::Large).colour(colour),
            Text::bold(choice.grade.name(), Size::Small).colour(colour),
            Text::bold(points(choice.cost), Size::Small).colour(colour),
            Text::plain(&choice.reason, Size::Small),
        ];
        let [chosen, best] = [step.before, step.before - choice.cost].map(chance_to_win);
        let response = line(ui, [palette::DUSK, palette::NIGHT][index % 2], texts);
        explain(response, &format!("{chosen} with this choice − {best} with the best"));
    }
}
