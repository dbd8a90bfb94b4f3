//! The player's run of the campaign. Each change is on disk before any of it is shown.

use bevy::{prelude::*, window::WindowFocused};
use jiff::Timestamp;

use super::{Notices, Overlay, Overlays, Save, Saves, Saving, Screen, Transition, Work};
use crate::{
    campaign::{Choice, Run},
    content::campaign::Difficulty,
    replay::FightReplay,
    rules::{Seed, fight::Order},
    store::{
        Claim, records, replays,
        run::{self, Found, Slot},
    },
};

const OPEN_ELSEWHERE: &str = "The campaign is open in another window. Go back to the title there, or close that window, and then try again.";

#[derive(Resource, Default)]
pub struct Adventure {
    run: Option<Run>,
    /// Held from entering the campaign until it has been left and saved.
    claim: Option<Claim>,
    /// To be written before the frame ends.
    changes: Vec<Save>,
    /// Notices that have yet to be given.
    troubles: Vec<String>,
}

pub fn plugin(app: &mut App) {
    let mut adventure = Adventure::default();
    adventure.reload();
    app.insert_resource(adventure).add_systems(
        Last,
        (hand_over, share_with_other_windows.run_if(in_state(Screen::Title)))
            .chain()
            .in_set(Saving::Gather),
    );
}

fn hand_over(
    mut adventure: ResMut<Adventure>,
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
) {
    adventure.changes.drain(..).for_each(|change| saves.now(change));
    notices.give_once(adventure.troubles.drain(..));
}

fn share_with_other_windows(
    (saves, transition, overlays): (Res<Saves>, Res<Transition>, Res<Overlays>),
    mut focus: MessageReader<WindowFocused>,
    mut adventure: ResMut<Adventure>,
) {
    let is_entering = transition.is_leaving() || overlays.contains(&Overlay::NewRun);
    if !is_entering && !saves.is_waiting(Work::Run) {
        adventure.claim = None;
    }
    if focus.read().any(|change| change.focused) && adventure.claim.is_none() {
        adventure.reload();
    }
}

impl Adventure {
    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// Makes the run this window's, as it was last saved. Returns false, with a notice, while
    /// another window has it.
    pub fn take_over(&mut self, notices: &mut Notices) -> bool {
        if let Some(folder) = run::usual_folder().filter(|_| self.claim.is_none()) {
            self.claim = Claim::take(&folder, "run");
            if self.claim.is_none() {
                notices.give(OPEN_ELSEWHERE.into());
                return false;
            }
            notices.withdraw(OPEN_ELSEWHERE);
            self.reload();
        }
        true
    }

    fn reload(&mut self) {
        if let Some(folder) = run::usual_folder() {
            let Found { run, notice } = Slot::within(&folder).load();
            // After a damaged save, the one before it has been offered already.
            self.troubles.extend(notice.filter(|_| run.is_none() || run != self.run));
            self.run = run;
        }
    }

    /// In place of any that there was.
    pub fn begin(&mut self, seed: Seed, difficulty: Difficulty, transition: &mut Transition) {
        self.run.insert(Run::new(seed, difficulty)).begun = Some(Timestamp::now());
        self.save();
        self.resume(transition);
    }

    /// Goes to wherever the run has come.
    pub fn resume(&self, transition: &mut Transition) {
        transition.go(match &self.run {
            Some(run) if run.bout().is_some() => Screen::Fight,
            Some(_) => Screen::Journey,
            None => Screen::Title,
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

    /// Lets go of a run whose summary has been seen. Its fights stay among the replays.
    pub fn close(&mut self) {
        self.run = None;
        self.save();
    }

    fn save(&mut self) {
        let run = self.run.clone();
        self.changes.push(Save::new(Work::Run, run::usual_folder(), move |folder| {
            let slot = Slot::within(folder);
            let Some(run) = &run else { return slot.clear().map(|()| None) };
            Ok(slot.save(run)?.map(|aside| {
                format!(
                    "A saved run that cannot be opened has been set aside as {}.",
                    aside.display()
                )
            }))
        }));
    }

    fn keep(&mut self, mut replay: FightReplay) {
        let Some(run) = &mut self.run else { return };
        replay.played = Some(Timestamp::now());
        if let Some(deed) = run.deeds.last_mut() {
            deed.replay = Some(replays::name_of_fight(&replay));
        }
        self.changes.push(Save::new(Work::Replays, replays::usual_folder(), move |folder| {
            replays::save_fight(folder, &replay).map(|_| None)
        }));
        if let (Some(won), begun) = (run.won(), run.begun) {
            self.changes.push(Save::new(Work::Records, records::usual_path(), move |path| {
                records::add_run(path, begun, won).map(|()| None)
            }));
        }
    }
}

pub fn order_in_fight(world: &mut World, order: Order) {
    world.resource_scope(|world: &mut World, mut adventure: Mut<Adventure>| {
        let run = adventure.run.as_mut();
        if let Some(replay) = run.and_then(|run| run.fight_on(|bout| bout.play_in(world, order))) {
            adventure.keep(replay);
        }
        adventure.save();
    });
}
