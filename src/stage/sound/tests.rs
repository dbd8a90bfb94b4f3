//! Each sound is rendered to a WAV file and checked as read back. To keep the files and listen,
//! set `BATTLESIM_WAVS` to a folder.

use std::{collections::HashSet, env, path::PathBuf, sync::LazyLock};

use super::{
    Sound,
    recipe::{RECIPES, Recipe, pitch},
    synth::{self, RATE},
};

struct Rendered {
    sound: Sound,
    samples: Vec<f32>,
    looping: bool,
}

static FILES: LazyLock<Vec<Rendered>> = LazyLock::new(|| {
    let scratch = tempfile::tempdir().unwrap();
    let folder = env::var_os("BATTLESIM_WAVS").map_or(scratch.path().to_owned(), PathBuf::from);
    std::fs::create_dir_all(&folder).unwrap();
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let render = |(&sound, recipe)| {
        let path = folder.join(format!("{sound:?}.wav"));
        let mut file = hound::WavWriter::create(&path, format).unwrap();
        synth::render(recipe).iter().for_each(|&sample| file.write_sample(sample).unwrap());
        file.finalize().unwrap();
        let samples = hound::WavReader::open(path).unwrap().into_samples::<i16>();
        Rendered {
            sound,
            samples: samples.map(|sample| f32::from(sample.unwrap()) / 32768.0).collect(),
            looping: recipe.loop_steps.is_some(),
        }
    };
    RECIPES.iter().map(render).collect()
});

/// The RMS of the loudest 50 ms, in decibels of full scale.
fn loudness(samples: &[f32]) -> f32 {
    let power = |chunk: &[f32]| {
        chunk.iter().map(|sample| sample * sample).sum::<f32>() / (RATE / 20) as f32
    };
    10.0 * samples.chunks(RATE as usize / 20).map(power).fold(0.0, f32::max).log10()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[test]
fn every_sound_has_its_own_recipe() {
    assert_eq!(FILES.len(), Sound::BossMusic as usize + 1);
    let openings: HashSet<Vec<i32>> = FILES
        .iter()
        .map(|file| {
            file.samples[..1000]
                .iter()
                .map(|sample| (sample / peak(&file.samples[..1000]) * 8.0) as i32)
                .collect()
        })
        .collect();
    assert_eq!(openings.len(), FILES.len());
}

#[test]
fn effects_are_audible_and_music_is_quiet() {
    for Rendered { sound, samples, looping } in &*FILES {
        let allowed = if *looping { -30.0..-22.0 } else { -32.0..-12.0 };
        assert!(allowed.contains(&loudness(samples)), "{sound:?}: {} dB", loudness(samples));
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(offset.abs() < 0.005, "{sound:?} is off centre by {offset}");
    }
}

#[test]
fn the_two_loudest_effects_over_the_music_do_not_clip() {
    let loudest = |looping: bool, count: usize| {
        let mut peaks: Vec<f32> = FILES
            .iter()
            .filter(|file| file.looping == looping)
            .map(|file| peak(&file.samples))
            .collect();
        peaks.sort_by(|a, b| b.total_cmp(a));
        peaks[..count].iter().sum::<f32>()
    };
    assert!(loudest(false, 2) + loudest(true, 1) < 1.0);
}

#[test]
fn effects_start_and_end_without_a_click() {
    for Rendered { sound, samples, .. } in FILES.iter().filter(|file| !file.looping) {
        assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.001, "{sound:?}");
    }
}

#[test]
fn music_loops_on_the_beat_with_no_jump_and_no_gap() {
    for Rendered { sound, samples, .. } in FILES.iter().filter(|file| file.looping) {
        let recipe = &RECIPES[sound];
        assert!(
            recipe
                .layers
                .iter()
                .all(|layer| recipe.loop_steps.unwrap().is_multiple_of(layer.steps().count())),
            "{sound:?}"
        );
        let ending = &samples[samples.len() - RATE as usize / 20..];
        let usual_step = peak(&ending.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>());
        assert!((samples[0] - ending[ending.len() - 1]).abs() <= usual_step, "{sound:?}");
        assert!(loudness(ending) > loudness(samples) - 24.0, "{sound:?}");
    }
}

/// The steps in each bar of each layer.
fn bar_lengths(recipe: &Recipe) -> impl Iterator<Item = usize> {
    let bars = recipe.layers.iter().flat_map(|layer| layer.notes.split('|'));
    bars.map(|bar| bar.split_whitespace().count()).filter(|&steps| steps > 0)
}

#[test]
fn the_bars_of_a_piece_are_all_one_length() {
    for (sound, recipe) in RECIPES.iter().filter(|(_, recipe)| recipe.loop_steps.is_some()) {
        assert_eq!(bar_lengths(recipe).collect::<HashSet<_>>().len(), 1, "{sound:?}");
    }
}

#[test]
fn a_campaign_theme_lasts_ninety_seconds_and_no_four_bars_of_it_come_twice() {
    for sound in [Sound::MeadowMusic, Sound::FoundryMusic, Sound::CragMusic, Sound::BossMusic] {
        let file = FILES.iter().find(|file| file.sound == sound).unwrap();
        assert!((90..110).contains(&(file.samples.len() / RATE as usize)), "{sound:?}");
        let recipe = &RECIPES[&sound];
        let (bar, mut heard) = (bar_lengths(recipe).next().unwrap(), HashSet::new());
        for start in (0..recipe.loop_steps.unwrap()).step_by(bar) {
            let stretch: Vec<&str> = recipe
                .layers
                .iter()
                .flat_map(|layer| layer.steps().cycle().skip(start).take(4 * bar))
                .collect();
            assert!(heard.insert(stretch), "{sound:?} repeats itself at bar {}", start / bar + 1);
        }
    }
}

#[test]
fn notes_are_in_tune() {
    let hz = ["A4", "C4", "F#3", "Bb2"].map(|name| pitch(name).unwrap().round());
    assert_eq!(hz, [440.0, 262.0, 185.0, 117.0]);
}
