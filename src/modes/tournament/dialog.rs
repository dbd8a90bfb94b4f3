//! A tournament from its start to its results.

use std::sync::Arc;

use bevy::prelude::{MessageReader, MessageWriter, Res, ResMut, Resource};

use super::{
    entry::{Entry, Surroundings},
    export::{EXPORT, Export},
    finals::{FINAL, Final},
    heat_map,
    jobs::{Play, RecordBout},
    mix, ranking, waiting,
};
use crate::{
    app::{ArenaNumbers, Library, Overlay, Overlays, Screen, Seeds, Transition},
    content::counted,
    platform::{Job, JobSlot},
    replay::Recording,
    rules::{Ruleset, Seed},
    screens::{Browse, ClassWanted, Opened, Watch},
    store::{Home, contest::Contest},
    widgets::prelude::*,
};

pub const TOURNAMENT: Overlay = Overlay("Tournament");

/// Results are kept for as long as the game is open, so that a match can be watched and left.
#[derive(Resource, Default)]
pub struct Tournaments {
    ruleset: Ruleset,
    entry: Entry,
    /// Each takes the seed after that of the last one that was played to its end.
    played: u64,
    /// Dropping it stops it.
    running: Option<Job<Play>>,
    /// By ruleset.
    finished: [Option<Arc<Contest>>; 2],
    /// The cell that the keyboard is on.
    cell: [usize; 2],
    /// How many matches have been watched, so that a second click shows another battle.
    watched: u64,
    rematch: Option<Job<RecordBout>>,
}

pub fn take_opened_files(
    mut files: MessageReader<Opened>,
    mut all: ResMut<Tournaments>,
    overlays: Res<Overlays>,
    mut transition: ResMut<Transition>,
) {
    for opened in files.read() {
        match opened {
            Opened::Class(path) => all.entry.open_class(path.clone()),
            Opened::Roster(path) => all.entry.open_roster(path.clone()),
            _ => continue,
        }
        let ruleset = all.ruleset;
        (all.running, all.finished[ruleset as usize]) = (None, None);
        if overlays.last() != Some(&TOURNAMENT) {
            transition.go_to((Screen::TITLE, Some(TOURNAMENT)));
        }
    }
}

pub fn show(
    mut dialog: Dialog,
    mut all: ResMut<Tournaments>,
    (library, seeds, home): (Res<Library>, Res<Seeds>, Res<Home>),
    (mut numbers, mut wanted): (ResMut<ArenaNumbers>, ResMut<ClassWanted>),
    (mut export, mut finals): (ResMut<Export>, ResMut<Final>),
    (mut watch, mut browse): (MessageWriter<Watch>, MessageWriter<Browse>),
) {
    let all = &mut *all;
    if let Some(contest) = all.running.take_answer() {
        let ruleset = contest.tournament.rules.ruleset;
        all.finished[ruleset as usize] = Some(contest);
        all.played += 1;
    }
    wanted.0 = dialog.is_open(TOURNAMENT);
    if !wanted.0 {
        all.entry.forget_files();
        return (all.running, all.rematch) = (None, None);
    }
    if let Some(replay) = all.rematch.take_answer().flatten() {
        let back = (Screen::TITLE, Some(TOURNAMENT));
        watch.write(Watch { back, ..Watch::new(Recording::Battle(replay.into())) });
    }
    let first = Seed::of_battle(seeds.next.run.wrapping_add(all.played), 1);
    dialog.show(TOURNAMENT, vec2(1180.0, 660.0), |ui, overlays| {
        let title =
            if theme::is_narrow(ui) && all.contest().is_some() { "Results" } else { "Tournament" };
        let closed =
            dialog_heading(ui, title, |row| match (all.show_buttons(row), all.contest()) {
                (Some(EXPORT), Some(contest)) => export.open(contest, overlays),
                (Some(FINAL), Some(contest)) => finals.open(contest, overlays),
                _ => {}
            });
        ui.set_min_height(ui.available_height());
        if let Some(job) = &all.running {
            let is_cancelled = waiting::show_progress(ui, job);
            all.running.take_if(|_| is_cancelled);
        } else if let Some(contest) = all.contest().cloned() {
            Text::remark(summary(&contest)).announced().show(ui);
            if let Some(pair) = show_results(ui, &contest, &mut all.cell) {
                let names = pair.map(|entrant| contest.name(entrant).to_owned());
                let bout = contest.tournament.rematch(
                    pair,
                    all.watched % contest.tournament.battles,
                    names,
                );
                all.rematch = Some(Job::start(RecordBout(bout, true)));
                all.watched += 1;
            }
        } else {
            let around = Surroundings {
                home: &home,
                library: &library,
                numbers: &mut numbers,
                browse: &mut browse,
            };
            all.running = all.entry.show(ui, around, all.ruleset, first).map(Job::start);
        }
        closed
    });
}

impl Tournaments {
    fn contest(&self) -> Option<&Arc<Contest>> {
        self.finished[self.ruleset as usize].as_ref()
    }

    /// Returns any dialog that was asked for.
    fn show_buttons(&mut self, row: &mut Flex) -> Option<Overlay> {
        for (ruleset, name) in [(Ruleset::Arena, "Arena"), (Ruleset::Classic, "ROBOWAR")] {
            let tab = Button::new(name).toggled(self.ruleset == ruleset, Finish::GOLD);
            if tab.enabled(self.running.is_none() || self.ruleset == ruleset).show(&mut row.fit()) {
                self.ruleset = ruleset;
            }
        }
        let is_narrow = row.grow(1.0).ctx().viewport_rect().width() < 1000.0;
        self.contest()?;
        let button = |icon: &'static str, name: &'static str, label: &'static str| match is_narrow {
            true => Button::icon_only(icon, name),
            false => Button::new(label).named(name).icon(icon),
        };
        if button(icon::ARROW_COUNTER_CLOCKWISE, "New tournament", "New").show(&mut row.fit()) {
            self.finished[self.ruleset as usize] = None;
        }
        let exports = button(icon::DOWNLOAD_SIMPLE, "Export", "Export").show(&mut row.fit());
        let plays =
            button(icon::TROPHY, "The final", "Final").finish(Finish::TEAL).show(&mut row.fit());
        exports.then_some(EXPORT).or(plays.then_some(FINAL))
    }
}

fn summary(contest: &Contest) -> String {
    let entrants = counted(contest.class.entrants.len(), "entrant");
    let rules = if contest.tournament.rules.numbers.is_some() { " by house rules" } else { "" };
    format!("{entrants}{rules}, from seed {}: {}.", contest.tournament.first, contest.summary())
}

/// The pair whose match was picked. In a narrow window the mix goes under the heat map.
fn show_results(ui: &mut Ui, contest: &Contest, cell: &mut [usize; 2]) -> Option<[usize; 2]> {
    // A class's ranking has notes, and needs the room more than its mix does.
    let has_mix_beside = !theme::is_narrow(ui) && !contest.class.has_scripts();
    let side = (ui.available_height() - 54.0).min(0.46 * ui.available_width());
    row(ui, |row| {
        (row.gap, row.align) = (GAP, Align::Min);
        ranking::show(&mut row.grow(1.0), contest);
        let picked = scrolling(&mut row.fixed(side), "heat map", |ui| {
            let picked = heat_map::show(ui, contest, cell);
            (!has_mix_beside).then(|| mix::show(ui, contest));
            picked
        });
        has_mix_beside
            .then(|| scrolling(&mut row.fixed(200.0), "mix", |ui| mix::show(ui, contest)));
        picked
    })
}
