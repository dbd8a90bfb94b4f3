//! Cues with their times. A mode's choreography writes them, and playback sends them.

use std::{collections::VecDeque, fmt::Display};

use super::{Cue, Effect, Sound, Throw, Tone};
use crate::{
    rules::{Dice, Die, FighterId, Roll, Seat},
    stage::{Load, Path},
};

/// It is written from start to end: `wait` moves the pen on.
#[derive(Default)]
pub struct Animation {
    cues: VecDeque<(f32, Cue)>,
    length: f32,
    played: f32,
}

impl Animation {
    pub fn is_over(&self) -> bool {
        self.cues.is_empty() && self.played >= self.length
    }

    /// The cues that fall due in the next `seconds`.
    pub fn play(&mut self, seconds: f32) -> impl Iterator<Item = Cue> {
        self.played += seconds;
        let due = self.cues.partition_point(|(time, _)| *time <= self.played);
        self.cues.drain(..due).map(|(_, cue)| cue)
    }

    pub fn finish(&mut self) -> impl Iterator<Item = Cue> {
        self.play(self.length).filter_map(Cue::hurried)
    }

    pub fn add(&mut self, cue: Cue) -> &mut Self {
        self.cues.push_back((self.length, cue));
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        self.length += seconds;
        self
    }

    pub fn pose(&mut self, who: impl Into<Seat>, pose: &'static str, over: f32) -> &mut Self {
        self.add(Cue::Pose { who: who.into(), pose, over })
    }

    pub fn slide(&mut self, who: impl Into<Seat>, to: f32, hop: f32, over: f32) -> &mut Self {
        self.add(Cue::Slide { who: who.into(), to, hop, over })
    }

    pub fn effect(&mut self, on: impl Into<Seat>, effect: Effect) -> &mut Self {
        self.add(Cue::Effect { on: on.into(), effect })
    }

    pub fn sound(&mut self, sound: Sound) -> &mut Self {
        self.add(Cue::Sound(sound))
    }

    pub fn float(&mut self, who: impl Into<Seat>, text: impl ToString, tone: Tone) -> &mut Self {
        self.add(Cue::Float { who: who.into(), text: text.to_string(), tone })
    }

    pub fn launch(
        &mut self,
        from: impl Into<Seat>,
        load: Load,
        path: Path,
        over: f32,
    ) -> &mut Self {
        self.add(Cue::Launch { from: from.into(), load, path, over })
    }

    pub fn jolt(&mut self, strength: f32) -> &mut Self {
        self.add(Cue::Jolt { strength })
    }

    pub fn tray(&mut self, heading: impl ToString) -> &mut Self {
        self.add(Cue::Tray(heading.to_string()))
    }

    pub fn clear_tray(&mut self) -> &mut Self {
        self.tray("")
    }

    pub fn heading(&mut self, heading: impl ToString) -> &mut Self {
        self.add(Cue::Heading(heading.to_string()))
    }

    /// Under the name of its dice.
    pub fn roll(&mut self, owner: FighterId, roll: &Roll, tumble: f32) -> &mut Self {
        self.roll_under(owner, roll.clone(), roll.dice, tumble)
    }

    /// One die.
    pub fn throw(
        &mut self,
        owner: FighterId,
        die: Die,
        face: u32,
        caption: impl ToString,
        tumble: f32,
    ) -> &mut Self {
        self.roll_under(owner, Roll::of(Dice { count: 1, die }, vec![face]), caption, tumble)
    }

    pub fn roll_under(
        &mut self,
        owner: FighterId,
        roll: Roll,
        caption: impl ToString,
        tumble: f32,
    ) -> &mut Self {
        let (caption, tone) = (caption.to_string(), Tone::Plain);
        self.sound(Sound::Dice).add(Cue::Throw(Throw { owner, roll, caption, tone, tumble }))
    }

    pub fn caption(&mut self, throw: usize, text: impl Into<String>, tone: Tone) -> &mut Self {
        self.add(Cue::Caption { throw, text: text.into(), tone })
    }

    /// Writes under the tray's first die whether it `hits`.
    pub fn judge(&mut self, check: u32, needs: impl Display, hits: bool) -> &mut Self {
        let (word, tone) = if hits { ("hit", Tone::Hit) } else { ("miss", Tone::Miss) };
        self.caption(0, format!("{check}, needs {needs}: {word}"), tone)
    }

    /// One for each of the events that it shows, in their order.
    pub fn reveal(&mut self) -> &mut Self {
        self.add(Cue::Reveal)
    }

    /// What every blow that hurts has in common. `severity` runs from 0 to 1.
    pub fn wound(&mut self, target: impl Into<Seat>, amount: &str, severity: f32) -> &mut Self {
        let target: Seat = target.into();
        let sign = if amount.starts_with('<') { "" } else { "−" };
        self.pose(target, "hurt", 0.0).add(Cue::Flash(target)).jolt(severity.min(1.0));
        self.float(target, format!("{sign}{amount}"), Tone::Hit)
    }
}

#[cfg(test)]
impl Animation {
    pub fn timed(&self) -> impl Iterator<Item = &(f32, Cue)> + Clone {
        self.cues.iter()
    }
}
