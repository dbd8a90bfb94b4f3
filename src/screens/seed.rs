//! Seeds, to copy and to type in, so that a friend gets the same battle.

use bevy::prelude::{Local, ResMut};
use bevy_egui::{EguiClipboard, egui::TextEdit};

use crate::{
    app::{Overlay, Seeds},
    platform::IN_BROWSER,
    rules::Seed,
    store::links::{self, Linked},
    widgets::{prelude::*, theme::Face},
};

pub const SEEDS: Overlay = Overlay("Seeds");

pub fn copy_seed_button(ui: &mut Ui, name: &str, seed: Seed) {
    let labels = [format!("Copy seed {seed}"), format!("Copied {seed}")];
    copy_button(ui, name, icon::COPY, labels, seed.to_string());
}

/// It has the second of its `labels` for a moment after a press.
pub fn copy_button(ui: &mut Ui, name: &str, icon: &str, labels: [String; 2], text: String) {
    let id = Id::new("copied");
    let now = ui.input(|input| input.time);
    let last = ui.data(|data| data.get_temp::<(String, f64)>(id));
    let copied = last.is_some_and(|(copied, at)| copied == text && now - at < 2.0);
    let (icon, label) = if copied { (icon::CHECK_CIRCLE, &labels[1]) } else { (icon, &labels[0]) };
    let button = match ui.available_width() {
        ..100.0 => Button::icon_only(icon, label),
        _ => Button::new(label).icon(icon),
    };
    if button.named(name).finish(Finish::QUIET).show(ui) {
        ui.copy_text(text.clone());
        ui.data_mut(|data| data.insert_temp(id, (text, now)));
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
    dialog.show(SEEDS, vec2(620.0, f32::INFINITY), |ui, _| {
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
                let fragment = seed.and_then(|seed| links::write(&Linked::Seed(seed)));
                if let Some(link) = fragment.as_deref().and_then(links::on_the_site) {
                    let (name, labels) = (format!("Copy a link: {what}"), ["Link", "Copied"].map(String::from));
                    copy_button(&mut row.fixed(116.0), &name, icon::LINK, labels, link);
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
            seeds.share(seed);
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
        type_by_touch(&field, "Type a seed", typed);
        // A page may read the clipboard only when the player pastes.
        if !IN_BROWSER && Button::new("Paste").icon(icon::CLIPBOARD_TEXT).show(&mut row.fit()) {
            *typed = format!("{:.60}", clipboard().unwrap_or_default().trim().replace('\n', " "));
        }
        field.has_focus() || field.lost_focus()
    })
}
