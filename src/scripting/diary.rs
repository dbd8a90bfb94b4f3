//! What a script saw, remembered, printed and ordered, round by round. Replays store it.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Fault, Script, digest,
    fault::one_line,
    orders::Wish,
    sight::{Battle, Sight, Someone, Subject, field_names},
    turn::Traces,
    values::written,
};
use crate::rules::{Order, Rules};

/// Of memory, prints and line numbers in one battle. Later rounds go without, but for a forfeit's.
const MOST_BYTES: usize = 200_000;
const LONGEST_MEMORY: usize = 600;
/// These are the same in every round, and are elsewhere in a replay.
const SETTLED: [&str; 9] =
    ["attack", "defense", "speed", "max_energy", "side", "body", "actions", "rules", "max_rounds"];
const ARENA_ONLY: [&str; 6] = ["first", "shelled", "ready", "walls", "walls_closing", "shells"];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Diary {
    /// Of its source, which a replay does not give away.
    pub digest: String,
    pub rounds: Vec<Entry>,
}

/// Each value as the script would write it, by its field.
pub type Values = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    pub me: Values,
    pub foe: Values,
    pub battle: Values,
    /// `this`, as the turn left it.
    pub memory: String,
    pub printed: Vec<String>,
    /// With those that were not kept.
    pub prints: usize,
    /// Those that ran.
    pub lines: Vec<u32>,
    /// Whether there was no more room for the memory, the prints and the lines.
    pub cut: bool,
    pub order: Option<String>,
    pub order_line: Option<u32>,
    pub fault: Option<Fault>,
}

impl Diary {
    pub fn new(script: &Script) -> Self {
        Self { digest: digest(&script.source), rounds: Vec::new() }
    }

    /// Why it forfeited, if it did.
    pub fn fault(&self) -> Option<&Fault> {
        self.rounds.last()?.fault.as_ref()
    }

    pub(super) fn write(
        &mut self,
        sight: &Arc<Sight>,
        traces: Traces,
        decision: &Result<(Order, Wish), Fault>,
    ) {
        let wish = decision.as_ref().ok().map(|&(_, wish)| wish);
        let mut entry = Entry {
            me: values(&sight.someone(sight.id)),
            foe: values(&sight.someone(sight.id.foe())),
            battle: values(&sight.whole()),
            prints: traces.prints,
            cut: wish.is_some() && self.rounds.iter().map(Entry::bytes).sum::<usize>() > MOST_BYTES,
            order: wish.map(|wish| wish.to_string()),
            order_line: wish.and_then(|wish| wish.line),
            fault: decision.as_ref().err().cloned(),
            ..Entry::default()
        };
        if !entry.cut {
            entry.memory = one_line(&traces.memory, LONGEST_MEMORY);
            entry.printed = traces.printed;
            entry.lines = traces.lines;
        }
        self.rounds.push(entry);
    }
}

impl Entry {
    /// Those that can change under these `rules`, in the order that they are best read in.
    pub fn fields(rules: &Rules) -> [Vec<&'static str>; 2] {
        let applies = |name: &str| rules.arena().is_some() || !ARENA_ONLY.contains(&name);
        let changes = |name: &&str| !SETTLED.contains(name) && applies(name);
        [
            field_names::<Someone>().filter(changes).collect(),
            field_names::<Battle>().filter(changes).collect(),
        ]
    }

    fn bytes(&self) -> usize {
        self.memory.len()
            + self.printed.iter().map(String::len).sum::<usize>()
            + 6 * self.lines.len()
    }
}

fn values<T: Subject>(subject: &T) -> Values {
    let changing = T::FIELDS.iter().filter(|(name, _)| !SETTLED.contains(name));
    changing.map(|(name, read)| ((*name).to_owned(), written(&read(subject)))).collect()
}
