//! Renders a recipe to mono samples.

use std::f32::consts::{PI, TAU};

use super::recipe::{Layer, Note, Recipe, Wave};
use crate::rules::Roller;

pub const RATE: u32 = 44_100;
const TICK: f32 = 1.0 / RATE as f32;
const ECHO_SECONDS: f32 = 0.137;
const ECHOES: usize = 3;

pub fn render(recipe: &Recipe) -> Vec<i16> {
    let length = samples_in(recipe.loop_steps.unwrap_or(0) as f32 * recipe.step);
    let (mut mix, mut noise) = (Vec::with_capacity(length + samples_in(2.0)), Roller::new(0));
    for layer in &recipe.layers {
        for note in layer.score(recipe.loop_steps) {
            let samples = play(layer, &note, note.length as f32 * recipe.step, &mut noise);
            add(&mut mix, samples_in(note.start as f32 * recipe.step), samples);
        }
    }
    if recipe.echo > 0.0 {
        // From the end backwards, so that each echo is of the dry sound, without a copy of it.
        let delay = samples_in(ECHO_SECONDS);
        mix.resize(mix.len() + ECHOES * delay, 0.0);
        for index in (0..mix.len()).rev() {
            for echo in 1..=ECHOES.min(index / delay) {
                mix[index] += mix[index - echo * delay] * recipe.echo.powi(echo as i32);
            }
        }
    }
    if length > 0 {
        // What rings on past the end is heard at the start, so the loop has no seam.

        mix.resize(mix.len().max(length), 0.0);
        let tail = mix.split_off(length);
        add(&mut mix, 0, tail.into_iter());
    }
    let loudest = mix.iter().fold(f32::EPSILON, |loudest, sample| loudest.max(sample.abs()));
    let gain = f32::from(i16::MAX) * 10_f32.powf(recipe.peak / 20.0) / loudest;
    mix.iter().map(|sample| (sample * gain).round() as i16).collect()
}

fn samples_in(seconds: f32) -> usize {
    (seconds * RATE as f32).round() as usize
}

fn add(mix: &mut Vec<f32>, start: usize, samples: impl ExactSizeIterator<Item = f32>) {
    mix.resize(mix.len().max(start + samples.len()), 0.0);
    mix[start..].iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample);
}

/// Each is a multiple of the pitch, its strength, and how fast it dies away. Building tones from a
/// few partials keeps them soft and free of aliasing.
fn partials(wave: Wave) -> &'static [(f32, f32, f32)] {
    match wave {
        Wave::Sine => &[(1.0, 1.0, 0.0)],
        Wave::Flute => &[(1.0, 1.0, 0.0), (2.0, 0.25, 0.0), (3.0, 0.1, 0.0)],
        Wave::Harp => &[(1.0, 1.0, 0.0), (2.0, 0.5, 4.0), (3.0, 0.3, 9.0), (4.0, 0.15, 16.0)],
        Wave::Brass => &[
            (1.0, 0.8, 0.0),
            (2.0, 0.6, 0.0),
            (3.0, 0.45, 0.5),
            (4.0, 0.3, 1.0),
            (5.0, 0.2, 2.0),
            (6.0, 0.1, 3.0),
        ],
        Wave::Square => &[(1.0, 1.0, 0.0), (3.0, 0.33, 1.0), (5.0, 0.2, 2.0), (7.0, 0.12, 4.0)],
        Wave::Bell => &[(1.0, 1.0, 0.0), (2.76, 0.45, 6.0), (5.4, 0.2, 14.0)],
        Wave::Noise => &[],
    }
}

fn play(
    layer: &Layer,
    note: &Note,
    held: f32,
    noise: &mut Roller,
) -> impl ExactSizeIterator<Item = f32> {
    let count = samples_in(held + layer.ring);
    let per_sample = |rate: f32| (-rate * TICK).exp();
    // Each partial's multiple, phase in turns, strength, and what is left of that after a sample.
    let mut tones: Vec<[f32; 4]> = partials(layer.wave)
        .iter()
        .map(|&(multiple, strength, fade)| [multiple, 0.0, strength, per_sample(fade)])
        .collect();
    let (mut hz, glide) = (note.hz[0], (note.hz[1] / note.hz[0]).powf(1.0 / count as f32));
    let (mut level, decay) = (layer.gain, per_sample(1.0 / layer.decay));
    let (mut low, mut band) = (0.0, 0.0);
    (0..count).map(move |index| {
        let time = index as f32 * TICK;
        hz *= glide;
        level *= decay;
        let [speed, depth] = layer.vibrato;
        let pitch = if depth > 0.0 { hz * (1.0 + depth * (TAU * speed * time).sin()) } else { hz };
        let mut sample = 0.0;
        for [multiple, phase, strength, fade] in &mut tones {
            *phase = (*phase + pitch * *multiple * TICK).fract();
            *strength *= *fade;
            sample += *strength * (TAU * *phase).sin();
        }
        if let Wave::Noise = layer.wave {
            // A state-variable filter centres the noise on the pitch, at about a sine's loudness.
            let (white, tuning) =
                (noise.below(2001) as f32 / 1000.0 - 1.0, 2.0 * (PI * pitch * TICK).sin());
            low += tuning * band;
            band += tuning * (white - low - 0.8 * band);
            sample = band / tuning.sqrt();
        }
        let release = ((held + layer.ring - time) / layer.ring).clamp(0.0, 1.0);
        sample * level * (time / layer.attack).min(1.0) * release * release
    })
}
