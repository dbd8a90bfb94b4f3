//! Beside the replay of a script or a program: the round's code, and what it saw, remembered, printed and ordered.

use std::sync::{Arc, Weak};

use bevy::{
    ecs::system::SystemParam,
    prelude::{Local, Res},
};

use super::View;
use crate::{
    app::Library,
    replay::Replay,
    rules::{FighterId, Rules},
    scripting::{Entry, PRINTS_KEPT, Values, digest, one_line},
    widgets::{
        code::{Code, Syntax},
        markdown::Words,
        prelude::*,
    },
};

/// A replay may be a stranger's, and hold any amount.
const LONGEST_TEXT: usize = 700;
const TAB_WIDTH: f32 = 46.0;

#[derive(SystemParam)]
pub struct Debugger<'w, 's> {
    library: Res<'w, Library>,
    state: Local<'s, Memory>,
    is_hidden: Local<'s, bool>,
}

#[derive(Default)]
pub struct Memory {
    replay: Weak<Replay>,
    /// The sides' scripts, where the game has the very text that played.
    sources: [Option<String>; 2],
    /// How many scripts were looked through for them.
    searched: usize,
    side: Option<FighterId>,
    /// The last that the code was scrolled for.
    sought: Option<(FighterId, u32, Rect)>,
}

impl Debugger<'_, '_> {
    /// Takes its place from `room`, unless the replay has no notes. `own` are the player's texts.
    pub fn show(&mut self, ui: &mut Ui, room: &mut Rect, view: &View, own: &[String]) {
        let replay = &view.replay;
        let scripted: Vec<FighterId> =
            FighterId::BOTH.into_iter().filter(|&who| replay.notes[who].is_some()).collect();
        let Some(&first) = scripted.first() else { return };
        if *self.is_hidden {
            *self.is_hidden = !show_tab(ui, room);
            return;
        }
        self.find_sources(replay, own);
        let state = &mut *self.state;
        let played_by = |text: &String| {
            scripted.iter().copied().find(|&who| state.sources[who].as_ref() == Some(text))
        };
        let (side, round) =
            (state.side.or(own.iter().find_map(played_by)).unwrap_or(first), view.round());
        let entry = replay.notes[side]
            .as_ref()
            .and_then(|diary| diary.rounds.get((round as usize).checked_sub(1)?));
        let width = (0.35 * room.width()).clamp(280.0, 600.0);
        ui.painter().rect_filled(room.with_min_x(room.max.x - width), 0, palette::NIGHT);
        side_panel(ui, room, width, true, |ui| {
            row(ui, |row| {
                let name =
                    Text::display(view.name(side), Size::Large).colour(view.liveries()[side].light);
                name.one_line().show(&mut row.grow(1.0));
                if scripted.len() > 1 && Button::new("Other side").show(&mut row.fit()) {
                    state.side = Some(side.foe());
                }
                let hide = Button::icon_only(icon::CARET_DOUBLE_RIGHT, "Hide the debugger");
                *self.is_hidden = hide.show(&mut row.fixed(TAB_WIDTH));
            });
            show_order(ui, round, entry);
            if let Some(source) = &state.sources[side] {
                let place = (side, round, ui.available_rect_before_wrap());
                let needed = 17.0 * source.split('\n').count() as f32 + 36.0;
                let height = needed.min(0.3 * place.2.height()).max(110.0);
                show_code(ui, height, source, entry, state.sought.replace(place) != Some(place));
                let key = match syntax_of(source) {
                    Syntax::Rhai => "Blue lines ran, and the gold one made the order.",
                    Syntax::Other => "The gold line made the order.",
                };
                Text::fine(key).centred().show(ui);
            }
            well(ui, "notes", |ui| entry.inspect(|entry| show_notes(ui, entry, &replay.rules)));
        });
    }

    fn find_sources(&mut self, replay: &Arc<Replay>, own: &[String]) {
        if !self.state.replay.ptr_eq(&Arc::downgrade(replay)) {
            let replay = Arc::downgrade(replay);
            *self.state = Memory { replay, searched: usize::MAX, ..Memory::default() };
        }
        let saved = self.library.scripts().map(|script| script.source.as_str());
        let known: Vec<&str> = own.iter().map(String::as_str).chain(saved).collect();
        if std::mem::replace(&mut self.state.searched, known.len()) != known.len() {
            self.state.sources = replay.notes.each_ref().map(|diary| {
                let wanted = &diary.as_ref()?.digest;
                Some(known.iter().find(|source| digest(source) == *wanted)?.to_string())
            });
        }
    }
}

/// What is left of a hidden debugger. Returns whether it was pressed.
fn show_tab(ui: &mut Ui, room: &mut Rect) -> bool {
    let width = TAB_WIDTH + 2.0 * theme::unless_low(ui, GAP, SMALL_GAP + 2.0);
    ui.painter().rect_filled(room.with_min_x(room.max.x - width), 0, palette::NIGHT);
    side_panel(ui, room, width, true, |ui| {
        Button::icon_only(icon::CODE, "Show the debugger").show(ui)
    })
}

