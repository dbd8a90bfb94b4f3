//! The lab's work between frames: drafts, outside changes, compiling, running and testing.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{Lab, Reading, Request, Trial};
use crate::{
    analysis::{lessons::FIRST, series::Series},
    brains::Robot,
    rules::FighterId,
    scripting::{Script, digest},
    shell::{
        Job, Library, Notices, Power, Quit, Save, Saves, Saving, Screen, Session, Transition, Work,
        saves::RETRY,
    },
    store::progress,
};

const LOOK_AT_FILE: Duration = Duration::from_secs(1);
/// Long enough that a half-typed word is not called an error.
const PAUSE_IN_TYPING: Duration = Duration::from_millis(450);
/// For someone who never pauses.
const LONGEST_WITHOUT_A_DRAFT: Duration = Duration::from_secs(3);

#[derive(Resource, Default)]
struct Typing {
    text: String,
    last_change: Duration,
    last_draft: Duration,
    last_look: Duration,
    /// Whether the text has changed since a draft was last tried.
    undrafted: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Typing>()
        .add_systems(OnEnter(Screen::Lab), |world: &mut World| {
            world.get_resource_or_init::<Lab>().resume()
        })
        .add_systems(OnEnter(Screen::Title), leave.run_if(resource_exists::<Lab>))
        .add_systems(
            Update,
            (follow_file, compile, rehearse, meet_request, show_recording)
                .chain()
                .run_if(in_state(Screen::Lab)),
        )
        .add_systems(
            Last,
            (keep_draft, note_pass, give_notices)
                .chain()
                .in_set(Saving::Gather)
                .run_if(resource_exists::<Lab>),
        );
}

fn leave(mut lab: ResMut<Lab>) {
    lab.document.put_down();
    // A slow script's could take the cores from another game for minutes.
    lab.work.trial.take_if(|trial| trial.matches.iter().any(|entry| entry.score().is_none()));
}

fn follow_file(
    time: Res<Time<Real>>,
    mut typing: ResMut<Typing>,
    mut lab: ResMut<Lab>,
    mut library: ResMut<Library>,
) {
    // Half, or a frame that woke a moment early would put it off for another nap.
    if time.elapsed() - typing.last_look > LOOK_AT_FILE / 2 {
        typing.last_look = time.elapsed();
        if lab.document.follow_file() {
            lab.work.reading = None;
            library.refresh();
        }
    }
}

fn keep_draft(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    mut quits: MessageReader<Quit>,
    mut saves: ResMut<Saves>,
    mut typing: ResMut<Typing>,
    mut lab: ResMut<Lab>,
    mut power: ResMut<Power>,
) {
    let (now, is_here) = (time.elapsed(), **screen == Screen::Lab);
    if typing.text != lab.document.text {
        (typing.text, typing.last_change, typing.undrafted) =
            (lab.document.text.clone(), now, true);
        lab.work.refused = false;
    }
    let is_due = now - typing.last_change > PAUSE_IN_TYPING
        || now - typing.last_draft > LONGEST_WITHOUT_A_DRAFT;
    let is_retried = lab.document.draft_fault.is_some() && now - typing.last_draft > RETRY / 2;
    if quits.read().count() > 0 || is_retried || (typing.undrafted && (is_due || !is_here)) {
        (typing.last_draft, typing.undrafted) = (now, false);
        match **screen {
            Screen::Title => lab.document.put_down(),
            _ => lab.document.keep_draft(),
        }
    }
    saves.draft_fault.clone_from(&lab.document.draft_fault);
    if is_here && (lab.document.file().is_some() || lab.current().is_none()) {
        power.wake_within(LOOK_AT_FILE);
    }
}

