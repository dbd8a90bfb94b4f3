//! The battle as far as the player has seen it. Panels read this, never the fighters' components.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Captions, Clock, Cue, Sound, captions::Drain, sound::Music};
use crate::{
    replay::{Disagreement, EventOf, Record, StateOf},
    rules::{Game, Seat},
};

pub struct LogLine {
    pub text: String,
    /// A line with none is a heading.
    pub colour: Option<Color32>,
    pub detail: Option<String>,
}

#[derive(Debug)]
pub struct Verdict {
    pub title: String,
    pub colour: Color32,
    pub message: Option<String>,
    pub sting: Sound,
}

#[derive(Resource, Deref)]
pub struct BattleView<R: Record> {
    #[deref]
    pub state: StateOf<R>,
    /// A live battle's may lack its rounds.
    pub replay: Arc<R>,
    pub is_live: bool,
    /// Where a replay departs from the rules, if it does.
    pub disagreement: Option<Disagreement>,
    pub captions: Captions,
    pub drains: [Drain; Seat::ALL.len()],
    pub log: Vec<LogLine>,
    /// A foe's words, and the seconds that they have left.
    pub speech: Option<(&'static str, f32)>,
    pub verdict: Option<Verdict>,
    /// In seconds.
    pub since_verdict: f32,
    /// Each with the time at which it was shown.
    revealed: Vec<(EventOf<R>, f32)>,
    time: f32,
}

impl<R: Record> BattleView<R> {
    pub fn new(replay: Arc<R>, is_live: bool) -> Self {
        Self {
            state: replay.start().state,
            replay,
            is_live,
            disagreement: None,
            captions: default(),
            drains: default(),
            log: Vec::new(),
            speech: None,
            verdict: None,
            since_verdict: 0.0,
            revealed: Vec::new(),
            time: 0.0,
        }
    }

    pub fn round(&self) -> u32 {
        R::Game::round(&self.state)
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = &EventOf<R>> {
        self.revealed.iter().map(|(event, _)| event)
    }

    /// Those shown in the last `seconds`, the latest first, each with what is left of that time.
    pub fn recent(&self, seconds: f32) -> impl Iterator<Item = (&EventOf<R>, f32)> {
        let left =
            self.revealed.iter().rev().map(move |(event, at)| (event, at + seconds - self.time));
        left.take_while(|&(_, left)| left > 0.0)
    }

    pub fn write_log(&mut self, line: LogLine) {
        debug!("{}", line.text);
        self.log.push(line);
    }

    /// Returns the event that `cue` revealed, if it did. `journal` has them all.
    pub(super) fn follow<'a>(
        &mut self,
        cue: &Cue,
        journal: &'a [EventOf<R>],
    ) -> Option<&'a EventOf<R>> {
        self.captions.follow(cue);
        if let Cue::Hush = cue {
            // Nothing that a seek has skipped is recent, and only last words stay.
            self.time += 60.0;
            self.speech = self.speech.filter(|(_, seconds)| seconds.is_infinite());
        }
        let event = journal.get(self.revealed.len()).filter(|_| matches!(cue, Cue::Reveal))?;
        R::Game::follow(&mut self.state, event);
        self.revealed.push((event.clone(), self.time));
        Some(event)
    }
}

pub fn age<R: Record>(
    clock: Res<Clock>,
    mut view: ResMut<BattleView<R>>,
    mut music: ResMut<Music>,
) {
    let view = &mut *view;
    view.time += clock.action;
    view.captions.age(clock.action);
    for who in Seat::ALL {
        view.drains[who.index()].age(clock.action, R::Game::hit_points(&view.state, who).share());
    }
    let speech = view.speech.map(|(line, left)| (line, left - clock.ambient));
    view.speech = speech.filter(|(_, left)| *left > 0.0);
    music.is_hushed = view.verdict.is_some();
    view.since_verdict += if view.verdict.is_some() { clock.ambient } else { 0.0 };
}
