//! The tournament screen: everyone against everyone, played off the frame.

mod heat_map;
mod mix;
mod ranking;

use std::{
    io,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use bevy::prelude::{Local, Res, ResMut};
use bevy_egui::egui::{Align2, Key, Rect, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{
    dialog::{self, Dialog, titled},
    theme,
    widgets::{
        Button, Finish, Lettering, Picture, Stepper, columns, cut_left, cut_right, cut_top, cycle,
        rows, write,
    },
};
use crate::{
    analysis::tournament::{Results, Tournament, whole_field},
    brains::Robot,
    content::percent,
    rules::{Ruleset, Seed, Stats},
    shell::{self, Job, Library, Notices, Overlay, Session, Transition, off_the_frame, palette},
    stage::art::{Look, Sheet},
    store::{self, standings},
};

const BATTLES: [u64; 3] = [100, 400, 20];

/// Who can enter: a name, whether the built-in brains do, and whether the player's scripts do.
const FIELDS: [(&str, bool, bool); 3] = [
    ("Built-in robots", true, false),
    ("Built-in and mine", true, true),
    ("Only my robots", false, true),
];

/// Results are kept for as long as the game is open, so that a match can be watched and left.
#[derive(Default)]
pub struct Screen {
    ruleset: Ruleset,
    /// An index into `BATTLES`.
    length: usize,
    /// An index into `FIELDS`.
    field: usize,
    /// Each takes the seed after the last one's.
    started: u64,
    running: Option<Run>,
    /// By ruleset.
    finished: [Option<Run>; 2],
    /// The cell that the keyboard is on.
    cell: [usize; 2],
    /// How many matches have been watched, so that a second click shows another battle.
    watched: u64,
    /// Shown until the screen is left or changed.
    exported: Option<PathBuf>,
}

struct Run {
    tournament: Tournament,
    pairs_played: Arc<AtomicU64>,
    job: Job<Option<Results>>,
}

impl Run {
    fn start(tournament: Tournament) -> Self {
        let pairs_played = Arc::<AtomicU64>::default();
        let (copy, counter) = (tournament.clone(), Arc::clone(&pairs_played));
        let job = Job::start_long(move |wanted| {
            off_the_frame(|| {
                copy.play(|| {
                    counter.fetch_add(1, Ordering::Relaxed);
                    wanted()
                })
            })
        });
        Self { tournament, pairs_played, job }
    }

    fn results(&self) -> Option<&Results> {
        self.job.result()?.as_ref()
    }

    fn export(&self, results: &Results) -> io::Result<PathBuf> {
        let Tournament { ruleset, ref entrants, battles, first } = self.tournament;
        let names: Vec<String> = entrants.iter().map(Robot::to_string).collect();
        let stem = format!("{ruleset:?}-seed-{first}-battles-{battles}").to_lowercase();
        standings::keep(&stem, &names, results)
    }
}

pub fn show(
    mut dialog: Dialog,
    mut screen: Local<Screen>,
    library: Res<Library>,
    mut session: ResMut<Session>,
    mut transition: ResMut<Transition>,
    mut notices: ResMut<Notices>,
) {
    let screen = &mut *screen;
    if let Some(run) = screen.running.take_if(|run| run.results().is_some()) {
        let ruleset = run.tournament.ruleset;
        screen.finished[ruleset as usize] = Some(run);
    }
    if !dialog.is_open(Overlay::Tournament) {
        // Dropping it stops it.
        return (screen.running, screen.exported) = (None, None);
    }
    dialog.show(Overlay::Tournament, vec2(1180.0, 650.0), |ui, mut rect, _| {
        let (closed, mut bar) = dialog::heading(ui, &mut rect, "Tournament");
        for (ruleset, name) in [(Ruleset::Arena, "Arena"), (Ruleset::Classic, "ROBOWAR")] {
            let finish = if screen.ruleset == ruleset { Finish::GOLD } else { Finish::PLAIN };
            let tab = Button::new(name)
                .finish(finish)
                .enabled(screen.running.is_none() || screen.ruleset == ruleset);
            if tab.show(ui, cut_left(&mut bar, 130.0, 8.0)) {
                (screen.ruleset, screen.exported) = (ruleset, None);
            }
        }
        let finished = &mut screen.finished[screen.ruleset as usize];
        if let Some(run) = &screen.running {
            if show_progress(ui, rect, run) {
                screen.running = None;
            }
        } else if let Some((run, results)) =
            finished.as_ref().and_then(|run| Some((run, run.results()?)))
        {
            let [again, export] = columns(cut_right(&mut bar, 250.0, 0.0), [1.0; 2], 8.0);
            let again = Button::new("New")
                .named("New tournament")
                .icon(icon::ARROW_COUNTER_CLOCKWISE)
                .show(ui, again);
            if Button::new("CSV").named("Export CSV").icon(icon::DOWNLOAD_SIMPLE).show(ui, export) {
                match run.export(results) {
                    Ok(path) => screen.exported = Some(path),
                    Err(error) => {
                        notices.give(format!("The table can't be saved: {}.", store::cause(&error)))
                    }
                }
            }
            let (news, colour) = match &screen.exported {
                Some(path) => (format!("Saved as {}", path.display()), palette::LEAF_LIGHT),
                None => (summary(&run.tournament, results), palette::MIST),
            };
            write(
                ui.painter(),
                cut_top(&mut rect, 20.0, 6.0),
                Align2::LEFT_CENTER,
                &news,
                theme::text(15.0),
                colour,
            );
            if let Some(pair) = show_results(ui, rect, &run.tournament, results, &mut screen.cell) {
                let name = |entrant: usize| {
                    let rank = 1 + results
                        .ranking
                        .iter()
                        .take_while(|rank| rank.entrant != entrant)
                        .count();
                    run.tournament.entrants[entrant]
                        .script()
                        .map_or(format!("Rank {rank}"), |script| script.name())
                };
                let replay =
                    run.tournament.replay(pair, screen.watched % run.tournament.battles, name);
                session.watch(&Arc::new(replay), 0, &mut transition);
                (session.viewed_from, screen.watched) =
                    ((shell::Screen::Title, Some(Overlay::Tournament)), screen.watched + 1);
            }
            if again {
                (*finished, screen.exported) = (None, None);
            }
        } else if show_entry(ui, rect, screen, library.scripts().count()) {
            let (_, built_in, scripted) = FIELDS[screen.field];
            let scripts = library.scripts().filter(|_| scripted).cloned().map(Robot::of_script);
            screen.running = Some(Run::start(Tournament {
                ruleset: screen.ruleset,
                entrants: whole_field().into_iter().filter(|_| built_in).chain(scripts).collect(),
                battles: BATTLES[screen.length],
                first: Seed::of_battle(session.next_seed.run.wrapping_add(screen.started), 1),
            }));
            screen.started += 1;
        }
        closed
    });
}

/// Lines up some of the entrants, and returns three rows under them.
fn under_the_lineup(ui: &Ui, mut rect: Rect) -> [Rect; 3] {
    const BUILDS: [[i32; 3]; 5] = [[10, 0, 0], [2, 6, 2], [0, 1, 9], [4, 3, 3], [6, 0, 4]];
    let height = (rect.height() - 280.0).min(300.0);
    let lineup = cut_top(&mut rect, height, 0.0).translate(vec2(0.0, 16.0));
    for (index, (points, place)) in
        BUILDS.into_iter().zip(columns(lineup, [1.0; BUILDS.len()], 0.0)).enumerate()
    {
        let look = Look { stats: Stats::new(points).unwrap_or_default(), ..Look::default() };
        let size = place.size().min_elem();
        let robot = Picture::of(ui.ctx(), Sheet::ROBOTS[index % 2], "root", &look, size);
        robot.paint(
            ui.painter(),
            place.center(),
            if index < 3 { size } else { -size },
            0.0,
            palette::WHITE,
        );
    }
    rows(rect.shrink2(vec2((rect.width() - 620.0) / 2.0, 0.0)), [110.0, 44.0, 62.0], 16.0)
}

/// Whether to start.
fn show_entry(ui: &Ui, rect: Rect, screen: &mut Screen, scripts: usize) -> bool {
    let Screen { length, field, .. } = screen;
    let (painter, [about, battles, start]) = (ui.painter(), under_the_lineup(ui, rect));
    let entrants = match FIELDS[*field] {
        (_, true, false) => "Every build of ten points enters with each of four brains",
        (_, true, true) => "Your scripts enter, with every build and four brains",
        _ => "The scripts in your robots folder enter",
    };
    let words = &format!(
        "Which robot is best? {entrants}, and every entrant fights every other, changing sides each battle."
    );
    Lettering::wrapped(painter, words, theme::bold(20.0), palette::CREAM, about.width()).paint(
        painter,
        about.center(),
        Align2::CENTER_CENTER,
    );
    // It takes two to make a field of their own.
    let (fields, [who, how_long]) = (1 + scripts.min(2), columns(battles, [1.0; 2], 16.0));
    *field = (*field).min(fields - 1);
    if fields > 1 {
        let (step, label) = Stepper::cycling("field").show(ui, who);
        *field = cycle(*field, step, fields);
        write(
            painter,
            label,
            Align2::CENTER_CENTER,
            FIELDS[*field].0,
            theme::bold(18.0),
            palette::GOLD,
        );
    }
    let how_long = if fields > 1 { how_long } else { battles.shrink2(vec2(150.0, 0.0)) };
    let (step, label) = Stepper::cycling("number of battles").show(ui, how_long);
    *length = cycle(*length, step, BATTLES.len());
    write(
        painter,
        label,
        Align2::CENTER_CENTER,
        &format!("{} battles a pair", BATTLES[*length]),
        theme::bold(18.0),
        palette::GOLD,
    );
    Button::new("Start")
        .icon(icon::TROPHY)
        .key(Key::Num1)
        .main()
        .show(ui, start.shrink2(vec2(150.0, 0.0)))
}

/// Whether to cancel.
fn show_progress(ui: &Ui, rect: Rect, run: &Run) -> bool {
    let (painter, [about, bar, cancel]) = (ui.painter(), under_the_lineup(ui, rect));
    let (played, pairs) = (run.pairs_played.load(Ordering::Relaxed), run.tournament.pairs());
    write(
        painter,
        about,
        Align2::CENTER_BOTTOM,
        &format!("{played} of {pairs} pairs have fought"),
        theme::display(26.0),
        palette::CREAM,
    );
    painter.rect_filled(bar, theme::RADIUS, palette::INK);
    let inside = bar.shrink(5.0);
    painter.rect_filled(
        inside.with_max_x(inside.min.x + inside.width() * played as f32 / pairs as f32),
        8,
        palette::GOLD,
    );
    Button::new("Cancel").show(ui, cancel.shrink2(vec2(150.0, 0.0)))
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

/// The pair whose match was picked.
fn show_results(
    ui: &mut Ui,
    mut rect: Rect,
    tournament: &Tournament,
    results: &Results,
    cell: &mut [usize; 2],
) -> Option<[usize; 2]> {
    let side = (rect.height() - 54.0).min(rect.width() * 0.46);
    let mix = cut_right(&mut rect, 200.0, 18.0);
    let map = cut_right(&mut rect, side, theme::GAP);
    ranking::show(
        ui,
        titled(ui, rect, "Ranking", "brain:attack/defense/speed"),
        &tournament.entrants,
        results,
    );
    let picked = heat_map::show(
        ui,
        titled(ui, map, "Who beats whom", "click to watch"),
        &tournament.entrants,
        results,
        cell,
    );
    mix::show(ui, titled(ui, mix, "Equilibrium", ""), &tournament.entrants, results);
    picked
}
