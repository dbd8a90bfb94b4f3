//! The list that offers what may follow a dot.

use bevy_egui::egui::{Area, Modifiers, Order};

use crate::widgets::{markdown::Words, prelude::*};

const ROWS: usize = 6;
const WIDTH: f32 = 340.0;

pub struct Completion {
    /// The names that it may follow.
    pub subjects: &'static [&'static str],
    pub name: String,
    /// As it is shown, with example arguments.
    pub example: String,
    pub help: String,
}

impl Completion {
    /// What to type after the `typed` letters, and how far from its end the cursor stops.
    pub fn rest(&self, typed: usize) -> (String, usize) {
        let brackets = if self.example.ends_with(')') { "()" } else { "" };
        let takes_arguments = !brackets.is_empty() && !self.example.ends_with("()");
        (format!("{}{brackets}", &self.name[typed..]), takes_arguments.into())
    }
}

pub struct Offer<'a> {
    choices: Vec<&'a Completion>,
    /// How many letters of each are there.
    pub typed: usize,
}

impl<'a> Offer<'a> {
    pub fn at(all: &'a [Completion], source: &str, cursor: usize) -> Option<Self> {
        let is_in_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
        let (before, after) = source.split_at(cursor);
        let line = before.rsplit('\n').next().filter(|line| !line.contains("//"))?;
        let stem = line.trim_end_matches(is_in_a_name);
        let (typed, owner) = (&line[stem.len()..], stem.strip_suffix('.')?);
        let subject = owner.rsplit(|letter| !is_in_a_name(letter) && letter != '.').next()?;
        let fits =
            |one: &&Completion| one.subjects.contains(&subject) && one.name.starts_with(typed);
        let choices: Vec<&Completion> = all.iter().filter(fits).collect();
        // After a whole field, Enter is for a new line.
        let is_whole = choices.iter().any(|one| one.rest(typed.len()).0.is_empty());
        let is_due = !choices.is_empty()
            && !is_whole
            && !after.starts_with(|letter| is_in_a_name(letter) || letter == '(');
        is_due.then_some(Self { choices, typed: typed.len() })
    }

    /// Moves `chosen` by the arrows. Returns it on Tab or Enter.
    pub fn take_keys(&self, ui: &Ui, chosen: &mut usize) -> Option<&'a Completion> {
        let count = |key: Key| {
            ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as i32
        };
        *chosen = cycle(*chosen, count(Key::ArrowDown) - count(Key::ArrowUp), self.choices.len());
        (count(Key::Tab) + count(Key::Enter) > 0).then(|| self.choices[*chosen])
    }

    /// Under the `cursor`, or over it where there is no room. Returns its place, and one that was clicked.
    pub fn show(&self, ui: &Ui, cursor: Rect, chosen: usize) -> (Rect, Option<&'a Completion>) {
        let is_below = cursor.center().y < 0.55 * ui.ctx().viewport_rect().height();
        let (pivot, corner) = match is_below {
            true => (Align2::LEFT_TOP, cursor.left_bottom()),
            false => (Align2::LEFT_BOTTOM, cursor.left_top()),
        };
        let area = Area::new(Id::new("completions")).order(Order::Foreground).fade_in(false);
        let frame =
            theme::patch(palette::DUSK).stroke((2.0, palette::HAZE)).inner_margin(SMALL_GAP);
        let (rows, mut clicked) = (theme::unless_low(ui, ROWS, ROWS / 2), None);
        let first = (chosen + 1).saturating_sub(rows);
        let shown = area.pivot(pivot).fixed_pos(corner).show(ui.ctx(), |ui| {
            frame.show(ui, |ui| {
                ui.set_width(WIDTH);
                ui.spacing_mut().item_spacing.y = 2.0;
                for (index, &one) in self.choices.iter().enumerate().skip(first).take(rows) {
                    let rect = space(ui, 22.0);
                    let response = ui.interact(rect, Id::new(("completion", index)), Sense::CLICK);
                    note_control(ui, &format!("Complete {}", one.name), &response);
                    clicked = clicked.or(response.clicked().then_some(one));
                    if index == chosen || response.hovered() {
                        ui.painter().rect_filled(
                            rect,
                            4,
                            if index == chosen { palette::INK } else { palette::TWILIGHT },
                        );
                    }
                    let colour = if index == chosen { palette::GOLD } else { palette::CREAM };
                    let words = Text::code(&one.example, Size::Small).colour(colour);
                    words.paint(
                        ui.painter(),
                        rect.left_center() + vec2(6.0, 0.0),
                        Align2::LEFT_CENTER,
                    );
                }
                ui.separator();
                Words::of_message(&self.choices[chosen].help).show(ui, Size::Small);
                let place =
                    format!("{} of {}. Tab or Enter types it.", chosen + 1, self.choices.len());
                Text::fine(place).quiet().show(ui);
            })
        });
        (shown.response.rect, clicked)
    }
}
