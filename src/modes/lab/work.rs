//! The lab's work between frames: drafts, outside changes, compiling, running and testing.

use std::time::Duration;

use bevy::prelude::{
    App, Commands, IntoScheduleConfigs, Last, MessageReader, MessageWriter, OnEnter, Real, Res,
    ResMut, Resource, State, Time, Update, World, default, in_state, resource_exists,
};

use super::{
    jobs::{Compile, Reading, Rehearse},
    state::{LAB, Lab, Seated, Task, Work as LabWork},
    trial::{Match, Trial},
};
use crate::{
    app::{
        Allowed, Library, Notices, Power, Quit, RETRY, Save, Saves, Saving, Screen, Seeds, Started,
        Transition, Work,
    },
    platform::{self, IN_BROWSER, Job, JobSlot},
    replay::Recording,
    rules::Ruleset,
    screens::{Exhibits, Opened, ProgramChosen, RulebookPage, Watch},
    scripting::digest,
    stage::{Clock, Step, art::Sheet},
    store,
};

const LOOK_AT_TRIAL: Duration = Duration::from_millis(100);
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
    let in_the_lab =
        (follow_file, compile, follow_program, rehearse, do_task, show_recording, exhibit).chain();
    let saving = (keep_draft, note_pass, give_notices).chain().in_set(Saving::Gather);
    app.init_resource::<Typing>()
        .add_systems(OnEnter(LAB), enter)
        .add_systems(
            Update,
            (take_opened_file, take_program, go_on_testing.run_if(resource_exists::<Lab>)),
        )
        .add_systems(OnEnter(Screen::TITLE), leave.run_if(resource_exists::<Lab>))
        .add_systems(Update, in_the_lab.in_set(Step::Direct).run_if(in_state(LAB)))
        .add_systems(Last, saving.run_if(resource_exists::<Lab>));
}

fn enter(world: &mut World) {
    platform::keep_lab_keys(true);
    let mut lab = world.get_resource_or_init::<Lab>();
    lab.resume();
    // Another window, or a backup, may have added some.
    let passed = store::lessons::read(&lab.home).unwrap_or_default();
    lab.passed.extend(passed);
    world.resource_mut::<Library>().refresh();
    world.insert_resource(Exhibits {
        builds: Sheet::ROBOTS.map(|sheet| (sheet, default())),
        apart: 330.0,
    });
    world.commands().queue(Exhibits::SCENE);
}

fn take_opened_file(
    mut commands: Commands,
    mut files: MessageReader<Opened>,
    mut transition: ResMut<Transition>,
) {
    if let Some(Opened::Script(path, source)) = files.read().last() {
        let (path, source) = (path.clone(), source.clone());
        commands.queue(move |world: &mut World| {
            world.get_resource_or_init::<Lab>().open_file(&path, &source)
        });
        transition.go(LAB);
    }
}

fn take_program(
    mut commands: Commands,
    mut chosen: MessageReader<ProgramChosen>,
    screen: Res<State<Screen>>,
    mut transition: ResMut<Transition>,
) {
    if let Some(ProgramChosen(command)) =
        chosen.read().last().filter(|_| [LAB, Screen::TITLE].contains(&**screen))
    {
        let command = Some(command.clone());
        commands.queue(move |world: &mut World| world.get_resource_or_init::<Lab>().seat(command));
        (**screen != LAB).then(|| transition.go(LAB));
    }
}

fn exhibit(
    mut commands: Commands,
    (lab, library): (Res<Lab>, Res<Library>),
    mut exhibits: ResMut<Exhibits>,
    mut clock: ResMut<Clock>,
) {
    let own = lab.robot().map_or(exhibits.builds[0].1, |robot| robot.stats);
    let builds = [(Sheet::LeftRobot, own), (Sheet::RightRobot, lab.chosen_foe(&library).stats)];
    // Someone may sit here for an hour, thinking.
    clock.is_held = std::mem::replace(&mut exhibits.builds, builds) == builds;
    let page = if lab.ruleset() == Ruleset::Arena { "The Arena" } else { "ROBOWAR" };
    commands.insert_resource(RulebookPage(page));
}

fn go_on_testing(library: Res<Library>, mut lab: ResMut<Lab>, mut power: ResMut<Power>) {
    let is_stopped = |entry: &Match| library.programs.has_stopped(entry.foe());
    lab.work.trial.take_if(|trial| trial.matches.iter().any(is_stopped));
    if lab.work.trial.as_mut().is_some_and(Trial::go_on) {
        power.wake_within(LOOK_AT_TRIAL);
    }
}

