//! Seeds, to copy and to type in, so that a friend gets the same battle.

use bevy::prelude::{Local, ResMut};
use bevy_egui::{
    EguiClipboard,
    egui::{Align, Align2, Id, Key, Rect, TextEdit, Ui, vec2},
};
use egui_phosphor::fill as icon;

use super::{
    dialog::{self, Dialog},
    theme,
    widgets::{Button, Finish, Lettering, columns, cut_right, note_control, rows},
};
use crate::{
    rules::Seed,
    shell::{Overlay, Session, palette},
};

pub fn show_copy_button(ui: &Ui, rect: Rect, name: &str, seed: Seed) {
    let id = Id::new("copied seed");
    let now = ui.input(|input| input.time);
    let copied = ui
        .data(|data| data.get_temp::<(Seed, f64)>(id))
        .is_some_and(|(copied, at)| copied == seed && now - at < 2.0);
    let (icon, word) =
        if copied { (icon::CHECK_CIRCLE, "Copied") } else { (icon::COPY, "Copy seed") };
    if Button::new(&format!("{word} {seed}"))
        .named(name)
        .icon(icon)
        .finish(Finish::QUIET)
        .show(ui, rect)
    {
        ui.copy_text(seed.to_string());
        ui.data_mut(|data| data.insert_temp(id, (seed, now)));
    }
}

pub fn show(
    mut dialog: Dialog,
    mut session: ResMut<Session>,
    mut clipboard: ResMut<EguiClipboard>,
    mut typed: Local<String>,
) {
    if !dialog.is_open(Overlay::Seed) {
        return typed.clear();
    }
    dialog.show(Overlay::Seed, vec2(560.0, 372.0), |ui, mut rect, _| {
        let (closed, _) = dialog::heading(ui, &mut rect, "Seeds");
        let [about, last, next, mut entry, remark, accept] = rows(rect, [44.0, 42.0, 42.0, 46.0, 38.0, 54.0], 10.0);
        let words = "A seed decides every roll. With the same seed, rules and choices, a friend gets the same battle on any computer.";
        Lettering::wrapped(ui.painter(), words, theme::text(16.0), palette::MIST, about.width()).paint(ui.painter(), about.center(), Align2::CENTER_CENTER);

        for (row, what, seed) in [(last, "Last battle", session.last_seed), (next, "Next battle", Some(session.next_seed))] {
            let [label, button] = columns(row, [1.0, 2.6], 0.0);
            ui.painter().text(label.left_center(), Align2::LEFT_CENTER, what, theme::bold(18.0), palette::CREAM);
            match seed {
                Some(seed) => show_copy_button(ui, button, &format!("Copy: {what}"), seed),
                None => drop(ui.painter().text(button.center(), Align2::CENTER_CENTER, "None yet", theme::text(16.0), palette::MIST)),
            }
        }

        let paste = cut_right(&mut entry, 130.0, 8.0);
        let field = TextEdit::singleline(&mut *typed).hint_text("Type a seed").font(theme::bold(20.0)).vertical_align(Align::Center).margin(vec2(12.0, 0.0)).char_limit(60);
        let field = ui.place(entry, field);
        note_control(ui, "Type a seed", &field);
        if ui.memory(|memory| memory.focused().is_none()) && !field.lost_focus() {
            field.request_focus();
        }
        if Button::new("Paste").icon(icon::CLIPBOARD_TEXT).show(ui, paste) {
            *typed = format!("{:.60}", clipboard.get_text().unwrap_or_default().trim().replace('\n', " "));
        }

        let seed = typed.parse::<Seed>();
        let words = match seed {
            Ok(seed) if seed == session.next_seed => format!("Done. Your next battle will have seed {seed}."),
            Err(error) if !typed.trim().is_empty() => format!("That won't do: {error}."),
            _ => String::new(),
        };
        Lettering::wrapped(ui.painter(), &words, theme::bold(15.0), palette::GOLD, remark.width()).paint(ui.painter(), remark.center(), Align2::CENTER_CENTER);
        let button = Button::new("Use it for the next battle").key(Key::Enter).finish(Finish::GOLD);
        // Enter belongs to whichever other control has the focus.
        let button = if field.has_focus() || field.lost_focus() { button } else { button.without_key() };
        let accepted = button.enabled(seed.is_ok()).show(ui, accept);
        if let (true, Ok(seed)) = (accepted, seed) {
            session.next_seed = seed;
        }
        closed
    });
}
