//! The replays, a page at a time. Only the files on that page are opened.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{Align2, Color32, FontId, Key, Rect, Ui, vec2};
use egui_phosphor::fill as icon;
use jiff::tz::TimeZone;

use super::{listing::Listing, paint_remark};
use crate::{
    replay::Recording,
    rules::FighterId,
    shell::{Job, palette},
    stage::art::{Look, Mood},
    store::{
        self,
        replays::{self, Refusal},
    },
    ui::{
        theme,
        widgets::{
            Button, Control, Finish, Lettering, Picture, columns, cut_left, cut_right, cut_top,
            pressed,
        },
    },
};

const PAGE: usize = 8;

const SHARING: &str = "To watch a friend's replay, press Open or drop its file here.\nPoint at one of yours to see where its file is.";

type Entry = (PathBuf, Result<Recording, Refusal>);

#[derive(Default)]
pub struct List {
    page: usize,
    paths: Option<Job<Result<Vec<PathBuf>, String>>>,
    /// The page being read, and the last that was, which stays up meanwhile.
    reading: Option<(usize, Job<Vec<Entry>>)>,
    entries: Vec<Entry>,
}

impl List {
    pub fn forget(&mut self) {
        *self = Self { page: self.page, ..Self::default() };
    }

    /// The replay that was picked.
    pub fn show(&mut self, ui: &Ui, mut rect: Rect) -> Option<Recording> {
        let list = || match replays::usual_folder() {
            Some(folder) => replays::list(&folder).map_err(|error| {
                format!("{} cannot be read: {}.", folder.display(), store::cause(&error))
            }),
            None => Ok(Vec::new()),
        };
        let paths = match self.paths.get_or_insert_with(|| Job::start(list)).result()? {
            Ok(paths) if !paths.is_empty() => paths,
            other => {
                let empty =
                    format!("No battles yet. Each one that you finish is kept here.\n\n{SHARING}");
                paint_remark(ui, rect, other.as_ref().err().unwrap_or(&empty));
                return None;
            }
        };
        let pages = paths.len().div_ceil(PAGE);
        self.page = self.page.min(pages - 1);
        match &self.reading {
            Some((page, job)) if *page == self.page => {
                job.result().into_iter().for_each(|entries| self.entries.clone_from(entries))
            }
            _ => {
                let paths: Vec<PathBuf> =
                    paths.iter().skip(self.page * PAGE).take(PAGE).cloned().collect();
                let open = |path: &PathBuf| (path.clone(), replays::open(path));
                self.reading =
                    Some((self.page, Job::start(move || paths.iter().map(open).collect())));
            }
        }

        let height = (rect.height() - 50.0) / PAGE as f32;
        let slots = [(); PAGE].map(|()| cut_top(&mut rect, height - 5.0, 5.0));
        let mut picked = None;
        if let Some(free) = slots.get(self.entries.len()).filter(|_| pages == 1) {
            paint_remark(ui, free.union(slots[PAGE - 1]), SHARING);
        }
        for ((number, (path, entry)), slot) in (1..).zip(&self.entries).zip(slots) {
            match entry {
                Ok(replay) if show_replay(ui, slot, number, path, &Listing::of(replay)) => {
                    picked = Some(replay.clone())
                }
                Ok(_) => {}
                Err(refusal) => show_refusal(ui, slot, path, &refusal.cause),
            }
        }
        self.page =
            turn_page(ui, rect.with_min_y(rect.max.y - 44.0), self.page, pages, paths.len());
        picked
    }
}

/// Two lines, one over the other.
fn write(ui: &Ui, cell: Rect, upper: (&str, FontId, Color32), lower: &str) {
    let (painter, (text, font, colour)) = (ui.painter(), upper);
    Lettering::fitted(painter, text, font, colour, cell.width()).paint(
        painter,
        cell.left_center() + vec2(0.0, 2.0),
        Align2::LEFT_BOTTOM,
    );
    Lettering::fitted(painter, lower, theme::text(14.0), palette::MIST, cell.width()).paint(
        painter,
        cell.left_center() + vec2(0.0, 2.0),
        Align2::LEFT_TOP,
    );
}

