//! `records.jsonl`: a line for each battle. Lines are only ever added, so a crash, a full disk or
//! a second copy of the game can spoil no earlier one.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Home, files, house_rules};
use crate::{
    analysis::review::DuelReview,
    replay::{Record, Replay},
    rules::{Aim, Die, Event, FighterId, Roll, Rules, robowar},
};

pub const FILE: &str = "records.jsonl";
const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Duel,
    HouseRules,
    Pilot,
    Watch,
    Arena,
    /// Between two brains, or two people.
    ArenaWatch,
    /// A whole run.
    Campaign,
}

impl Category {
    pub const ALL: [Self; 7] = [
        Self::Duel,
        Self::HouseRules,
        Self::Pilot,
        Self::Watch,
        Self::Arena,
        Self::ArenaWatch,
        Self::Campaign,
    ];

    pub fn of(replay: &Replay) -> Self {
        match &replay.rules {
            Rules::Duel(duel) if house_rules::changes(duel).next().is_none() => Self::Duel,
            Rules::Duel(_) => Self::HouseRules,
            Rules::Robowar if replay.player().is_some() => Self::Pilot,
            Rules::Robowar => Self::Watch,
            Rules::Arena(_) if replay.player().is_some() => Self::Arena,
            Rules::Arena(_) => Self::ArenaWatch,
        }
    }

    pub fn name(self) -> &'static str {
        [
            "Classic duel",
            "House rules",
            "ROBOWAR, piloted",
            "ROBOWAR, watched",
            "Arena, against a brain",
            "Arena, other matches",
            "Campaign runs",
        ][self as usize]
    }
}

/// One line. The player is written as the left, whichever side they had.
#[derive(Debug, Serialize, Deserialize)]
struct Entry {
    version: u64,
    played: Option<Timestamp>,
    mode: Category,
    /// `None` for a draw.
    winner: Option<FighterId>,
    /// What a duel's choices cost together.
    cost: Option<f64>,
    /// Each side's faces, by the die's sides.
    rolls: [BTreeMap<u32, Vec<u32>>; 2],
}

impl Entry {
    fn of(replay: &Replay, review: Option<&DuelReview>) -> Self {
        let written = |who: FighterId| {
            if replay.player() == Some(FighterId::RIGHT) { who.foe() } else { who }
        };
        let mut rolls = <[BTreeMap<u32, Vec<u32>>; 2]>::default();
        let mut note = |who: FighterId, die: Die, faces: &[u32]| {
            rolls[written(who)].entry(die.sides()).or_default().extend(faces)
        };
        let dice = match &replay.rules {
            Rules::Duel(duel) => Some((duel.initiative, duel.to_hit)),
            Rules::Arena(arena) => Some((arena.terms.initiative, arena.terms.to_hit)),
            Rules::Robowar => None,
        };
        for event in replay.events() {
            match (&event, dice) {
                (Event::Initiative { rolls, .. }, Some((initiative, _))) => {
                    FighterId::BOTH.into_iter().for_each(|who| note(who, initiative, &[rolls[who]]))
                }
                (Event::Attacked { actor, check, damage, .. }, Some((_, to_hit))) => {
                    note(*actor, to_hit, &[*check]);
                    let landed = damage.iter().flat_map(Roll::landed);
                    landed.for_each(|(die, face)| note(*actor, die, &[face]));
                }
                (Event::Aimed { actor, aim: Aim::Rolled { check, .. }, .. }, Some((_, to_hit))) => {
                    note(*actor, to_hit, &[*check])
                }
                (
                    Event::HitPointsRolled { fighter: actor, roll }
                    | Event::Healed { actor, roll, .. }
                    | Event::Mended { actor, roll, .. }
                    | Event::Wounded { actor, roll, .. },
                    _,
                ) => roll.landed().for_each(|(die, face)| note(*actor, die, &[face])),
                (Event::Fired { actor, roll, .. }, _) => {
                    note(*actor, robowar::MISSILE_DIE, &[*roll])
                }
                _ => {}
            }
        }
        Self {
            version: VERSION,
            played: replay.played,
            mode: Category::of(replay),
            winner: replay.winner().map(written),
            cost: review.map(|review| review.story.cost()),
            rolls,
        }
    }

