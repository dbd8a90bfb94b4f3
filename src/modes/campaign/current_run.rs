//! The player's run of the campaign. Each change is on disk before any of it is shown.

use bevy::{
    prelude::{
        App, IntoScheduleConfigs, Last, MessageReader, Mut, Res, ResMut, Resource, SystemCondition,
        Update, World, in_state, resource_exists,
    },
    window::WindowFocused,
};
use jiff::Timestamp;

use crate::{
    app::{Notices, Overlay, Overlays, Save, Saves, Saving, Screen, Transition, Work},
    battle::Journal,
    campaign::{Choice, Progress, Run},
    replay::{FightReplay, Record},
    rules::{Seed, fight::Fight},
    screens::{InPlay, Opened, RulebookPage},
    stage::{Playback, Sound, Step},
    store::{
        Claim, Home, cause, progress, records, replays,
        run::{Found, Slot},
    },
};

/// Live, or replayed.
pub const FIGHT: Screen = Screen("campaign fight");
/// Between fights.
pub const JOURNEY: Screen = Screen("campaign journey");
pub const NEW_RUN: Overlay = Overlay("New run");
/// The hints of the first three fights, which come in one run only.
pub const LESSONS: [&str; 3] = ["campaign-1", "campaign-2", "campaign-3"];
pub const THEMES: [Sound; 3] = [Sound::MeadowMusic, Sound::FoundryMusic, Sound::CragMusic];
pub const RULEBOOK_PAGE: RulebookPage = RulebookPage("Campaign");

const OPEN_ELSEWHERE: &str = "The campaign is open in another window. Go back to the title there, or close that window, and then try again.";

/// Leaving loses nothing, since a run is saved after every order.
pub fn in_play(seed: Seed) -> InPlay {
    InPlay { way_out: "Save and leave", seed, is_unsaved: false }
}

#[derive(Resource)]
pub struct CurrentRun {
    home: Home,
    run: Option<Run>,
    /// Another, that a backup has brought.
    pub spare: Option<Run>,
    pub progress: Progress,
    /// Held from entering the campaign until it has been left and saved.
    claim: Option<Claim>,
    /// To be written before the frame ends.
    changes: Vec<Save>,
    /// Notices that have yet to be given.
    troubles: Vec<String>,
}

pub fn plugin(app: &mut App) {
    let home = app.world().resource::<Home>().clone();
    let mut current = CurrentRun {
        home,
        run: None,
        spare: None,
        progress: Progress::default(),
        claim: None,
        changes: Vec::new(),
        troubles: Vec::new(),
    };
    current.reload();
    if current.progress.runs.is_empty() {
        current.count_the_records();
    }
    let gather = (hand_over, share_with_other_windows.run_if(in_state(Screen::TITLE)));
    let is_fighting = in_state(FIGHT).and_then(resource_exists::<InPlay>);
    app.insert_resource(current)
        .add_systems(Update, follow_fight.in_set(Step::Record).run_if(is_fighting))
        .add_systems(Last, gather.chain().in_set(Saving::Gather));
}

fn hand_over(
    mut current: ResMut<CurrentRun>,
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
) {
    current.changes.drain(..).for_each(|change| saves.now(change));
    notices.give_once(current.troubles.drain(..));
}

fn share_with_other_windows(
    (saves, transition, overlays): (Res<Saves>, Res<Transition>, Res<Overlays>),
    (mut focus, mut opened): (MessageReader<WindowFocused>, MessageReader<Opened>),
    mut current: ResMut<CurrentRun>,
) {
    let is_entering = transition.is_leaving() || overlays.contains(&NEW_RUN);
    if !is_entering && !saves.is_waiting(Work::Run) {
        current.claim = None;
    }
    let is_restored = opened.read().any(|opened| matches!(opened, Opened::Backup(_)));
    if (focus.read().any(|change| change.focused) || is_restored) && current.claim.is_none() {
        current.reload();
    }
}

impl CurrentRun {
    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// Makes the run this window's, as it was last saved. Returns false, with a notice, while
    /// another window has it.
    pub fn take_over(&mut self, notices: &mut Notices) -> bool {
        if let Some(folder) = self.home.data().filter(|_| self.claim.is_none()) {
            self.claim = Claim::take(&folder, "run");
            if self.claim.is_none() {
                notices.give(OPEN_ELSEWHERE.into());
                return false;
            }
            notices.withdraw(OPEN_ELSEWHERE);
            self.reload();
            self.count_the_records();
            self.note_progress(false);
        }
        true
    }

    fn count_the_records(&mut self) {
        self.home.data().inspect(|folder| self.progress.join(progress::in_the_records(folder)));
    }

