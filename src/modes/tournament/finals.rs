//! The final: has each battle of the bracket played and shown, and counts it once it has been seen.

use std::sync::Arc;

use bevy::prelude::{MessageWriter, Res, ResMut, Resource};

use super::{bracket, jobs::RecordBout};
use crate::{
    analysis::tournament::{Bracket, Tie},
    app::{Overlay, Overlays, Screen},
    platform::{Job, JobSlot},
    replay::{Recording, Replay},
    screens::{Billing, Watch, one_on_one::View},
    store::contest::Contest,
    widgets::prelude::*,
};

pub const FINAL: Overlay = Overlay("The final");

#[derive(Resource, Default)]
pub struct Final {
    state: Option<(Arc<Contest>, Bracket)>,
    recording: Option<Job<RecordBout>>,
    /// A tie that is being played to its end unseen.
    skipped: Option<Tie>,
    /// The battle that is on the stage, until its verdict.
    showing: Option<Arc<Replay>>,
}

impl Final {
    /// It goes on where it was left, if it is of the same contest.
    pub fn open(&mut self, contest: &Arc<Contest>, overlays: &mut Overlays) {
        if !self.state.as_ref().is_some_and(|(own, _)| Arc::ptr_eq(own, contest)) {
            self.restart(Arc::clone(contest));
        }
        overlays.push(FINAL);
    }

    fn restart(&mut self, contest: Arc<Contest>) {
        let bracket = Bracket::among(contest.results.ranking.len());
        *self = Self { state: Some((contest, bracket)), ..Self::default() };
    }
}

/// Its dice are new, so nobody knows its result from the tournament.
fn next_battle(contest: &Contest, bracket: &Bracket) -> Option<Job<RecordBout>> {
    let (tie, places) = bracket.next()?;
    let pair = places.map(|place| contest.results.ranking[place].entrant);
    let names = pair.map(|entrant| contest.name(entrant).to_owned());
    let seed = contest.tournament.first.branch(tie.0 as u64).later(bracket.battles(tie).into());
    Some(Job::start(RecordBout(contest.tournament.bout(pair, names, seed), false)))
}

pub fn count_battle(view: Option<Res<View>>, mut finals: ResMut<Final>) {
    let Some(view) = view.filter(|view| view.verdict.is_some()) else { return };
    let Final { state: Some((_, bracket)), showing, .. } = &mut *finals else { return };
    if let Some(replay) = showing.take_if(|replay| Arc::ptr_eq(replay, &view.replay)) {
        bracket.note(replay.winner());
    }
}

/// Leaving it leads back to `results`.
pub fn show(results: Overlay) -> impl FnMut(Dialog, ResMut<Final>, MessageWriter<Watch>) {
    move |mut dialog, mut finals, mut watch| {
        let Final { state: Some((contest, bracket)), recording, skipped, showing } = &mut *finals
        else {
            return;
        };
        if !dialog.is_open(FINAL) {
            return (*recording, *skipped) = (None, None);
        }
        match (recording.take_answer().flatten(), bracket.next()) {
            (Some(replay), _) if skipped.is_some() => {
                bracket.note(replay.winner());
                skipped.take_if(|&mut tie| bracket.next().is_none_or(|(next, _)| next != tie));
                *recording = skipped.and_then(|_| next_battle(contest, bracket));
            }
            (Some(replay), Some((tie, _))) => {
                let billing = Some(Billing { title: tie.name(), wins: bracket.wins(tie) });
                let battle = Recording::Battle(Arc::clone(showing.insert(replay.into())));
                watch.write(Watch {
                    back: (Screen::TITLE, Some(FINAL)),
                    billing,
                    ..Watch::new(battle)
                });
            }
            _ => {}
        }
        let mut restarts = false;
        dialog.show(FINAL, vec2(1600.0, 900.0), |ui, overlays| {
            let closed = dialog_heading(ui, "The final", |row| {
                row.grow(1.0);
                restarts =
                    Button::icon_only(icon::ARROW_COUNTER_CLOCKWISE, "Start the final again")
                        .enabled(bracket.next().is_none())
                        .show(&mut row.fit());
            });
            ui.set_min_height(ui.available_height());
            match bracket.next() {
                None => bracket::show_podium(ui, contest, bracket),
                Some((tie, _)) => column(ui, |column| {
                    bracket::show(&mut column.grow(1.0), contest, bracket);
                    if let Some(skips) =
                        show_buttons(&mut column.fit(), bracket, tie, recording.is_none())
                    {
                        (*recording, *skipped) =
                            (next_battle(contest, bracket), skips.then_some(tie));
                    }
                }),
            }
            if closed && !overlays.contains(&results) {
                overlays.insert(0, results);
            }
            closed
        });
        if restarts {
            let contest = Arc::clone(contest);
            finals.restart(contest);
        }
    }
}

/// If either was pressed, whether it was the one that skips.
fn show_buttons(ui: &mut Ui, bracket: &Bracket, tie: Tie, is_idle: bool) -> Option<bool> {
    let label = format!("{}, battle {}", tie.name(), bracket.battles(tie) + 1);
    let watch =
        Button::new(&label).named("Watch the next battle").icon(icon::PLAY).key(Key::Num1).main();
    let skip = Button::new("Skip this series").icon(icon::SKIP_FORWARD).key(Key::Num2);
    centred(ui, 720.0, |ui| {
        row(ui, |row| {
            let watches = watch.enabled(is_idle).show(&mut row.grow(1.7));
            let skips = skip
                .explained("Plays it to its end unseen.")
                .enabled(is_idle)
                .show(&mut row.grow(1.0));
            (watches || skips).then_some(skips)
        })
    })
}
