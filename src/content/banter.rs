//! What a rival, or the Mugwump, says in the Arena.

use super::{Occasion, Rival};
use crate::rules::{Event, FighterId, Outcome, Roller, Seed};

/// A blow that takes this share of a fighter's hit points is worth a remark.
const HEAVY: f32 = 0.16;

/// Follows a battle's events and has its say. The same seed and events give the same lines.
pub struct Banter {
    rival: &'static Rival,
    speaker: FighterId,
    words: Roller,
    /// Each kind of remark is made once, so that it never wears thin.
    remarked: Vec<Occasion>,
}

impl Banter {
    pub fn new(rival: &'static Rival, speaker: FighterId, seed: Seed) -> Self {
        Self { rival, speaker, words: seed.words(), remarked: Vec::new() }
    }

    pub fn react(&mut self, event: &Event) -> Option<&'static str> {
        let occasion = match *event {
            Event::RoundBegan { .. } => Occasion::Greeting,
            Event::Wounded { target, ref roll, bonus, target_left, .. }
                if target_left.is_alive()
                    && (roll.total as i32 + bonus) as f32 >= HEAVY * target_left.start as f32 =>
            {
                if target == self.speaker {
                    Occasion::Smarting
                } else {
                    Occasion::Gloating
                }
            }
            Event::Ended { outcome: Outcome::Victory(winner) } => {
                if winner == self.speaker {
                    Occasion::Winning
                } else {
                    Occasion::Losing
                }
            }
            _ => return None,
        };
        if self.remarked.contains(&occasion) {
            return None;
        }
        self.remarked.push(occasion);
        self.words.pick(self.rival.lines.get(&occasion)?.iter()).map(String::as_str)
    }
}
