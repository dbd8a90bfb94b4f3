//! Shows that the Arena has other numbers, and takes them back.

use crate::{app::ArenaNumbers, content::counted, store::house_rules, widgets::prelude::*};

/// Nothing, under the usual numbers.
pub fn show_arena_rules(ui: &mut Ui, numbers: &mut ArenaNumbers) {
    let Some(changes) = numbers.0.as_deref().map(house_rules::arena_changes) else { return };
    row(ui, |row| {
        let words = Text::label(format!("House rules: {}", counted(changes.len(), "change")));
        explain(words.gold().show(&mut row.grow(1.0)), &changes.join("\n"));
        if Button::new("Usual rules").icon(icon::X_CIRCLE).show(&mut row.fit()) {
            numbers.0 = None;
        }
    });
}
