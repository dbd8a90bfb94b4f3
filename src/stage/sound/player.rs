//! Chooses what is heard. With no audio device it simply never is.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::{Sound, device, mixer::Mixer, recipe::RECIPES, synth};
use crate::{
    rules::{Event, Outcome, fight},
    shell::{Job, Notices, Power, Screen, Transition},
    stage::{Shown, Step, Watched, cue::Cue},
    store::Settings,
};

const LOST: &str = "The sound device has gone. Sound will come back when there is one again.";

#[derive(Resource, Default)]
struct Speaker {
    mixer: Mixer,
    is_lost: Arc<AtomicBool>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>()
        .add_message::<Sound>()
        .add_systems(Startup, connect)
        .add_systems(
            Update,
            (follow_cues, play_effects, choose_music.run_if(has_faded_in), tell_of_loss)
                .chain()
                .in_set(Step::Draw),
        );
}

fn connect(speaker: Res<Speaker>, event_loop: Res<EventLoopProxyWrapper>) {
    let (is_lost, event_loop) = (Arc::clone(&speaker.is_lost), (**event_loop).clone());
    device::keep_playing(speaker.mixer.clone(), move |lost| {
        is_lost.store(lost, Ordering::Relaxed);
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
}

fn tell_of_loss(speaker: Res<Speaker>, mut notices: ResMut<Notices>, mut was_lost: Local<bool>) {
    let is_lost = speaker.is_lost.load(Ordering::Relaxed);
    match (std::mem::replace(&mut *was_lost, is_lost), is_lost) {
        (false, true) => notices.give(LOST.into()),
        (true, false) => notices.withdraw(LOST),
        _ => {}
    }
}

fn render(sound: Sound) -> Arc<[i16]> {
    synth::render(&RECIPES[&sound]).into()
}

/// Rendering music must not hold up the first picture.
fn has_faded_in(transition: Res<Transition>, mut seen: Local<bool>) -> bool {
    *seen |= transition.darkness() == 0.0;
    *seen
}

/// Ears hear the square of the amplitude as an even scale, roughly.
fn volume(percent: i32) -> f32 {
    (percent as f32 / 100.0).powi(2)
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

fn play_effects(
    speaker: Res<Speaker>,
    settings: Res<Settings>,
    mut sounds: MessageReader<Sound>,
    mut rendered: Local<HashMap<Sound, Arc<[i16]>>>,
) {
    speaker.mixer.lock().effects_volume = volume(settings.effects_volume);
    for &sound in sounds.read().filter(|_| settings.effects_volume > 0) {
        let samples = Arc::clone(rendered.entry(sound).or_insert_with(|| render(sound)));
        speaker.mixer.lock().play(sound, samples);
    }
}

fn choose_music(
    speaker: Res<Speaker>,
    settings: Res<Settings>,
    power: Res<Power>,
    screen: Res<State<Screen>>,
    (shown, watched): (Option<Res<Shown>>, Option<Res<Watched>>),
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
    let mut mix = speaker.mixer.lock();
    (mix.wanted, mix.music_volume) = (wanted, volume(settings.music_volume));
    mix.drop_replaced_tracks();
    if let Some(sound) = wanted.filter(|&sound| mix.reserve_track(sound)) {
        let mixer = speaker.mixer.clone();
        // Not on Bevy's pool, where it would hold up the shaders of the first scene.
        Job::start(move || {
            let samples = render(sound);
            mixer.lock().fill_track(sound, samples);
        });
    }
}
