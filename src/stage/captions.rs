//! What is written over the stage while a blow is shown: the dice tray, and rising numbers.

use super::cue::{Cue, Throw, Tone};
use crate::rules::Seat;

const DRAIN_DELAY: f32 = 0.35;

/// A number or a word that rises from a fighter.
pub struct Float {
    pub text: String,
    pub tone: Tone,
    pub who: Seat,
    /// From 0, new, to 1, gone.
    pub age: f32,
}

#[derive(Default)]
pub struct Captions {
    pub heading: String,
    pub throws: Vec<Throw>,
    pub floats: Vec<Float>,
}

impl Captions {
    pub(super) fn follow(&mut self, cue: &Cue) {
        match cue.clone() {
            Cue::Tray(heading) => (self.heading, self.throws) = (heading, Vec::new()),
            Cue::Heading(heading) => self.heading = heading,
            Cue::Throw(throw) => self.throws.push(throw),
            Cue::Caption { throw, text, tone } => {
                if let Some(throw) = self.throws.get_mut(throw) {
                    (throw.caption, throw.tone, throw.tumble) = (text, tone, 0.0);
                }
            }
            Cue::Reveal => self.throws.iter_mut().for_each(|throw| throw.tumble = 0.0),
            Cue::Float { who, text, tone } => {
                self.floats.retain(|float| float.who != who);
                self.floats.push(Float { text, tone, who, age: 0.0 });
            }
            _ => {}
        }
    }

    pub(super) fn age(&mut self, seconds: f32) {
        for throw in &mut self.throws {
            throw.tumble = (throw.tumble - seconds).max(0.0);
        }
        self.floats.retain_mut(|float| {
            float.age += seconds / 0.95;
            float.age < 1.0
        });
    }
}

/// The chunk that a bar has lost, which drains after a moment.
#[derive(Clone, Copy, Default)]
pub struct Drain {
    /// Where it reaches, as a share of the bar.
    pub reach: f32,
    share: f32,
    since_change: f32,
}

impl Drain {
    pub(super) fn age(&mut self, seconds: f32, share: f32) {
        let has_changed = std::mem::replace(&mut self.share, share) != share;
        self.since_change = if has_changed { 0.0 } else { self.since_change + seconds };
        let drained = if self.since_change > DRAIN_DELAY { 0.7 * seconds } else { 0.0 };
        self.reach = (self.reach - drained).max(share);
    }
}
