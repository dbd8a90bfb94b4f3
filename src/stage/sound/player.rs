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

use serde::{Deserialize, Serialize};

use super::{Sound, mixer::Mixer, recipe::RECIPES, synth};
use crate::{
    app::{Notices, Power, Transition},
    platform::{Job, Progress, Request},
    stage::{Step, cue::Cue},
    store::Settings,
};

const LOST: &str = "The sound device has gone. Sound will come back when there is one again.";

#[derive(Resource, Default)]
struct Speaker {
    mixer: Mixer,
    is_lost: Arc<AtomicBool>,
}

/// The scene's.
#[derive(Resource)]
pub struct Music {
    pub piece: Sound,
    /// For a verdict's sting.
    pub is_hushed: bool,
}

#[derive(Serialize, Deserialize)]
struct Render(Sound);

impl Request for Render {
    type Answer = Arc<[i16]>;

    fn run(self, _: &Progress) -> Arc<[i16]> {
        synth::render(&RECIPES[&self.0])
    }
}

pub fn plugin(app: &mut App) {
    let systems = (follow_cues, play_effects, choose_music.run_if(has_faded_in), tell_of_loss);
    app.init_resource::<Speaker>()
        .add_message::<Sound>()
        .add_systems(Startup, connect.run_if(resource_exists::<EventLoopProxyWrapper>))
        .add_systems(Update, systems.chain().in_set(Step::Draw));
}

fn connect(speaker: Res<Speaker>, event_loop: Res<EventLoopProxyWrapper>) {
    let (is_lost, event_loop) = (Arc::clone(&speaker.is_lost), (**event_loop).clone());
    speaker.mixer.connect(move |lost| {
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

/// Rendering music must not hold up the first picture.
fn has_faded_in(transition: Res<Transition>, mut seen: Local<bool>) -> bool {
    *seen |= transition.darkness() == 0.0;
    *seen
}

/// Ears hear the square of the amplitude as an even scale, roughly.
fn volume(percent: i32) -> f32 {
    (percent as f32 / 100.0).powi(2)
}

fn follow_cues(mut cues: MessageReader<Cue>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(
        cues.read().filter_map(|cue| if let Cue::Sound(sound) = *cue { Some(sound) } else { None }),
    );
}

fn play_effects(
    speaker: Res<Speaker>,
    settings: Res<Settings>,
    mut sounds: MessageReader<Sound>,
    mut rendered: Local<HashMap<Sound, Arc<[i16]>>>,
) {
    speaker.mixer.lock().effects_volume = volume(settings.effects_volume);
    for &sound in sounds.read().filter(|_| settings.effects_volume > 0) {
        let samples =
            Arc::clone(rendered.entry(sound).or_insert_with(|| Render(sound).run(&default())));
        speaker.mixer.lock().play(sound, samples);
    }
}

fn choose_music(
    speaker: Res<Speaker>,
    settings: Res<Settings>,
    power: Res<Power>,
    music: Res<Music>,
    mut rendering: Local<Vec<(Sound, Job<Render>)>>,
) {
    let is_heard = !music.is_hushed && settings.music_volume > 0 && !power.is_out_of_sight();
    let wanted = is_heard.then_some(music.piece);
    let mut mix = speaker.mixer.lock();
    let unrendered = mix.choose_track(wanted, volume(settings.music_volume));
    rendering.extend(unrendered.map(|sound| (sound, Job::start(Render(sound)))));
    for (sound, job) in rendering.extract_if(.., |(_, job)| job.is_done()) {
        job.into_answer().into_iter().for_each(|samples| mix.fill_track(sound, samples));
    }
}
