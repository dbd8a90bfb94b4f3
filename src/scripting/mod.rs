//! Robots that people program in Rhai. `docs/scripting.md` is their manual.

mod diary;
mod fault;
mod helpers;
mod library;
mod loading;
mod messages;
mod meter;
mod orders;
mod sandbox;
mod sight;
#[cfg(test)]
mod tests;
mod values;
mod warnings;

use std::{path::Path, sync::Arc};

pub use diary::{Diary, Entry, Values};
pub use fault::{Fault, one_line};
pub use meter::PRINTS_KEPT;
use meter::{Constants, Visit};
use orders::Wish;
use rhai::{AST, Dynamic, Map};
pub use sandbox::STACK_BYTES;
use sight::Sight;

use crate::rules::{FighterId, Order, Roller, Rules, Snapshot, Stats};

/// What a replay calls the brain of any script.
pub const BRAIN: &str = "script";
pub const LARGEST_SOURCE: u64 = 64_000;
/// Leaves a replay room to tell two of a name apart.
pub const LONGEST_NAME: usize = 40;

/// One that compiles, has a `turn`, and gave a legal build.
#[derive(Debug)]
pub struct Script {
    /// As it was given, for messages.
    pub file: String,
    pub source: String,
    pub stats: Stats,
    ast: AST,
    constants: Constants,
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        (&self.file, &self.source) == (&other.file, &other.source)
    }
}

impl Eq for Script {}

impl Script {
    /// The first thing in it that is allowed, but can hardly be what was meant.
    pub fn warning(&self) -> Option<Fault> {
        warnings::first_in(&self.ast)
    }

    pub fn name(&self) -> String {
        name_of(&self.file)
    }
}

/// A file's name without its folder or its extension, fit for a replay.
pub fn name_of(file: &str) -> String {
    let file = Path::new(file).file_name().unwrap_or_default().to_string_lossy();
    one_line(stem(&file).unwrap_or(&file), LONGEST_NAME)
}

pub fn too_large() -> Fault {
    Fault::new(None, format!("it is too large, at over {} kB", LARGEST_SOURCE / 1000))
}

/// What comes before a script's extension, if `file` has one. Notepad adds a `.txt` of its own.
pub fn stem(file: &str) -> Option<&str> {
    [".rhai", ".rhai.txt"].into_iter().find_map(|extension| {
        let (stem, end) = file.split_at_checked(file.len().checked_sub(extension.len())?)?;
        end.eq_ignore_ascii_case(extension).then_some(stem)
    })
}

/// Tells one text from another, alike on every platform and in every version. It is FNV-1a.
pub fn digest(source: &str) -> String {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", source.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

/// A script in one battle.
#[derive(Clone, Debug)]
pub struct Runner {
    script: Arc<Script>,
    /// The script's `this`.
    memory: Dynamic,
    pub diary: Option<Diary>,
}

impl Runner {
    pub fn new(script: &Arc<Script>, keeps_diary: bool) -> Self {
        Self {
            script: Arc::clone(script),
            memory: Map::new().into(),
            diary: keeps_diary.then(|| Diary::new(script)),
        }
    }

    /// A legal order, or a forfeit.
    pub fn choose(
        &mut self,
        id: FighterId,
        rules: &Rules,
        battle: &Snapshot,
        dice: &mut Roller,
    ) -> Order {
        let sight = Arc::new(Sight { rules: rules.clone(), battle: *battle, id });
        let mut visit =
            Visit::new(&self.script.constants, Some(dice.clone()), self.diary.is_some());
        let answer = sandbox::call(
            &self.script.ast,
            "turn",
            sight.arguments(),
            &mut self.memory,
            &mut visit,
        );
        let decision = answer.and_then(|answer| {
            let wish = Wish::of(answer).map_err(|cause| Fault::new(visit.line, cause))?;
            Ok((wish.order(&sight)?, wish))
        });
        if let Some(rolled) = visit.dice.take() {
            *dice = rolled;
        }
        if let Some(diary) = &mut self.diary {
            diary.write(&sight, &self.memory, visit, &decision);
        }
        decision.map_or(Order::Forfeit, |(order, _)| order)
    }
}
