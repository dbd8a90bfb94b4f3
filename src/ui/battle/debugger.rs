//! Beside a script's replay: the round's code, and what it saw, remembered, printed and ordered.

use std::sync::{Arc, Weak};

use bevy::{
    ecs::system::SystemParam,
    prelude::{Local, Res},
};
use bevy_egui::egui::{Align2, Color32, Frame, Id, Panel, Rect, RichText, StrokeKind, Ui, vec2};

use crate::{
    replay::Replay,
    rules::FighterId,
    scripting::{Diary, Entry, PRINTS_KEPT, Values, digest, one_line},
    shell::{Library, lab::Lab, palette},
    stage::Shown,
    ui::{
        code::Code,
        markdown::Words,
        theme,
        widgets::{Button, Lettering, columns, cut_left, cut_right, cut_top, show_well, write},
    },
};

/// A replay may be a stranger's, and hold any amount.
const LONGEST_TEXT: usize = 700;

#[derive(SystemParam)]
pub struct Debugger<'w, 's> {
    lab: Option<Res<'w, Lab>>,
    library: Res<'w, Library>,
    state: Local<'s, State>,
}

#[derive(Default)]
pub struct State {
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
    /// Shows nothing if the replay has no notes.
    pub fn show(&mut self, ui: &mut Ui, replay: &Arc<Replay>, shown: &Shown) {
        let scripted: Vec<FighterId> =
            FighterId::BOTH.into_iter().filter(|&who| replay.notes[who].is_some()).collect();
        let Some(&first) = scripted.first() else { return };
        self.find_sources(replay);
        let state = &mut *self.state;
        let is_own = |who: &FighterId| {
            self.lab.as_ref().is_some_and(|lab| lab.has_written(state.sources[*who].as_deref()))
        };
        let mut side = state.side.or(scripted.iter().copied().find(is_own)).unwrap_or(first);
        let width = (0.35 * ui.max_rect().width()).clamp(300.0, 600.0);
        let panel =
            Panel::right("debugger").exact_size(width).resizable(false).show_separator_line(false);
        panel.frame(Frame::new().fill(palette::NIGHT)).show(ui, |ui| {
            ui.painter().vline(ui.max_rect().min.x + 1.5, ui.max_rect().y_range(), theme::OUTLINE);
            let mut rect = ui.max_rect().shrink(10.0).with_min_x(ui.max_rect().min.x + 13.0);
            let mut heading = cut_top(&mut rect, 36.0, 6.0);
            if scripted.len() > 1
                && Button::new("Other side").show(ui, cut_right(&mut heading, 112.0, 6.0))
            {
                side = side.foe();
                state.side = Some(side);
            }
            write(
                ui.painter(),
                heading,
                Align2::LEFT_CENTER,
                &shown.narrator.names[side],
                theme::display(21.0),
                shown.livery(side).light,
            );
            let round = shown.field.round;
            let entry = replay.notes[side]
                .as_ref()
                .and_then(|diary: &Diary| diary.rounds.get((round as usize).checked_sub(1)?));
            show_order(ui, &mut rect, round, entry);
            if let Some(source) = &state.sources[side] {
                let height = (18.0 * source.split('\n').count() as f32 + 36.0)
                    .min(0.5 * rect.height())
                    .max(110.0);
                let is_new = state.sought.replace((side, round, rect)) != Some((side, round, rect));
                show_code(ui, cut_top(&mut rect, height, 2.0), source, entry, is_new);
                let key = "Blue lines ran, and the gold one made the order.";
                write(
                    ui.painter(),
                    cut_top(&mut rect, 18.0, 4.0),
                    Align2::CENTER_CENTER,
                    key,
                    theme::text(13.0),
                    palette::MIST,
                );
            }
            show_well(ui, rect, "notes", |ui| {
                entry.into_iter().for_each(|entry| show_notes(ui, entry))
            });
        });
    }

    fn find_sources(&mut self, replay: &Arc<Replay>) {
        if !self.state.replay.ptr_eq(&Arc::downgrade(replay)) {
            *self.state =
                State { replay: Arc::downgrade(replay), searched: usize::MAX, ..State::default() };
        }
        let saved = self.library.scripts().map(|script| script.source.as_str());
        let known: Vec<&str> = self.lab.iter().flat_map(|lab| lab.sources()).chain(saved).collect();
        if std::mem::replace(&mut self.state.searched, known.len()) != known.len() {
            self.state.sources = replay.notes.each_ref().map(|diary| {
                let wanted = &diary.as_ref()?.digest;
                known
                    .iter()
                    .find(|source| digest(source) == *wanted)
                    .map(|&source| source.to_owned())
            });
        }
    }
}

