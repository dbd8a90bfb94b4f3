//! Writes the player's work. What fails is tried again until it succeeds, or the game ends.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Notices, Power, Save, Saving, Work};
use crate::{
    platform::{IN_BROWSER, Job, Progress, Request},
    store::Home,
};

pub const RETRY: Duration = Duration::from_secs(2);
/// For a drive that has stopped answering.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
const MENDED: &str = "Saving works again, and everything has been saved.";

#[derive(Resource, Default)]
pub struct Saves {
    waiting: Vec<Save>,
    /// The lab keeps its own draft, and tells of a failure here.
    pub draft_fault: Option<String>,
    /// Notices that have yet to be given.
    remarks: Vec<String>,
    /// The troubles that the player has been told of.
    told: BTreeMap<Work, String>,
    reminds: bool,
}

impl Saves {
    pub fn now(&mut self, save: Save) {
        self.later(save);
        let newest = self.waiting.len() - 1;
        self.advance(|index| index == newest);
    }

    /// For what changes in many small steps. It is written with the next retries.
    pub fn later(&mut self, mut save: Save) {
        if save.is_slow() && save.work.is_one_file() {
            // Or an older version could land after this one.
            self.finish_jobs();
        }
        let is_replaced = |old: &mut Save| old.work == save.work && old.work.is_one_file();
        save.fault = self.waiting.extract_if(.., is_replaced).last().and_then(|old| old.fault);
        self.waiting.push(save);
    }

    /// Tries all that is waiting, and returns when it has been written or has failed.
    pub fn flush(&mut self) {
        self.finish_jobs();
        self.advance(|_| true);
        self.finish_jobs();
    }

    /// As `flush`, for a player who has asked, and so is told again of whatever still fails.
    pub fn insist(&mut self) {
        self.flush();
        self.reminds = true;
    }

    pub fn is_waiting(&self, work: Work) -> bool {
        self.waiting.iter().any(|save| save.work == work)
    }

    /// Whatever is not saved because of a failure, with its cause.
    pub fn troubles(&self) -> BTreeMap<Work, &str> {
        let waiting = self.waiting.iter().map(|save| (save.work, &save.fault));
        let all = waiting.chain([(Work::Script, &self.draft_fault)]);
        all.filter_map(|(work, fault)| Some((work, fault.as_deref()?))).collect()
    }

    fn finish_jobs(&mut self) {
        for job in self.waiting.iter().flat_map(|save| &save.job) {
            job.wait(LONGEST_WAIT);
            // A drive that hangs would hold up each of the others for as long.
            if !job.is_done() {
                break;
            }
        }
        self.advance(|_| false);
        // A page has not waited, so a job that goes on there is no sign of trouble.
        for save in self.waiting.iter_mut().filter(|save| save.job.is_some() && !IN_BROWSER) {
            save.fault = Some("the drive does not answer".into());
        }
    }

    fn advance(&mut self, is_due: impl Fn(usize) -> bool) {
        let mut indices = 0..;
        self.waiting.retain_mut(|save| {
            match save.advance(indices.next().is_some_and(&is_due)) {
                Some(Ok(remark)) => {
                    self.remarks.extend(remark);
                    return false;
                }
                Some(Err(cause)) => save.fault = Some(cause),
                None => {}
            }
            true
        });
    }

    fn tell(&mut self, notices: &mut Notices) {
        let notice = |(work, cause): (Work, &str)| {
            (work, format!("{} can't be saved: {cause}. The game will keep trying.", work.name()))
        };
        let troubles: BTreeMap<Work, String> = self.troubles().into_iter().map(notice).collect();
        for (_, old) in self.told.iter().filter(|(work, old)| troubles.get(work) != Some(old)) {
            notices.withdraw(old);
        }
        for (work, new) in &troubles {
            if self.reminds || self.told.get(work) != Some(new) {
                notices.withdraw(MENDED);
                notices.give(new.clone());
            }
        }
        if troubles.is_empty() && !self.told.is_empty() {
            notices.give(MENDED.into());
        }
        (self.told, self.reminds) = (troubles, false);
        self.remarks.drain(..).for_each(|remark| notices.give(remark));
    }
}

/// However the window closes, its resources are dropped. Cmd+Q on macOS sends no `AppExit`.
impl Drop for Saves {
    fn drop(&mut self) {
        self.flush();
    }
}

#[derive(Serialize, Deserialize)]
struct ClearStrays(Home);

impl Request for ClearStrays {
    type Answer = ();

    fn run(self, _: &Progress) {
        self.0.clear_strays();
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Saves>()
        .configure_sets(Last, (Saving::Gather, Saving::Write).chain())
        .add_systems(Startup, |home: Res<Home>| drop(Job::start(ClearStrays(home.clone()))))
        .add_systems(Last, retry.in_set(Saving::Write));
}

fn retry(
    time: Res<Time<Real>>,
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
    mut power: ResMut<Power>,
    mut last_try: Local<Duration>,
) {
    // Half, or a frame that woke a moment early would put it off for another nap.
    let is_due = time.elapsed() - *last_try > RETRY / 2;
    if is_due || saves.waiting.is_empty() {
        *last_try = time.elapsed();
    }
    saves.advance(|_| is_due);
    saves.tell(&mut notices);
    if !saves.waiting.is_empty() || saves.draft_fault.is_some() {
        power.wake_within(RETRY);
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;
    use crate::{app::SlowSave, replay::tests::samples, store::replays};

    fn save(work: Work, path: &Path, text: &'static str) -> Save {
        Save::new(work, Some(path.to_owned()), move |path| fs::write(path, text).map(|()| None))
    }

    #[test]
    fn what_fails_is_told_once_and_its_latest_version_is_written_when_it_can_be() {
        let home = tempfile::tempdir().unwrap();
        let (blocked, run) = (home.path().join("in"), home.path().join("in/run"));
        fs::write(&blocked, "not a folder").unwrap();
        let home = Home::within(&blocked);
        let (mut saves, mut notices) = (Saves::default(), Notices::default());
        saves.now(save(Work::Run, &run, "old"));
        saves.tell(&mut notices);
        assert!(notices.newest().unwrap().starts_with("Your run can't be saved"));
        notices.dismiss();
        saves.now(save(Work::Run, &run, "new"));
        saves.tell(&mut notices);
        assert_eq!(notices.newest(), None);

        for replay in samples(1).into_iter().take(2) {
            saves.now(Save::slow(&home, SlowSave::Replay(replay.into())));
        }
        saves.insist();
        saves.tell(&mut notices);
        assert_eq!(notices.count(), 2);

        fs::remove_file(&blocked).unwrap();
        fs::create_dir(&blocked).unwrap();
        saves.flush();
        saves.tell(&mut notices);
        assert_eq!((notices.newest(), notices.count()), (Some(MENDED), 1));
        assert_eq!(fs::read_to_string(run).unwrap(), "new");
        assert_eq!(replays::list(&home).unwrap().len(), 2);
    }

    #[test]
    fn what_is_waiting_is_written_when_the_world_is_cleared() {
        let home = tempfile::tempdir().unwrap();
        let (path, mut world) = (home.path().join("settings"), World::new());
        let waiting = save(Work::Settings, &path, "kept");
        world.get_resource_or_init::<Saves>().later(waiting);
        assert!(!path.exists());
        world.clear_all();
        assert_eq!(fs::read_to_string(path).unwrap(), "kept");
    }
}
