//! The replays, a page at a time. Only the files on that page are opened.

use std::path::PathBuf;

use bevy_egui::egui::ScrollArea;
use serde::{Deserialize, Serialize};

use super::listing::Listing;
use crate::{
    content::counted,
    platform::{Job, Progress, Request, time_zone_at},
    replay::Recording,
    rules::FighterId,
    stage::art::Mood,
    store::{
        Home,
        replays::{self, Kept, Refusal},
    },
    widgets::prelude::*,
};

const PAGE: usize = 8;

const SHARING: &str = "To watch a friend's replay, press Open or drop its file here.\nTo pass one of yours on, watch it and press Share.";

type Entry = (Kept, Result<Recording, Refusal>);

#[derive(Serialize, Deserialize)]
struct ListReplays(Home);

impl Request for ListReplays {
    type Answer = Result<Vec<Kept>, String>;

    fn run(self, _: &Progress) -> Self::Answer {
        replays::list(&self.0)
    }

    fn reads(&self) -> Vec<PathBuf> {
        replays::folder(&self.0).into_iter().collect()
    }
}

#[derive(Serialize, Deserialize)]
struct OpenReplays(Vec<Kept>);

impl Request for OpenReplays {
    type Answer = Vec<Entry>;

    fn run(self, progress: &Progress) -> Vec<Entry> {
        let wanted = self.0.iter().take_while(|_| progress.is_wanted());
        wanted.map(|file| (file.clone(), file.open())).collect()
    }

    fn reads(&self) -> Vec<PathBuf> {
        self.0.iter().map(|file| file.location().into()).collect()
    }
}

#[derive(Default)]
pub struct List {
    page: usize,
    files: Option<Job<ListReplays>>,
    /// The page being read, and the last that was, which stays up meanwhile.
    reading: Option<(usize, Job<OpenReplays>)>,
    entries: Vec<Entry>,
}

impl List {
    pub fn forget(&mut self) {
        *self = Self { page: self.page, ..Self::default() };
    }

    /// The replay that was picked.
    pub fn show(&mut self, ui: &mut Ui, home: &Home) -> Option<Recording> {
        let listing = self.files.get_or_insert_with(|| Job::start(ListReplays(home.clone())));
        let files = match listing.answer()? {
            Ok(files) if !files.is_empty() => files,
            other => {
                let empty =
                    format!("No battles yet. Each one that you finish is kept here.\n\n{SHARING}");
                nothing_here(ui, other.as_ref().err().unwrap_or(&empty));
                return None;
            }
        };
        self.page = self.page.min((files.len() - 1) / PAGE);
        match &self.reading {
            Some((page, job)) if *page == self.page => {
                job.answer().into_iter().for_each(|entries| self.entries.clone_from(entries))
            }
            _ => {
                let page = files.iter().skip(self.page * PAGE).take(PAGE).cloned().collect();
                self.reading = Some((self.page, Job::start(OpenReplays(page))));
            }
        }
        let mut picked = None;
        column(ui, |column| {
            // Page Up and Page Down turn the page, so they are left alone here.
            let area = ScrollArea::vertical().id_salt(self.page).min_scrolled_height(0.0);
            area.show(&mut column.grow(1.0), |ui| {
                for (number, (file, entry)) in (1..).zip(&self.entries) {
                    match entry {
                        Ok(replay) if show_replay(ui, number, file, &Listing::of(replay)) => {
                            picked = Some(replay.clone())
                        }
                        Ok(_) => {}
                        Err(refusal) => show_refusal(ui, file, &refusal.cause),
                    }
                }
                if files.len() < PAGE {
                    ui.add_space(GAP);
                    Text::bold(SHARING, Size::Body).quiet().centred().show(ui);
                }
            });
            self.page = turn_page(&mut column.fit(), self.page, files.len());
        });
        picked
    }
}

/// Whether it was picked.
fn show_replay(ui: &mut Ui, number: usize, file: &Kept, replay: &Listing) -> bool {
    let played = replay.played.map(|played| {
        played.to_zoned_datetime(time_zone_at(played)).strftime("%-d %b %Y, %H:%M").to_string()
    });
    let ((result, colour), names) = (&replay.result, replay.names.join(" against "));
    let (rounds, seed) = (counted(replay.rounds, "round"), replay.seed);
    let lines = [
        (1.0, Text::display(result, Size::Large).colour(*colour), format!("in {rounds}")),
        (1.9, Text::bold(&replay.game, Size::Body), names.clone()),
        (1.0, Text::label(played.as_deref().unwrap_or("Simulated")), format!("Seed {seed}")),
    ];
    let control = list_row(ui, &format!("Replay {number}"), |row| {
        row.gap = 10.0;
        for who in FighterId::BOTH {
            let head = match replay.winner == Some(who.foe()) {
                true => Picture::head(replay.sheets[who], Mood::Dead).tinted(palette::MIST),
                false => Picture::head(replay.sheets[who], Mood::Calm),
            };
            head.show(&mut row.fit(), 48.0 * who.forward() as f32);
        }
        for (share, upper, lower) in lines {
            two_lines(&mut row.grow(share), upper.at_most(2), Text::remark(lower).at_most(2));
        }
        Text::icon(icon::PLAY_CIRCLE, Size::Title).gold().show(&mut row.fit());
    });
    control.describe(&format!("{result}: {}, {names}", replay.game));
    control.explain(&[&replay.notes[..], &[file.location()]].concat().join("\n"));
    control.activated
}

fn show_refusal(ui: &mut Ui, file: &Kept, cause: &str) {
    theme::patch(palette::INK).show(ui, |ui| {
        row(ui, |row| {
            Text::icon(icon::WARNING, Size::Heading).gold().centred().show(&mut row.fixed(102.0));
            let cause = Text::remark(format!("Cannot be opened: {cause:.100}."));
            two_lines(&mut row.grow(1.0), Text::bold(file.name(), Size::Body).one_line(), cause);
        })
    });
}

fn turn_page(ui: &mut Ui, page: usize, battles: usize) -> usize {
    let (last, mut chosen) = ((battles - 1) / PAGE, page);
    let mut turn = |ui: &mut Ui, name: &str, icon: &str, key: Key, to: usize| {
        if Button::new(name).icon(icon).enabled(to != page).show(ui) | pressed(ui, key) {
            chosen = to;
        }
    };
    row(ui, |row| {
        turn(&mut row.fit(), "Newest", icon::SKIP_BACK, Key::Home, 0);
        turn(&mut row.fit(), "Newer", icon::CARET_LEFT, Key::PageUp, page.saturating_sub(1));
        let count = format!("{}–{} of {battles}", page * PAGE + 1, battles.min((page + 1) * PAGE));
        Text::bold(count, Size::Body).centred().show(&mut row.grow(1.0));
        turn(&mut row.fit(), "Older", icon::CARET_RIGHT, Key::PageDown, (page + 1).min(last));
        turn(&mut row.fit(), "Oldest", icon::SKIP_FORWARD, Key::End, last);
    });
    chosen
}