    fn parse(line: &str) -> Option<Self> {
        let fair = |(&sides, faces): (&u32, &Vec<u32>)| {
            let die = Die::new(sides.into());
            die.sides() == sides && !faces.is_empty() && faces.iter().all(|&face| die.has(face))
        };
        serde_json::from_str(line).ok().filter(|entry: &Self| {
            entry.version == VERSION && entry.rolls.iter().flatten().all(fair)
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    /// Wins in a row up to now or, below 0, losses. A draw ends either.
    pub streak: i64,
    pub best_streak: i64,
    pub reviewed: u64,
    /// Over all the duels that were `reviewed`.
    pub cost: f64,
}

impl Standing {
    pub fn battles(self) -> u64 {
        self.wins + self.losses + self.draws
    }
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    /// In the order of `Category::ALL`.
    pub standings: [Standing; Category::ALL.len()],
    /// How often each face came up, by the die's sides, for the player and for its foes.
    pub faces: [BTreeMap<u32, Vec<u64>>; 2],
    /// Lines that are damaged, or from a newer game.
    pub skipped: usize,
}

impl Records {
    fn count(&mut self, entry: &Entry) {
        let standing = &mut self.standings[entry.mode as usize];
        let (tally, streak) = match entry.winner {
            Some(FighterId::LEFT) => (&mut standing.wins, standing.streak.max(0) + 1),
            Some(_) => (&mut standing.losses, standing.streak.min(0) - 1),
            None => (&mut standing.draws, 0),
        };
        *tally += 1;
        (standing.streak, standing.best_streak) = (streak, standing.best_streak.max(streak));
        standing.reviewed += u64::from(entry.cost.is_some());
        standing.cost += entry.cost.unwrap_or(0.0);
        // In a watched battle, no die is the player's.
        for (counts, rolls) in self
            .faces
            .iter_mut()
            .zip(&entry.rolls)
            .filter(|_| !matches!(entry.mode, Category::Watch | Category::ArenaWatch))
        {
            for (&sides, faces) in rolls {
                let counts = counts.entry(sides).or_insert_with(|| vec![0; sides as usize]);
                faces.iter().for_each(|&face| counts[face as usize - 1] += 1);
            }
        }
    }
}

pub fn path(home: &Home) -> Option<PathBuf> {
    Some(home.data()?.join(FILE))
}

pub fn load(home: &Home) -> Result<Records, String> {
    let Some(path) = path(home) else { return Ok(Records::default()) };
    read(&path).map_err(|error| files::unreadable(&path, &error))
}

/// A battle is known by when it was played, so one whose save is tried again counts once.
pub fn add(path: &Path, replay: &Replay, review: Option<&DuelReview>) -> io::Result<()> {
    let line = serde_json::to_string(&Entry::of(replay, review))?;
    if replay.played.is_some() && files::read_lines(path)?.contains(&line) {
        return Ok(());
    }
    files::append_line(path, &line)
}

/// When each run of the campaign was begun, and whether it was won.
pub fn runs(path: &Path) -> io::Result<Vec<(Option<Timestamp>, bool)>> {
    let lines = files::read_lines(path)?;
    let entries = lines.lines().filter(|line| line.contains("campaign")).filter_map(Entry::parse);
    let runs = entries.filter(|entry| entry.mode == Category::Campaign);
    Ok(runs.map(|run| (run.played, run.winner == Some(FighterId::LEFT))).collect())
}

/// A run is known by when it was `begun`, so one whose end is played again counts once.
pub fn add_run(path: &Path, begun: Option<Timestamp>, won: bool) -> io::Result<()> {
    if runs(path)?.iter().any(|&(known, _)| known == begun) {
        return Ok(());
    }
    let entry = Entry {
        version: VERSION,
        played: begun,
        mode: Category::Campaign,
        winner: Some(if won { FighterId::LEFT } else { FighterId::RIGHT }),
        cost: None,
        rolls: Default::default(),
    };
    files::append_json(path, &entry)
}

fn read(path: &Path) -> io::Result<Records> {
    let mut records = Records::default();
    for line in files::read_lines(path)?.lines().filter(|line| !line.trim().is_empty()) {
        match Entry::parse(line) {
            Some(entry) => records.count(&entry),
            None => records.skipped += 1,
        }
    }
    Ok(records)
}

#[cfg(test)]
mod tests;
