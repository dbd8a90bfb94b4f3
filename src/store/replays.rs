//! Replay files. Each is written once, whole, under a name of its own, and never touched again.

use std::{
    io,
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Home, files};
use crate::{
    platform::{Durability, STORAGE},
    replay::{FightReplay, Recording, Replay},
};

const LARGEST: u64 = 16_000_000;

#[derive(Clone, Debug, thiserror::Error, Serialize, Deserialize)]
#[error("{} cannot be opened as a replay: {cause}.", path.display())]
pub struct Refusal {
    path: PathBuf,
    pub cause: String,
}

/// One in the home, which has not been opened yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept(PathBuf);

impl Kept {
    /// A `name` that would lead out of the folder is cut to its last part.
    pub fn named(home: &Home, name: &str) -> Option<Self> {
        Some(Self(folder(home)?.join(Path::new(name).file_name()?)))
    }

    pub fn name(&self) -> String {
        self.0.file_name().unwrap_or_default().display().to_string()
    }

    pub fn location(&self) -> String {
        self.0.display().to_string()
    }

    pub fn open(&self) -> Result<Recording, Refusal> {
        open(&self.0)
    }
}

/// Where the window keeps its battles.
pub fn folder(home: &Home) -> Option<PathBuf> {
    Some(home.data()?.join("replays"))
}

/// Any replay of the right shape, for `verify` to judge.
pub fn read(path: &Path) -> Result<Recording, Refusal> {
    let text = files::read_text(path, LARGEST).map_err(|error| files::cause(&error));
    text.and_then(|text| Recording::from_json(&text).map_err(|error| error.to_string()))
        .map_err(|cause| Refusal { path: path.to_owned(), cause })
}

/// A replay that is fit to be shown.
pub fn open(path: &Path) -> Result<Recording, Refusal> {
    let replay = read(path)?;
    replay.check().map_err(|error| Refusal { path: path.to_owned(), cause: error.to_string() })?;
    Ok(replay)
}

pub fn save(folder: &Path, replay: &Replay) -> io::Result<PathBuf> {
    let seed = format!("{}-{:06}", replay.seed.run, replay.seed.battle);
    write(folder, &stem(replay.game(), replay.played, &seed), replay.played, &replay.to_json())
}

pub fn save_fight(folder: &Path, replay: &FightReplay) -> io::Result<PathBuf> {
    write(folder, &stem_of_fight(replay), replay.played, &replay.to_json())
}

/// What its file is called, which a run notes even if the file has to wait.
pub fn name_of_fight(replay: &FightReplay) -> String {
    stem_of_fight(replay) + ".json"
}

fn stem_of_fight(replay: &FightReplay) -> String {
    let seed = format!("{}-{:06}-{}", replay.seed.run, replay.seed.battle, replay.setting.stop);
    stem(FightReplay::GAME, replay.played, &seed)
}

/// By when it was played or, if it was simulated, by its seed. Both sort in order.
fn stem(game: &str, played: Option<Timestamp>, seed: &str) -> String {
    match played {
        Some(played) => format!("{}-{game}", played.strftime("%Y-%m-%dT%H-%M-%S%.3fZ")),
        None => format!("{game}-{seed}"),
    }
}

fn write(folder: &Path, stem: &str, played: Option<Timestamp>, json: &str) -> io::Result<PathBuf> {
    // A simulated one can be made again, and syncing thousands would take minutes.
    let durability = if played.is_some() { Durability::Synced } else { Durability::Cached };
    STORAGE.add(&folder.join(format!("{stem}.json")), json, durability)
}

/// The newest first, then any that the game did not name. No file is opened.
pub fn list(home: &Home) -> Result<Vec<Kept>, String> {
    let Some(folder) = folder(home) else { return Ok(Vec::new()) };
    let entries = match STORAGE.list(&folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        entries => entries.map_err(|error| files::unreadable(&folder, &error))?,
    };
    let mut names: Vec<_> = entries.into_iter().map(|(name, _)| name).collect();
    // Hidden files are drafts, ours or another program's.
    names.retain(|name| {
        let name = name.as_encoded_bytes();
        !name.starts_with(b".") && name.to_ascii_lowercase().ends_with(b".json")
    });
    names.sort_unstable();
    let (dated, others): (Vec<_>, Vec<_>) =
        names.into_iter().partition(|name| name.as_encoded_bytes()[0].is_ascii_digit());
    Ok(dated.into_iter().rev().chain(others).map(|name| Kept(folder.join(name))).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::tests::samples;

    #[test]
    fn battles_that_end_at_the_same_instant_are_all_kept() {
        let folder = tempfile::tempdir().unwrap();
        let played = Some("2030-01-02T03:04:05Z".parse().unwrap());
        std::thread::scope(|scope| {
            for seed in 0..8 {
                let ([mut replay, ..], folder) = (samples(seed), folder.path().join("replays"));
                replay.played = played;
                scope.spawn(move || save(&folder, &replay).unwrap());
            }
        });
        let mut seeds: Vec<u64> = list(&Home::within(folder.path()))
            .unwrap()
            .iter()
            .map(|kept| match kept.open().unwrap() {
                Recording::Battle(replay) => replay.seed.run,
                Recording::Fight(replay) => replay.seed.run,
            })
            .collect();
        seeds.sort_unstable();
        assert_eq!(seeds, [0, 1, 2, 3, 4, 5, 6, 7]);
    }

    #[test]
    fn the_list_has_the_newest_first_and_no_drafts() {
        let folder = tempfile::tempdir().unwrap();
        for name in
            ["2030-01.json", "from a friend.JSON", ".tmp1.json", "2030-02.json", "notes.txt"]
        {
            STORAGE.replace(&folder.path().join("replays").join(name), "").unwrap();
        }
        let home = Home::within(folder.path());
        let expected = ["2030-02.json", "2030-01.json", "from a friend.JSON"]
            .map(|name| Kept::named(&home, name).unwrap());
        assert_eq!(list(&home).unwrap(), expected);
    }
}
