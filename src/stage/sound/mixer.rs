//! What is being heard. It is mixed and faded on the device's thread, so it needs no frames.

use std::{
    num::NonZero,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use rodio::{ChannelCount, SampleRate, Source};

use super::{Sound, synth::RATE};
use crate::platform::{self, Audio};

const CROSSFADE_SECONDS: f32 = 0.5;
/// Samples that are mixed at once.
const BLOCK: usize = 256;

struct Voice {
    sound: Sound,
    samples: Arc<[i16]>,
    played: usize,
    /// For music, how far it has faded in.
    level: f32,
}

#[derive(Default)]
pub struct Mix {
    effects: Vec<Voice>,
    tracks: Vec<Voice>,
    /// The track that fades in, while the others fade out.
    wanted: Option<Sound>,
    /// From 0 to 1.
    pub effects_volume: f32,
    music_volume: f32,
    /// Set whenever a device takes samples.
    was_heard: bool,
}

impl Mix {
    /// Each effect has one voice, which a repeat cuts short. That bounds both the loudness and the
    /// number of voices, with or without a device to finish playing them.
    pub fn play(&mut self, sound: Sound, samples: Arc<[i16]>) {
        self.effects.retain(|voice| voice.sound != sound);
        self.effects.push(Voice { sound, samples, played: 0, level: 1.0 });
    }

    /// Fades to the `wanted` track. Returns it if its samples have yet to be asked for.
    pub fn choose_track(&mut self, wanted: Option<Sound>, volume: f32) -> Option<Sound> {
        (self.wanted, self.music_volume) = (wanted, volume);
        // One that another has replaced gives its memory back.
        self.tracks.retain(|track| track.level > 0.0 || wanted.is_none_or(|it| it == track.sound));
        wanted.filter(|&sound| self.reserve_track(sound))
    }

    fn reserve_track(&mut self, sound: Sound) -> bool {
        let is_new = self.tracks.iter().all(|track| track.sound != sound);
        if is_new {
            self.tracks.push(Voice { sound, samples: Arc::default(), played: 0, level: 0.0 });
        }
        is_new
    }

    pub fn fill_track(&mut self, sound: Sound, samples: Arc<[i16]>) {
        if let Some(track) = self.tracks.iter_mut().find(|track| track.sound == sound) {
            track.samples = samples;
        }
    }

    fn next_block(&mut self) -> [f32; BLOCK] {
        let (mut block, scale) = ([0.0; BLOCK], f32::from(i16::MAX).recip());
        self.was_heard = true;
        for voice in &mut self.effects {
            for (mixed, &sample) in block.iter_mut().zip(&voice.samples[voice.played..]) {
                *mixed += f32::from(sample) * scale * self.effects_volume;
            }
            voice.played += BLOCK;
        }
        self.effects.retain(|voice| voice.played < voice.samples.len());
        for track in self.tracks.iter_mut().filter(|track| !track.samples.is_empty()) {
            let direction = if self.wanted == Some(track.sound) { 1.0 } else { -1.0 };
            for mixed in &mut block {
                track.level =
                    (track.level + direction / CROSSFADE_SECONDS / RATE as f32).clamp(0.0, 1.0);
                if track.level == 0.0 {
                    break;
                }
                let sample = f32::from(track.samples[track.played]);
                *mixed += sample * scale * track.level * self.music_volume;
                track.played = (track.played + 1) % track.samples.len();
            }
        }
        block
    }
}

#[derive(Clone, Default)]
pub struct Mixer(Arc<Mutex<Mix>>);

impl Mixer {
    pub fn lock(&self) -> MutexGuard<'_, Mix> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `report` is told true when the sound is lost, and false when it is back.
    pub fn connect(&self, report: impl Fn(bool) + Send + 'static) {
        platform::keep_playing(self.clone(), report);
    }

    /// For one device. The next one goes on where it stopped.
    pub fn output(&self) -> Output {
        Output { mixer: self.clone(), block: [0.0; BLOCK], played: BLOCK }
    }
}

impl Audio for Mixer {
    fn source(&self) -> impl Source + Send + 'static {
        // Or all that was missed would sound at once.
        self.lock().effects.clear();
        self.output()
    }

    fn was_heard(&self) -> bool {
        std::mem::take(&mut self.lock().was_heard)
    }
}

pub struct Output {
    mixer: Mixer,
    block: [f32; BLOCK],
    played: usize,
}

impl Iterator for Output {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played == BLOCK {
            (self.block, self.played) = (self.mixer.lock().next_block(), 0);
        }
        self.played += 1;
        Some(self.block[self.played - 1])
    }
}

impl Source for Output {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_a_second(mixer: &Mixer) -> f32 {
        mixer.output().nth(RATE as usize).unwrap()
    }

    #[test]
    fn music_starts_when_it_is_ready_loops_and_gives_way_to_the_next() {
        let mixer = Mixer::default();
        for (sound, sample, heard) in
            [(Sound::MenuMusic, i16::MAX, 0.5), (Sound::DuelMusic, -i16::MAX, -0.5)]
        {
            assert_eq!(mixer.lock().choose_track(Some(sound), 0.5), Some(sound));
            assert_eq!(after_a_second(&mixer), 0.0);
            mixer.lock().fill_track(sound, [sample; 100].into());
            assert!((after_a_second(&mixer) - heard).abs() < 1e-6);
        }
        assert_eq!(mixer.lock().choose_track(Some(Sound::DuelMusic), 0.5), None);
        assert_eq!(mixer.lock().tracks.len(), 1);
    }

    #[test]
    fn an_effect_has_one_voice_and_ends() {
        let mixer = Mixer::default();
        mixer.lock().effects_volume = 1.0;
        (0..3).for_each(|_| mixer.lock().play(Sound::Hit, [i16::MAX; 300].into()));
        assert!((mixer.output().take(1000).sum::<f32>() - 300.0).abs() < 0.01);
    }
}
