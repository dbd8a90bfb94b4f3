//! Seeds, to copy and to type in, so that a friend gets the same battle.

use bevy::prelude::{Local, ResMut};
use bevy_egui::{EguiClipboard, egui::TextEdit};

use crate::{
    app::{Overlay, Seeds},
    rules::Seed,
    widgets::{prelude::*, theme::Face},
};

pub const SEEDS: Overlay = Overlay("Seeds");

pub fn copy_seed_button(ui: &mut Ui, name: &str, seed: Seed) {
    let id = Id::new("copied seed");
    let now = ui.input(|input| input.time);
    let last = ui.data(|data| data.get_temp::<(Seed, f64)>(id));
    let copied = last.is_some_and(|(copied, at)| copied == seed && now - at < 2.0);
    let (icon, word) =
        if copied { (icon::CHECK_CIRCLE, "Copied") } else { (icon::COPY, "Copy seed") };
    if Button::new(&format!("{word} {seed}")).named(name).icon(icon).finish(Finish::QUIET).show(ui)
    {
        ui.copy_text(seed.to_string());
        ui.data_mut(|data| data.insert_temp(id, (seed, now)));
    }
}

pub fn show(
    mut dialog: Dialog,
    mut seeds: ResMut<Seeds>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
    mut typed: Local<String>,
) {
    if !dialog.is_open(SEEDS) {
        return typed.clear();
    }
    dialog.show(SEEDS, vec2(560.0, f32::INFINITY), |ui, _| {
        ui.spacing_mut().item_spacing.y = GAP;
        let closed = dialog_heading(ui, "Seeds", |row| _ = row.grow(1.0));
        let about = "A seed decides every roll. With the same seed, rules and choices, a friend gets the same battle on any computer.";
        Text::plain(about, Size::Body).quiet().centred().show(ui);
        for (what, seed) in [("Last battle", seeds.last), ("Next battle", Some(seeds.next))] {
            row(ui, |row| {
                Text::bold(what, Size::Large).show(&mut row.grow(1.0));
                match seed {
                    Some(seed) => copy_seed_button(&mut row.grow(2.6), &format!("Copy: {what}"), seed),
                    None => _ = Text::remark("None yet").centred().show(&mut row.grow(2.6)),
                }
            });
        }
        let is_typing = show_field(ui, &mut typed, || clipboard.as_mut()?.get_text());

        let seed = typed.parse::<Seed>();
        let remark = match seed {
            Ok(seed) if seed == seeds.next => format!("Done. Your next battle will have seed {seed}."),
            Err(error) if !typed.trim().is_empty() => format!("That won't do: {error}."),
            _ => String::new(),
        };
        Text::label(remark).gold().centred().announced().show(ui);
        // Enter belongs to whichever other control has the focus.
        let accept = Button::new("Use it for the next battle").key(is_typing.then_some(Key::Enter));
        if let (true, Ok(seed)) = (accept.large().finish(Finish::GOLD).enabled(seed.is_ok()).show(ui), seed) {
            seeds.next = seed;
        }
        closed
    });
}

/// Whether it has the focus, or had it until Enter was pressed.
fn show_field(ui: &mut Ui, typed: &mut String, clipboard: impl FnOnce() -> Option<String>) -> bool {
    row(ui, |row| {
        let field =
            TextEdit::singleline(typed).hint_text("Type a seed").font(Face::Bold.at(Size::Large));
        let field = field.margin(vec2(GAP, 10.0)).char_limit(60).desired_width(f32::INFINITY);
        let mut cell = row.grow(1.0);
        let field = cell.add(field);
        note_control(&cell, "Type a seed", &field);
        if cell.memory(|memory| memory.focused().is_none()) && !field.lost_focus() {
            field.request_focus();
        }
        drop(cell);
        if Button::new("Paste").icon(icon::CLIPBOARD_TEXT).show(&mut row.fit()) {
            *typed = format!("{:.60}", clipboard().unwrap_or_default().trim().replace('\n', " "));
        }
        field.has_focus() || field.lost_focus()
    })
}