/// Every script has a `fn`, and Python and Java have none.
fn syntax_of(source: &str) -> Syntax {
    if source.contains("fn turn") { Syntax::Rhai } else { Syntax::Other }
}

fn show_order(ui: &mut Ui, round: u32, entry: Option<&Entry>) {
    let fault = entry.and_then(|entry| entry.fault.as_ref());
    let frame = fault.map_or(theme::patch(palette::DUSK), |_| {
        theme::patch(palette::INK).stroke((2.5, palette::RED.main))
    });
    let message = match (fault, entry.and_then(|entry| entry.order.as_ref())) {
        (Some(fault), _) => {
            let place = fault.line.map(|line| format!(", line {line}")).unwrap_or_default();
            format!("Forfeit in round {round}{place}: {}", one_line(&fault.cause, 300))
        }
        (_, Some(order)) => format!("Round {round}: it ordered `{}`", one_line(order, 30)),
        _ if round == 0 => "Play, or step with Prev and Next.".to_owned(),
        _ => "This round has no notes.".to_owned(),
    };
    let size = if fault.is_some() { Size::Small } else { Size::Body };
    frame.show(ui, |ui| {
        ui.take_available_width();
        Words::of_message(&message).show(ui, size)
    });
}

fn show_code(ui: &mut Ui, height: f32, source: &str, entry: Option<&Entry>, is_new: bool) {
    let ran = entry.iter().flat_map(|entry| entry.lines.iter().take(source.len()));
    let ran = ran.map(|&line| (line, palette::BLUE.main));
    let decisive: Option<(u32, Color32)> = entry.and_then(|entry| match &entry.fault {
        Some(fault) => Some((fault.line?, palette::RED.main)),
        None => Some((entry.order_line?, palette::GOLD)),
    });
    let marks: Vec<(u32, Color32)> = ran.chain(decisive).collect();
    let seek = decisive.map(|(line, _)| line).filter(|_| is_new);
    Code {
        id: Id::new("debugged"),
        size: Size::Small,
        syntax: syntax_of(source),
        marks: &marks,
        seek,
    }
    .read(ui, height, source);
}

fn show_notes(ui: &mut Ui, entry: &Entry, rules: &Rules) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let is_tight = ui.available_width() < 330.0 || ui.ctx().viewport_rect().height() < 800.0;
    let size = if is_tight { Size::Tiny } else { Size::Small };
    let heading = |ui: &mut Ui, title: &str| _ = Text::display(title, Size::Body).gold().show(ui);
    let value =
        |ui: &mut Ui, text: &str| _ = Text::code(one_line(text, LONGEST_TEXT), size).show(ui);
    let remark = |ui: &mut Ui, text: &str| _ = Text::remark(text).show(ui);
    if entry.cut {
        remark(ui, "The replay had no more room for what it printed and remembered.");
    }
    if !entry.printed.is_empty() {
        heading(ui, "What it printed");
        entry.printed.iter().take(PRINTS_KEPT).for_each(|line| value(ui, line));
        if let more @ 1.. = entry.prints.saturating_sub(entry.printed.len()) {
            remark(ui, &format!("and {more} more"));
        }
        ui.add_space(4.0);
    }
    if !matches!(entry.memory.as_str(), "" | "#{}") {
        heading(ui, "What it remembered");
        let name = if entry.memory.starts_with("#{") { "this = " } else { "" };
        value(ui, &format!("{name}{}", entry.memory));
        ui.add_space(4.0);
    }
    let [fighter_fields, battle_fields] = Entry::fields(rules);
    heading(ui, "What it saw before ordering");
    // The battle first, since the distance is what most scripts go by.
    Text::code("battle", size).colour(palette::TEAL.light).show(ui);
    for pair in battle_fields.chunks(2) {
        row(ui, |row| {
            row.align = Align::Min;
            for &field in pair {
                Text::code(field, size).quiet().show(&mut row.fit());
                value(&mut row.grow(1.0), entry.battle.get(field).map_or("", String::as_str));
            }
        });
    }
    ui.add_space(4.0);
    show_table(ui, size, &fighter_fields, &[("me", &entry.me), ("foe", &entry.foe)]);
}

fn show_table(ui: &mut Ui, size: Size, fields: &[&str], subjects: &[(&str, &Values)]) {
    let mut line = |field: &str, colour: Color32, cells: &mut dyn Iterator<Item = &str>| {
        row(ui, |row| {
            row.align = Align::Min;
            Text::code(field, size).quiet().show(&mut row.grow(1.0));
            for cell in cells.map(|cell| one_line(cell, 200)) {
                // As a script writes it, it would take three lines.
                let cell =
                    if field == "ready" { cell.replace(['[', ']', '"', ','], "") } else { cell };
                Text::code(cell, size).colour(colour).show(&mut row.grow(1.0));
            }
        })
    };
    line("", palette::TEAL.light, &mut subjects.iter().map(|&(name, _)| name));
    for &field in fields {
        let values = subjects.iter().map(|(_, values)| values.get(field));
        line(field, palette::CREAM, &mut values.map(|value| value.map_or("", String::as_str)));
    }
}