fn compile(time: Res<Time<Real>>, typing: Res<Typing>, mut lab: ResMut<Lab>) {
    if let Some(reading) = lab.work.compiling.as_ref().and_then(Job::result).cloned() {
        if let Ok(script) = &reading.script {
            let pupil = lab.lesson().map(|(_, lesson)| lesson.pupil(script));
            lab.work.robot = Some(pupil.unwrap_or_else(|| Robot::of_script(Arc::clone(script))));
        }
        (lab.work.reading, lab.work.compiling) = (Some(reading), None);
    }
    let is_typing =
        typing.text != lab.document.text || time.elapsed() - typing.last_change < PAUSE_IN_TYPING;
    let is_wanted = !is_typing || lab.work.request.is_some() || lab.work.reading.is_none();
    if is_wanted && lab.current().is_none() && lab.work.compiling.is_none() {
        let (name, source) = (lab.own_name(), lab.document.text.clone());
        let saved = lab.document.saved().filter(|&saved| saved != source).map(str::to_owned);
        lab.work.compiling = Some(Job::start(move || {
            let script = Script::compile(&name, &source);
            let warning = script.as_ref().ok().and_then(|script| script.warning());
            let saved = saved.and_then(|saved| Script::compile("Last saved", &saved).ok());
            Reading { source, script, saved, warning }
        }));
    }
}

fn rehearse(library: Res<Library>, mut lab: ResMut<Lab>) {
    if let Some((source, fault)) = lab.work.rehearsal.as_ref().and_then(Job::result).cloned() {
        lab.work.forfeit = fault.map(|fault| (source, fault)).or(lab.work.forfeit.take());
        lab.work.rehearsal = None;
    }
    let is_due = lab.work.rehearsal.is_none() && lab.work.rehearsed != lab.document.text;
    if let Some(robot) = lab.robot().filter(|_| is_due && matches!(lab.script(), Some(Ok(_)))) {
        let (series, source) = (
            Series::new(lab.ruleset(), [robot, &lab.chosen_foe(&library)], FIRST),
            lab.document.text.clone(),
        );
        lab.work.rehearsed.clone_from(&source);
        lab.work.rehearsal =
            Some(Job::start(move || (source, series.fault(&series.battle(0), FighterId::LEFT))));
    }
}

fn meet_request(library: Res<Library>, mut lab: ResMut<Lab>, mut session: ResMut<Session>) {
    let Some(works) = lab.script().map(|script| script.is_ok()) else { return };
    let Some(request) = lab.work.request.take() else { return };
    lab.work.refused = !works;
    let Some(robot) = lab.work.robot.clone().filter(|_| works) else { return };
    match request {
        Request::Run => {
            let foe = lab.chosen_foe(&library);
            let (series, names) =
                (Series::new(lab.ruleset(), [&robot, &foe], session.take_seed()), lab.names(&foe));
            lab.record(series, 0, names);
        }
        Request::Test => {
            lab.work.trial = Some(Trial::start(
                lab.ruleset(),
                &robot,
                lab.foes(&library),
                lab.work.trial.as_ref(),
            ));
        }
    }
}

fn show_recording(
    mut lab: ResMut<Lab>,
    mut session: ResMut<Session>,
    mut transition: ResMut<Transition>,
) {
    let Some(replay) = lab.work.recording.as_ref().and_then(Job::result).cloned() else { return };
    let ours = digest(&lab.document.text);
    let fault = replay
        .notes
        .iter()
        .flatten()
        .filter(|diary| diary.digest == ours)
        .find_map(|diary| diary.fault());
    if let Some(fault) = fault {
        lab.work.forfeit = Some((lab.document.text.clone(), fault.clone()));
    }
    lab.work.recording = None;
    session.watch(&replay, 0, &mut transition);
    session.viewed_from = (Screen::Lab, None);
}

fn note_pass(mut lab: ResMut<Lab>, mut saves: ResMut<Saves>) {
    let Some((_, lesson)) = lab.lesson() else { return };
    if lab.has_just_passed() && lab.passed.insert(lesson.id.clone()) {
        saves.now(Save::new(Work::Lessons, Some(lab.home.clone()), |home| {
            progress::add(home, &lesson.id).map(|()| None)
        }));
    }
}

fn give_notices(mut lab: ResMut<Lab>, mut notices: ResMut<Notices>) {
    let lab = &mut *lab;
    lab.document
        .notices
        .drain(..)
        .chain(lab.notices.drain(..))
        .for_each(|notice| notices.give(notice));
}
