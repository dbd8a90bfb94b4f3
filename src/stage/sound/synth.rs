//! Renders a recipe to mono samples.

use std::{array, iter, sync::Arc};

use super::recipe::{Layer, Note, Recipe, Wave};
use crate::rules::Roller;

pub const RATE: u32 = 44_100;
const TICK: f32 = 1.0 / RATE as f32;
const ECHO_SECONDS: f32 = 0.137;
const ECHOES: usize = 3;
/// What a strength of 1 is mixed as. It leaves room for many notes at once.
const UNIT: f32 = 4096.0;

/// Music is long, so it is mixed, echoed and scaled in the one buffer that is returned.
pub fn render(recipe: &Recipe) -> Arc<[i16]> {
    let mut samples = mix(recipe);
    let mix = Arc::make_mut(&mut samples);
    if recipe.echo > 0.0 {
        echo(mix, recipe.echo);
    }
    let loudest = mix.iter().fold(1, |loudest, sample| sample.unsigned_abs().max(loudest));
    debug_assert!(loudest < i16::MAX.unsigned_abs(), "the layers' gains are too high to mix");
    let gain = f32::from(i16::MAX) * 10_f32.powf(recipe.peak / 20.0) / f32::from(loudest);
    mix.iter_mut().for_each(|sample| *sample = nearest(f32::from(*sample) * gain));
    samples
}

fn mix(recipe: &Recipe) -> Arc<[i16]> {
    let seconds = |steps: usize| steps as f32 * recipe.step;
    let length = recipe.loop_steps.map(|steps| samples_in(seconds(steps))).unwrap_or_else(|| {
        let end = |layer: &Layer| {
            let last = layer.score(None).pop()?;
            Some(samples_in(seconds(last.start)) + samples_in(seconds(last.length) + layer.ring))
        };
        let echoes = if recipe.echo > 0.0 { ECHOES * samples_in(ECHO_SECONDS) } else { 0 };
        recipe.layers.iter().filter_map(end).max().unwrap_or(0) + echoes
    });
    let (mut samples, mut noise) = (iter::repeat_n(0, length).collect(), Roller::new(0));
    let mix: &mut [i16] = Arc::make_mut(&mut samples);
    for layer in &recipe.layers {
        // A tone is played once for all its repeats. Noise is never the same twice.
        let (mut notes, is_tone) = (layer.score(recipe.loop_steps), layer.wave != Wave::Noise);
        let kind = |note: &Note| (note.hz.map(f32::to_bits), note.length);
        if is_tone {
            notes.sort_by_key(kind);
        }
        for repeats in notes.chunk_by(|a, b| is_tone && kind(a) == kind(b)) {
            let played = play(layer, &repeats[0], seconds(repeats[0].length), &mut noise);
            let played: Vec<i16> = played.map(|sample| nearest(sample * UNIT)).collect();
            repeats.iter().for_each(|note| add(mix, samples_in(seconds(note.start)), &played));
        }
    }
    samples
}

/// What rings on past the end is heard at the start, so a loop has no seam.
fn add(mix: &mut [i16], start: usize, samples: &[i16]) {
    let (head, tail) = samples.split_at(samples.len().min(mix.len() - start));
    for (start, part) in [(start, head), (0, tail)] {
        for (mixed, &sample) in mix[start..].iter_mut().zip(part) {
            *mixed = mixed.saturating_add(sample);
        }
    }
}

/// The end echoes into the start. An effect ends in enough silence that nothing does.
fn echo(mix: &mut [i16], strength: f32) {
    let delay = samples_in(ECHO_SECONDS);
    // The dry sound of one delay ago, of two, and so on.
    let mut past: Vec<[i16; ECHOES]> = (mix.len() - delay..mix.len())
        .map(|index| array::from_fn(|echo| mix[index - echo * delay]))
        .collect();
    for chunk in mix.chunks_mut(delay) {
        for (sample, past) in chunk.iter_mut().zip(&mut past) {
            let [first, second, third] = *past;
            *past = [*sample, first, second];
            let later = f32::from(second) + strength * f32::from(third);
            *sample =
                nearest(f32::from(*sample) + strength * (f32::from(first) + strength * later));
        }
    }
}

fn samples_in(seconds: f32) -> usize {
    (seconds * RATE as f32).round() as usize
}

/// Quicker than `round`.
#[inline]
fn nearest(sample: f32) -> i16 {
    (sample + 0.5_f32.copysign(sample)) as i16
}

/// Of a phase in turns that is not negative. Quicker than `sin`, and within 0.0001 of it.
#[inline]
fn sine(turns: f32) -> f32 {
    let phase = turns - (turns + 0.5) as i32 as f32;
    let x = (0.25 - (phase.abs() - 0.25).abs()).copysign(phase);
    x * (6.281_28 + x * x * (x * x * 73.585_5 - 41.095_24))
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
        let pitch = if depth > 0.0 { hz * (1.0 + depth * sine(speed * time)) } else { hz };
        let mut sample = 0.0;
        for [multiple, phase, strength, fade] in &mut tones {
            *phase += pitch * *multiple * TICK;
            if *phase >= 1.0 {
                *phase -= 1.0;
            }
            // The floor keeps a long note clear of subnormal floats, which are slow.
            *strength = *strength * *fade + 1e-20;
            sample += *strength * sine(*phase);
        }
        if let Wave::Noise = layer.wave {
            // A state-variable filter centres the noise on the pitch, at about a sine's loudness.
            let (white, tuning) =
                (noise.below(2001) as f32 / 1000.0 - 1.0, 2.0 * sine(0.5 * pitch * TICK));
            low += tuning * band;
            band += tuning * (white - low - 0.8 * band);
            sample = band / tuning.sqrt();
        }
        let release = ((held + layer.ring - time) / layer.ring).clamp(0.0, 1.0);
        sample * level * (time / layer.attack).min(1.0) * release * release
    })
}