    fn reload(&mut self) {
        if let Some(folder) = self.home.data() {
            let Found { run, notice } = Slot::within(&folder).load();
            // After a damaged save, the one before it has been offered already.
            self.troubles.extend(notice.filter(|_| run.is_none() || run != self.run));
            self.spare = Slot::within(&folder).spare(run.as_ref()).map(|(_, spare)| spare);
            self.run = run;
            let (progress, notice) = progress::load(&folder);
            self.progress.join(progress);
            self.troubles.extend(notice);
        }
    }

    /// Goes on with the spare run. This one becomes a spare.
    pub fn swap(&mut self, transition: &mut Transition) {
        let Some(folder) = self.home.data() else { return };
        match Slot::within(&folder).swap(self.run.as_ref()) {
            Ok(()) => {
                self.reload();
                self.resume(transition);
            }
            Err(error) => {
                self.troubles.push(format!("The runs can't be swapped: {}.", cause(&error)))
            }
        }
    }

    /// In place of any that there was, whose fights still count.
    pub fn begin(&mut self, run: Run, transition: &mut Transition) {
        self.note_progress(self.run.as_ref().is_some_and(|run| !run.deeds.is_empty()));
        self.run.insert(run).begun = Some(Timestamp::now());
        self.save();
        self.resume(transition);
    }

    /// Goes to wherever the run has come.
    pub fn resume(&self, transition: &mut Transition) {
        transition.go(match &self.run {
            Some(run) if run.bout().is_some() => FIGHT,
            Some(_) => JOURNEY,
            None => Screen::TITLE,
        });
    }

    /// Between fights. A screen that is fading out takes no more choices.
    pub fn choose(&mut self, choice: Choice, transition: &mut Transition) {
        if !transition.is_leaving()
            && self.run.as_mut().is_some_and(|run| run.choose(choice).is_ok())
        {
            self.save();
            self.resume(transition);
        }
    }

    /// Takes back the last order, if it can be. The stage then jumps to how things stood.
    pub fn undo(world: &mut World) {
        let mut current = world.resource_mut::<Self>();
        if current.run.as_mut().is_some_and(Run::undo) {
            current.save();
            current.run().and_then(Run::bout).cloned().inspect(|bout| bout.spawn(world));
            world.resource_mut::<Playback<FightReplay>>().seek(u32::MAX);
        }
    }

    /// Lets go of a run whose summary has been seen. Its fights stay among the replays.
    pub fn close(&mut self) {
        self.run = None;
        self.save();
    }

    /// A run that `is_given_up` counts as one that has ended.
    fn note_progress(&mut self, is_given_up: bool) {
        let note = |run: &Run| self.progress.note(run, is_given_up || run.won().is_some());
        if self.run.as_ref().is_some_and(note) {
            let (folder, all) = (self.home.data(), self.progress.clone());
            self.changes.push(Save::new(Work::Progress, folder, move |it| progress::add(it, &all)));
        }
    }

    fn save(&mut self) {
        self.note_progress(false);
        let run = self.run.clone();
        self.changes.push(Save::new(Work::Run, self.home.data(), move |folder| {
            let slot = Slot::within(folder);
            let Some(run) = &run else { return slot.clear().map(|()| None) };
            let notice = "A saved run that cannot be opened has been set aside as";
            Ok(slot.save(run)?.map(|aside| format!("{notice} {}.", aside.display())))
        }));
    }

    fn keep(&mut self, mut replay: FightReplay) {
        let Some(run) = &mut self.run else { return };
        replay.played = Some(Timestamp::now());
        if let Some(deed) = run.deeds.last_mut() {
            deed.replay = Some(replays::name_of_fight(&replay));
        }
        self.changes.push(Save::new(Work::Replays, replays::folder(&self.home), move |folder| {
            replays::save_fight(folder, &replay).map(|_| None)
        }));
        if let (Some(won), begun) = (run.won(), run.begun) {
            self.changes.push(Save::new(Work::Records, records::path(&self.home), move |path| {
                records::add_run(path, begun, won).map(|()| None)
            }));
        }
    }
}

/// The fight's entities are its live state. After each order the run takes a copy, to save.
fn follow_fight(world: &mut World) {
    world.resource_scope(|world: &mut World, mut current: Mut<CurrentRun>| {
        let told = world.resource::<Journal<Fight>>().0.len();
        let is_behind =
            |run: &&mut Run| run.bout().is_some_and(|bout| bout.replay.events().count() < told);
        let Some(run) = current.run.as_mut().filter(is_behind) else { return };
        if let Some(replay) = run.fight_on(|bout| bout.catch_up_with(world)) {
            current.keep(replay);
        }
        current.save();
    });
}
