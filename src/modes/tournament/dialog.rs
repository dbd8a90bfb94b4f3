//! A tournament from its start to its results.

use bevy::prelude::{Local, MessageWriter, Res, ResMut};
use serde::{Deserialize, Serialize};

use super::{
    entry::{self, Entry},
    heat_map, mix, ranking,
};
use crate::{
    analysis::tournament::{Results, Tournament},
    app::{Library, Notices, Overlay, Screen, Seeds},
    brains::Robot,
    content::percent,
    platform::{self, Job, JobSlot, Progress, Request, on_own_threads},
    replay::{Recording, Replay},
    rules::{Ruleset, Seed},
    screens::Watch,
    store::{self, Home, standings},
    widgets::prelude::*,
};

pub const TOURNAMENT: Overlay = Overlay("Tournament");

/// Its progress counts pairs.
impl Request for Tournament {
    type Answer = Option<Results>;

    fn run(self, progress: &Progress) -> Option<Results> {
        on_own_threads(|| self.play(|| progress.is_wanted(), || progress.advance(1)))
    }
}

/// One battle of a tournament's, played again to be watched.
#[derive(Serialize, Deserialize)]
struct Rematch {
    tournament: Tournament,
    pair: [usize; 2],
    names: [String; 2],
    battle: u64,
}

impl Request for Rematch {
    type Answer = Replay;

    fn run(self, _: &Progress) -> Replay {
        self.tournament.replay(self.pair, self.battle, self.names)
    }
}

/// Results are kept for as long as the game is open, so that a match can be watched and left.
#[derive(Default)]
pub struct Tournaments {
    ruleset: Ruleset,
    entry: Entry,
    /// Each takes the seed after the last one's.
    started: u64,
    /// Dropping it stops it.
    running: Option<(Tournament, Job<Tournament>)>,
    /// By ruleset.
    finished: [Option<(Tournament, Results)>; 2],
    /// The cell that the keyboard is on.
    cell: [usize; 2],
    /// How many matches have been watched, so that a second click shows another battle.
    watched: u64,
    rematch: Option<Job<Rematch>>,
    /// Where the table was saved. It is shown until the dialog is left or changed.
    exported: Option<String>,
}

pub fn show(
    mut dialog: Dialog,
    mut all: Local<Tournaments>,
    (library, seeds, home): (Res<Library>, Res<Seeds>, Res<Home>),
    mut watch: MessageWriter<Watch>,
    mut notices: ResMut<Notices>,
) {
    let all = &mut *all;
    if let Some((tournament, job)) = all.running.take_if(|(_, job)| job.is_done()) {
        let ruleset = tournament.ruleset;
        all.finished[ruleset as usize] =
            job.into_answer().flatten().map(|results| (tournament, results));
    }
    if !dialog.is_open(TOURNAMENT) {
        return (all.running, all.rematch, all.exported) = (None, None, None);
    }
    if let Some(replay) = all.rematch.take_answer() {
        let back = (Screen::TITLE, Some(TOURNAMENT));
        watch.write(Watch { back, ..Watch::new(Recording::Battle(replay.into())) });
    }
    let first = Seed::of_battle(seeds.next.run.wrapping_add(all.started), 1);
    dialog.show(TOURNAMENT, vec2(1180.0, 660.0), |ui, _| {
        let closed =
            dialog_heading(ui, "Tournament", |row| all.show_buttons(row, &home, &mut notices));
        ui.set_min_height(ui.available_height());
        if let Some((tournament, job)) = &all.running {
            let is_cancelled = entry::show_progress(ui, job.progress(), tournament.pairs());
            all.running.take_if(|_| is_cancelled);
        } else if let Some((tournament, results)) = &all.finished[all.ruleset as usize] {
            let words = match &all.exported {
                Some(place) => {
                    Text::remark(format!("Saved as {place}")).colour(palette::LEAF_LIGHT)
                }
                None => Text::remark(summary(tournament, results)),
            };
            words.announced().show(ui);
            if let Some(pair) = show_results(ui, &tournament.entrants, results, &mut all.cell) {
                let names = pair.map(|entrant| name(tournament, results, entrant));
                let (battle, tournament) = (all.watched % tournament.battles, tournament.clone());
                all.rematch = Some(Job::start(Rematch { tournament, pair, names, battle }));
                all.watched += 1;
            }
        } else if let Some(tournament) = all.entry.show(ui, &library, all.ruleset, first) {
            all.running = Some((tournament.clone(), Job::start(tournament)));
            all.started += 1;
        }
        closed
    });
}