fn leave(mut lab: ResMut<Lab>) {
    platform::keep_lab_keys(false);
    lab.document.put_down();
    // A slow script's could take the cores from another game for minutes.
    lab.work.trial.take_if(|trial| !trial.is_done());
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
        library.programs.follow_files();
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
    let (now, is_here) = (time.elapsed(), **screen == LAB);
    if typing.text != lab.document.text {
        (typing.text, typing.last_change, typing.undrafted) =
            (lab.document.text.clone(), now, true);
        lab.work.refused = false;
    }
    // A tab is closed with no last frame, and its writes cost little.
    let is_due = IN_BROWSER
        || now - typing.last_change > PAUSE_IN_TYPING
        || now - typing.last_draft > LONGEST_WITHOUT_A_DRAFT;
    let is_retried = lab.document.draft_fault.is_some() && now - typing.last_draft > RETRY / 2;
    if quits.read().count() > 0 || is_retried || (typing.undrafted && (is_due || !is_here)) {
        (typing.last_draft, typing.undrafted) = (now, false);
        match **screen {
            Screen::TITLE => lab.document.put_down(),
            _ => lab.document.keep_draft(),
        }
    }
    saves.draft_fault.clone_from(&lab.document.draft_fault);
    if is_here
        && (lab.document.file().is_some() || lab.program.is_some() || lab.current().is_none())
    {
        power.wake_within(LOOK_AT_FILE);
    }
}

fn compile(time: Res<Time<Real>>, typing: Res<Typing>, mut lab: ResMut<Lab>) {
    if lab.program.is_some() {
        return;
    }
    if let Some(reading) = lab.work.compiling.take_answer() {
        lab.read(reading);
    }
    let is_typing =
        typing.text != lab.document.text || time.elapsed() - typing.last_change < PAUSE_IN_TYPING;
    let is_wanted = !is_typing || lab.work.task.is_some() || lab.work.reading.is_none();
    if is_wanted && lab.current().is_none() && lab.work.compiling.is_none() {
        let (name, source) = (lab.own_name(), lab.document.text.clone());
        let saved = lab.document.saved().filter(|&saved| saved != source).map(str::to_owned);
        lab.work.compiling = Some(Job::start(Compile { name, source, saved }));
    }
}

fn follow_program(library: Res<Library>, mut lab: ResMut<Lab>) {
    let Some(Seated { command, .. }) = lab.program.as_ref().filter(|_| !IN_BROWSER) else { return };
    let (command, is_read) = (command.clone(), lab.work.reading.is_some());
    match library.programs.find(&command).map(Allowed::started) {
        None => lab.seat(None),
        Some(None) => {
            // A trial that went on would mix two versions.
            let trial = lab.work.trial.take().filter(Trial::is_done);
            lab.work =
                LabWork { trial, task: lab.work.task, robot: lab.work.robot.take(), ..default() };
        }
        Some(Some(Started { source, script })) if !is_read || lab.text() != source => {
            lab.program = Some(Seated { command, source: source.clone() });
            lab.read(Reading {
                source: source.clone(),
                script: script.clone(),
                saved: None,
                warning: None,
            });
        }
        Some(Some(_)) => {}
    }
}

fn rehearse(library: Res<Library>, mut lab: ResMut<Lab>) {
    if let Some(fault) = lab.work.rehearsal.take_answer().flatten() {
        lab.work.forfeit = lab.work.rehearsed.clone().map(|text| (text, fault));
    }
    let is_due = lab.work.rehearsal.is_none() && lab.work.rehearsed.as_deref() != Some(lab.text());
    if is_due && matches!(lab.script(), Some(Ok(_))) {
        lab.work.rehearsed = Some(lab.text().to_owned());
        lab.work.rehearsal = lab.sparring(&library).map(|sparring| Job::start(Rehearse(sparring)));
    }
}

fn do_task(library: Res<Library>, mut lab: ResMut<Lab>, mut seeds: ResMut<Seeds>) {
    let Some(works) = lab.script().map(|script| script.is_ok()) else { return };
    let Some(task) = lab.work.task.take() else { return };
    lab.work.refused = !works;
    let Some(sparring) = lab.sparring(&library).filter(|_| works) else { return };
    match task {
        Task::Run => lab.record(sparring, seeds.take(), 0),
        Task::Test => {
            let (foes, last) = (lab.foes(&library), lab.work.trial.as_ref());
            lab.work.trial = Some(Trial::new(&sparring.rules, &sparring.robots[0], foes, last));
        }
    }
}

fn show_recording(mut lab: ResMut<Lab>, mut watch: MessageWriter<Watch>) {
    let Some(replay) = lab.work.recording.take_answer() else {
        return;
    };
    let ours = digest(lab.text());
    let mut diaries = replay.notes.iter().flatten().filter(|diary| diary.digest == ours);
    if let Some(fault) = diaries.find_map(|diary| diary.fault()) {
        lab.work.forfeit = Some((lab.text().to_owned(), fault.clone()));
    }
    let recording = Recording::Battle(replay.into());
    watch.write(Watch { back: (LAB, None), sources: lab.sources(), ..Watch::new(recording) });
}

fn note_pass(mut lab: ResMut<Lab>, mut saves: ResMut<Saves>) {
    let Some((_, lesson)) = lab.lesson() else { return };
    if lab.has_just_passed() && lab.passed.insert(lesson.id.clone()) {
        saves.now(Save::new(Work::Lessons, Some(lab.home.clone()), |home| {
            store::lessons::add(home, &lesson.id).map(|()| None)
        }));
    }
}

fn give_notices(mut lab: ResMut<Lab>, mut notices: ResMut<Notices>) {
    let Lab { document, notices: own, .. } = &mut *lab;
    document.notices.drain(..).chain(own.drain(..)).for_each(|notice| notices.give(notice));
}
