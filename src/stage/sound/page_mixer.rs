//! `mixer.rs` for a browser. A page has no thread to mix on, so the browser is given the samples.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{Sound, synth::RATE};
use crate::platform::host;

#[derive(Default)]
pub struct Mix {
    /// The effects that the browser has.
    known: HashSet<Sound>,
    /// The piece that was last wanted, which is the only one that the browser keeps.
    kept: Option<Sound>,
    /// That piece, until the browser has its samples.
    awaited: Option<Sound>,
    music: (Option<Sound>, f32),
    pub effects_volume: f32,
}

impl Mix {
    pub fn play(&mut self, sound: Sound, samples: Arc<[i16]>) {
        if self.known.insert(sound) {
            host::load_sound(sound as u8, &samples, RATE);
        }
        host::play_effect(sound as u8, self.effects_volume);
    }

    pub fn choose_track(&mut self, wanted: Option<Sound>, volume: f32) -> Option<Sound> {
        if std::mem::replace(&mut self.music, (wanted, volume)) != self.music {
            host::play_music(wanted.map(|sound| sound as u8), volume);
        }
        let unrendered = wanted.filter(|&sound| self.kept.replace(sound) != wanted);
        self.awaited = unrendered.or(self.awaited);
        unrendered
    }

    pub fn fill_track(&mut self, sound: Sound, samples: Arc<[i16]>) {
        if self.awaited.take_if(|awaited| *awaited == sound).is_some() {
            host::load_sound(sound as u8, &samples, RATE);
        }
    }
}

#[derive(Default)]
pub struct Mixer(Mutex<Mix>);

impl Mixer {
    pub fn lock(&self) -> MutexGuard<'_, Mix> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The browser follows the system's devices by itself.
    pub fn connect(&self, _report: impl Fn(bool)) {}
}
