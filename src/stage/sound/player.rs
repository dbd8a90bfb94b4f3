//! Plays sounds through Bevy. With no audio device they are simply never heard.

use std::{
    collections::{HashMap, HashSet},
    num::NonZero,
    sync::Arc,
    time::Duration,
};

use bevy::{
    audio::{AddAudioSource, ChannelCount, SampleRate, Source, Volume},
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{
    Sound,
    recipe::RECIPES,
    synth::{self, RATE},
};
use crate::{
    rules::{Event, Outcome, fight},
    shell::{Power, Screen, Transition},
    stage::{Shown, Step, Watched, cue::Cue},
    store::Settings,
};

const CROSSFADE_SECONDS: f32 = 0.5;

#[derive(Asset, TypePath, Clone)]
struct Clip {
    samples: Arc<[i16]>,
    looping: bool,
    played: usize,
}

impl Clip {
    fn of(sound: Sound) -> Self {
        let recipe = &RECIPES[&sound];
        Self {
            samples: synth::render(recipe).into(),
            looping: recipe.loop_steps.is_some(),
            played: 0,
        }
    }
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.looping && self.played == self.samples.len() {
            self.played = 0;
        }
        let sample = self.samples.get(self.played)?;
        self.played += 1;
        Some(f32::from(*sample) / f32::from(i16::MAX))
    }
}

impl Source for Clip {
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

impl Decodable for Clip {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

#[derive(Component)]
struct Effect(Sound);

/// A piece of music, and how far it has faded in.
#[derive(Component)]
struct Track(Sound, f32);

#[derive(Component)]
struct Rendering(Task<Clip>);

pub fn plugin(app: &mut App) {
    app.add_audio_source::<Clip>().add_message::<Sound>().add_systems(
        Update,
        (follow_cues, play_effects, choose_music.run_if(has_faded_in), start_music)
            .chain()
            .in_set(Step::Draw),
    );
}

/// Rendering music must not hold up the first picture.
fn has_faded_in(transition: Res<Transition>, mut seen: Local<bool>) -> bool {
    *seen |= transition.darkness() == 0.0;
    *seen
}

/// Ears hear the square of the amplitude as an even scale, roughly.
fn volume(percent: i32, share: f32) -> Volume {
    Volume::Linear((percent as f32 / 100.0).powi(2) * share)
}

fn follow_cues(
    shown: Option<Res<Shown>>,
    mut cues: MessageReader<Cue>,
    mut sounds: MessageWriter<Sound>,
) {
    let player = shown.and_then(|shown| shown.player);
    sounds.write_batch(cues.read().filter_map(|cue| match *cue {
        Cue::Sound(sound) => Some(sound),
        Cue::Tell(fight::Event::Ended { won }) => {
            Some(if won { Sound::Victory } else { Sound::Defeat })
        }
        Cue::Reveal(Event::Ended { outcome }) => Some(match outcome {
            Outcome::Draw(_) => Sound::Draw,
            Outcome::Victory(winner) if player == Some(winner.foe()) => Sound::Defeat,
            Outcome::Victory(_) => Sound::Victory,
        }),
        _ => None,
    }));
}

/// Each effect has one voice, which a repeat cuts short. That bounds both the loudness and the
/// number of entities, with or without a device to finish playing them.
fn play_effects(
    mut commands: Commands,
    settings: Res<Settings>,
    mut sounds: MessageReader<Sound>,
    mut clips: ResMut<Assets<Clip>>,
    mut rendered: Local<HashMap<Sound, Handle<Clip>>>,
    voices: Query<(Entity, &Effect)>,
) {
    let sounds: HashSet<Sound> =
        sounds.read().copied().filter(|_| settings.effects_volume > 0).collect();
    for (voice, _) in voices.iter().filter(|(_, effect)| sounds.contains(&effect.0)) {
        commands.entity(voice).despawn();
    }
    for sound in sounds {
        let clip = rendered.entry(sound).or_insert_with(|| clips.add(Clip::of(sound)));
        let playback = PlaybackSettings::DESPAWN.with_volume(volume(settings.effects_volume, 1.0));
        commands.spawn((Effect(sound), AudioPlayer(clip.clone()), playback));
    }
}

fn choose_music(
    mut commands: Commands,
    time: Res<Time>,
    settings: Res<Settings>,
    power: Res<Power>,
    screen: Res<State<Screen>>,
    (shown, watched): (Option<Res<Shown>>, Option<Res<Watched>>),
    mut tracks: Query<(Entity, &mut Track, Option<&mut AudioSink>)>,
) {
    let wanted = match shown.filter(|_| **screen == Screen::Battle) {
        None if let Some(watched) = watched.filter(|_| **screen == Screen::Fight) => {
            let piece =
                if watched.leader().is_some() { Sound::DuelMusic } else { Sound::RobotMusic };
            watched.state.field.won().is_none().then_some(piece)
        }
        None => Some(Sound::MenuMusic),
        // Silence for the sting.
        Some(shown) if shown.verdict.is_some() => None,
        Some(shown) => Some(if shown.is_duel() { Sound::DuelMusic } else { Sound::RobotMusic }),
    };
    let wanted = wanted.filter(|_| settings.music_volume > 0 && !power.is_out_of_sight());
    if let Some(sound) = wanted.filter(|&sound| tracks.iter().all(|(_, track, _)| track.0 != sound))
    {
        commands.spawn((
            Track(sound, 0.0),
            Rendering(AsyncComputeTaskPool::get().spawn(async move { Clip::of(sound) })),
        ));
    }
    for (entity, mut track, sink) in &mut tracks {
        let step = time.delta_secs() / CROSSFADE_SECONDS;
        track.1 = (track.1 + if wanted == Some(track.0) { step } else { -step }).clamp(0.0, 1.0);
        if let Some(mut sink) = sink {
            sink.set_volume(volume(settings.music_volume, track.1));
            if track.1 > 0.0 { sink.play() } else { sink.pause() }
        }
        // One that another has replaced gives its memory back.
        if track.1 == 0.0 && wanted.is_some_and(|sound| sound != track.0) {
            commands.entity(entity).despawn();
        }
    }
}

fn start_music(
    mut commands: Commands,
    mut clips: ResMut<Assets<Clip>>,
    mut tracks: Query<(Entity, &mut Rendering)>,
) {
    for (track, mut rendering) in &mut tracks {
        if let Some(clip) = check_ready(&mut rendering.0) {
            commands
                .entity(track)
                .remove::<Rendering>()
                .insert((AudioPlayer(clips.add(clip)), PlaybackSettings::ONCE.paused()));
        }
    }
}