fn show_order(ui: &Ui, rect: &mut Rect, round: u32, entry: Option<&Entry>) {
    let (painter, width) = (ui.painter(), rect.width() - 20.0);
    if let Some(fault) = entry.and_then(|entry| entry.fault.as_ref()) {
        let place = fault.line.map(|line| format!(", line {line}")).unwrap_or_default();
        let words = format!("Forfeit in round {round}{place}: {}", one_line(&fault.cause, 300));
        let words = Words::of_message(&words).wrapped(painter, 14.0, width);
        let sign = cut_top(rect, words.size().y + 16.0, 8.0);
        painter.rect(sign, 8, palette::INK, (2.5, palette::RED.main), StrokeKind::Inside);
        painter.galley(sign.min + vec2(10.0, 8.0), words, palette::CREAM);
        return;
    }
    let sign = cut_top(rect, 34.0, 8.0);
    painter.rect_filled(sign, 8, palette::DUSK);
    let mut row = sign.shrink2(vec2(10.0, 0.0));
    match entry.and_then(|entry| entry.order.as_ref()) {
        Some(order) => {
            let label = write(
                painter,
                row,
                Align2::LEFT_CENTER,
                &format!("Round {round}: it ordered"),
                theme::bold(15.0),
                palette::CREAM,
            );
            cut_left(&mut row, label.width(), 8.0);
            write(
                painter,
                row,
                Align2::LEFT_CENTER,
                &one_line(order, 30),
                theme::code(16.0),
                palette::GOLD,
            );
        }
        None => {
            let words = if round == 0 {
                "Play, or step with Prev and Next."
            } else {
                "This round has no notes."
            };
            write(painter, row, Align2::LEFT_CENTER, words, theme::text(15.0), palette::MIST);
        }
    }
}

fn show_code(ui: &mut Ui, rect: Rect, source: &str, entry: Option<&Entry>, is_new: bool) {
    let ran = entry
        .iter()
        .flat_map(|entry| entry.lines.iter().take(source.len()))
        .map(|&line| (line, palette::BLUE.main));
    let decisive: Option<(u32, Color32)> = entry.and_then(|entry| match &entry.fault {
        Some(fault) => Some((fault.line?, palette::RED.main)),
        None => Some((entry.order_line?, palette::GOLD)),
    });
    let marks: Vec<(u32, Color32)> = ran.chain(decisive).collect();
    let seek = decisive.map(|(line, _)| line).filter(|_| is_new);
    Code { id: Id::new("debugged"), size: 13.0, marks: &marks, seek }.read(ui, rect, source);
}

fn show_notes(ui: &mut Ui, entry: &Entry) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let heading = |ui: &mut Ui, title: &str| {
        drop(ui.label(RichText::new(title).font(theme::display(16.0)).color(palette::GOLD)))
    };
    let value = |ui: &mut Ui, text: &str| {
        drop(ui.label(RichText::new(one_line(text, LONGEST_TEXT)).font(theme::code(13.0))))
    };
    let remark = |ui: &mut Ui, text: &str| {
        drop(ui.label(RichText::new(text).font(theme::text(13.0)).color(palette::MIST)))
    };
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
        value(ui, &format!("this = {}", entry.memory));
        ui.add_space(4.0);
    }
    let [fighter_fields, battle_fields] = Entry::fields();
    heading(ui, "What it saw before ordering");
    // The battle first, since the distance is what most scripts go by.
    show_table(ui, &battle_fields, &[("battle", &entry.battle)]);
    ui.add_space(4.0);
    show_table(ui, &fighter_fields, &[("me", &entry.me), ("foe", &entry.foe)]);
}

fn show_table(ui: &mut Ui, fields: &[&str], subjects: &[(&str, &Values)]) {
    for (&(name, _), cell) in subjects.iter().zip(&cells(ui, 16.0)[1..]) {
        write(
            ui.painter(),
            *cell,
            Align2::LEFT_CENTER,
            name,
            theme::code(13.0),
            palette::TEAL.light,
        );
    }
    fields.iter().for_each(|field| show_field(ui, field, subjects));
}

fn cells(ui: &mut Ui, height: f32) -> [Rect; 3] {
    columns(ui.allocate_space(vec2(ui.available_width() - 4.0, height)).1, [0.85, 1.0, 1.0], 14.0)
}

/// One value has the room of two.
fn show_field(ui: &mut Ui, field: &str, subjects: &[(&str, &Values)]) {
    let [name, first, second] = cells(ui, 0.0);
    let places = if subjects.len() == 1 { [first.union(second); 2] } else { [first, second] };
    let mut height: f32 = 15.0;
    write(
        ui.painter(),
        name.with_max_y(name.min.y + height),
        Align2::LEFT_CENTER,
        field,
        theme::code(13.0),
        palette::MIST,
    );
    for ((_, values), place) in subjects.iter().zip(places) {
        let text = one_line(values.get(field).map_or("", String::as_str), 200);
        let words = Lettering::flush_left(
            ui.painter(),
            &text,
            theme::code(13.0),
            palette::CREAM,
            place.width(),
        );
        height = height.max(words.paint(ui.painter(), place.left_top(), Align2::LEFT_TOP).height());
    }
    ui.add_space(height);
}