/// Whether it was picked.
fn show_replay(ui: &Ui, rect: Rect, number: usize, path: &Path, replay: &Listing) -> bool {
    let (painter, control) =
        (ui.painter(), Control::new(ui, rect, &format!("Replay {number}"), None, true));
    painter.rect_filled(rect, 10, Finish::QUIET.lit(control.attention));
    control.paint_focus(painter, rect);
    let mut rest = rect.shrink2(vec2(12.0, 0.0));
    for who in FighterId::BOTH {
        let lost = replay.winner == Some(who.foe());
        let head = Picture::of(
            ui.ctx(),
            replay.sheets[who],
            "head",
            &Look { mood: if lost { Mood::Dead } else { Mood::Calm }, ..Look::default() },
            50.0,
        );
        let tint = if lost { palette::MIST } else { palette::WHITE };
        head.paint(
            painter,
            cut_left(&mut rest, 44.0, [0.0, 14.0][who]).center(),
            (rect.height() - 4.0).min(50.0) * who.forward() as f32,
            0.0,
            tint,
        );
    }
    let play = cut_right(&mut rest, 30.0, 8.0).center();
    painter.text(
        play,
        Align2::CENTER_CENTER,
        icon::PLAY_CIRCLE,
        theme::icons(28.0 + 4.0 * control.attention),
        palette::GOLD,
    );

    let played = replay.played.map(|played| {
        played.to_zoned_datetime(TimeZone::system()).strftime("%-d %b %Y, %H:%M").to_string()
    });
    let [outcome, game, when] = columns(rest, [1.0, 1.45, 1.0], 12.0);
    let rounds = replay.rounds;
    write(
        ui,
        outcome,
        (&replay.result.0, theme::display(19.0), replay.result.1),
        &format!("in {rounds} round{}", if rounds == 1 { "" } else { "s" }),
    );
    write(
        ui,
        game,
        (&replay.game, theme::bold(16.0), palette::CREAM),
        &replay.names.join(" against "),
    );
    write(
        ui,
        when,
        (played.as_deref().unwrap_or("Simulated"), theme::bold(15.0), palette::CREAM),
        &format!("Seed {}", replay.seed),
    );
    let notes = replay.notes.iter().cloned().chain([path.display().to_string()]);
    control.explain(notes.collect::<Vec<_>>().join("\n"));
    control.activated
}

fn show_refusal(ui: &Ui, rect: Rect, path: &Path, cause: &str) {
    ui.painter().rect_filled(rect, 10, palette::INK);
    let mut rest = rect.shrink2(vec2(12.0, 0.0));
    ui.painter().text(
        cut_left(&mut rest, 88.0, 14.0).center(),
        Align2::CENTER_CENTER,
        icon::WARNING,
        theme::icons(26.0),
        palette::GOLD,
    );
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    write(
        ui,
        rest,
        (&format!("{name:.70}"), theme::bold(15.0), palette::CREAM),
        &format!("Cannot be opened: {cause:.100}."),
    );
}

fn turn_page(ui: &Ui, mut rect: Rect, page: usize, pages: usize, battles: usize) -> usize {
    let [newest, newer] = [(); 2].map(|()| cut_left(&mut rect, 112.0, 6.0));
    let [oldest, older] = [(); 2].map(|()| cut_right(&mut rect, 112.0, 6.0));
    let count = format!("{}–{} of {battles}", page * PAGE + 1, battles.min((page + 1) * PAGE));
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        count,
        theme::bold(16.0),
        palette::CREAM,
    );
    let turns = [
        ("Newest", icon::SKIP_BACK, Key::Home, newest, 0),
        ("Newer", icon::CARET_LEFT, Key::PageUp, newer, page.saturating_sub(1)),
        ("Older", icon::CARET_RIGHT, Key::PageDown, older, (page + 1).min(pages - 1)),
        ("Oldest", icon::SKIP_FORWARD, Key::End, oldest, pages - 1),
    ];
    turns.into_iter().fold(page, |chosen, (name, icon, key, rect, to)| {
        let turned =
            Button::new(name).icon(icon).enabled(to != page).show(ui, rect) | pressed(ui, key);
        if turned { to } else { chosen }
    })
}
