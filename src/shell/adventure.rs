//! The player's run of the campaign. Each change is on disk before any of it is shown.

use bevy::prelude::*;
use jiff::Timestamp;

use super::{Notices, Screen, Transition, archive::attempt};
use crate::{
    campaign::{Choice, Run},
    content::campaign::Difficulty,
    replay::FightReplay,
    rules::{Seed, fight::Order},
    store::{
        records, replays,
        run::{self, Found, Slot},
    },
};

#[derive(Resource, Default)]
pub struct Adventure {
    run: Option<Run>,
    is_unsaved: bool,
    /// Notices that have yet to be given.
    troubles: Vec<String>,
}

pub fn plugin(app: &mut App) {
    let mut adventure = Adventure::default();
    adventure.reload();
    app.insert_resource(adventure).add_systems(
        Last,
        |mut adventure: ResMut<Adventure>, mut notices: ResMut<Notices>| {
            notices.give_once(adventure.troubles.drain(..))
        },
    );
}

impl Adventure {
    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// Another window may have played since. A run that could not be saved is kept instead.
    pub fn reload(&mut self) {
        if let Some(folder) = run::usual_folder().filter(|_| !self.is_unsaved) {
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
        let cleared = attempt("Runs", run::usual_folder(), |folder| Slot::within(folder).clear());
        self.troubles.extend(cleared.err());
    }

    fn save(&mut self) {
        let Some(run) = &self.run else { return };
        let saved = attempt("Runs", run::usual_folder(), |folder| Slot::within(folder).save(run));
        self.is_unsaved = saved.is_err();
        self.troubles.extend(saved.map_or_else(Some, |aside| {
            Some(format!(
                "A saved run that cannot be opened has been set aside as {}.",
                aside?.display()
            ))
        }));
    }

    fn keep(&mut self, mut replay: FightReplay) {
        let Some(run) = &mut self.run else { return };
        replay.played = Some(Timestamp::now());
        match attempt("Replays", replays::usual_folder(), |folder| {
            replays::save_fight(folder, &replay)
        }) {
            Ok(path) if let Some(deed) = run.deeds.last_mut() => {
                deed.replay = path.file_name().map(|name| name.to_string_lossy().into())
            }
            other => self.troubles.extend(other.err()),
        }
        if let Some(won) = run.won() {
            let added = attempt("Records", records::usual_path(), |path| {
                records::add_run(path, run.begun, won)
            });
            self.troubles.extend(added.err());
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