impl Tournaments {
    fn show_buttons(&mut self, row: &mut Flex, home: &Home, notices: &mut Notices) {
        for (ruleset, name) in [(Ruleset::Arena, "Arena"), (Ruleset::Classic, "ROBOWAR")] {
            let tab = Button::new(name).toggled(self.ruleset == ruleset, Finish::GOLD);
            if tab.enabled(self.running.is_none() || self.ruleset == ruleset).show(&mut row.fit()) {
                (self.ruleset, self.exported) = (ruleset, None);
            }
        }
        let finished = &mut self.finished[self.ruleset as usize];
        let Some((tournament, results)) = finished else { return drop(row.grow(1.0)) };
        let is_narrow = row.grow(1.0).ctx().viewport_rect().width() < 860.0;
        let button = |icon: &'static str, name: &'static str, label: &'static str| match is_narrow {
            true => Button::icon_only(icon, name),
            false => Button::new(label).named(name).icon(icon),
        };
        let again =
            button(icon::ARROW_COUNTER_CLOCKWISE, "New tournament", "New").show(&mut row.fit());
        if button(icon::DOWNLOAD_SIMPLE, "Export CSV", "CSV").show(&mut row.fit()) {
            let Tournament { ruleset, entrants, battles, first } = &*tournament;
            let names: Vec<String> = entrants.iter().map(Robot::to_string).collect();
            let stem = format!("{ruleset:?}-seed-{first}-battles-{battles}").to_lowercase();
            match standings::keep(home, &stem, &names, results) {
                Ok(place) => self.exported = Some(platform::download(&place)),
                Err(error) => {
                    notices.give(format!("The table can't be saved: {}.", store::cause(&error)))
                }
            }
        }
        if again {
            (*finished, self.exported) = (None, None);
        }
    }
}

/// In a replay.
fn name(tournament: &Tournament, results: &Results, entrant: usize) -> String {
    let rank = 1 + results.ranking.iter().take_while(|rank| rank.entrant != entrant).count();
    tournament.entrants[entrant].script().map_or(format!("Rank {rank}"), |script| script.name())
}

fn summary(tournament: &Tournament, results: &Results) -> String {
    format!(
        "{} entrants, {} battles a pair, from seed {}. Draws: {}. Median rounds: {}.",
        tournament.entrants.len(),
        tournament.battles,
        tournament.first,
        percent(results.draw_rate),
        results.median_rounds
    )
}

/// The pair whose match was picked. In a narrow window the mix goes under the heat map.
fn show_results(
    ui: &mut Ui,
    entrants: &[Robot],
    results: &Results,
    cell: &mut [usize; 2],
) -> Option<[usize; 2]> {
    let (is_narrow, side) =
        (theme::is_narrow(ui), (ui.available_height() - 54.0).min(0.46 * ui.available_width()));
    row(ui, |row| {
        (row.gap, row.align) = (GAP, Align::Min);
        ranking::show(&mut row.grow(1.0), entrants, results);
        let picked = scrolling(&mut row.fixed(side), "heat map", |ui| {
            let picked = heat_map::show(ui, entrants, results, cell);
            is_narrow.then(|| mix::show(ui, entrants, results));
            picked
        });
        (!is_narrow).then(|| {
            scrolling(&mut row.fixed(200.0), "mix", |ui| mix::show(ui, entrants, results))
        });
        picked
    })
}
