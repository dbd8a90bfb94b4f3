//! The format of `assets/sounds.toml` and `assets/music.toml`, whose opening comments explain it.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use super::Sound;
use crate::content;

pub static RECIPES: LazyLock<HashMap<Sound, Recipe>> = LazyLock::new(|| {
    [include_str!("../../../assets/sounds.toml"), include_str!("../../../assets/music.toml")]
        .into_iter()
        .flat_map(content::embedded::<HashMap<Sound, Recipe>>)
        .map(|(sound, recipe)| (sound, recipe.written_out()))
        .collect()
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub peak: f32,
    pub step: f32,
    pub loop_steps: Option<usize>,
    #[serde(default)]
    pub echo: f32,
    #[serde(default)]
    phrases: HashMap<String, String>,
    pub layers: Vec<Layer>,
}

impl Recipe {
    fn written_out(mut self) -> Self {
        let phrases = std::mem::take(&mut self.phrases);
        self.layers.iter_mut().for_each(|layer| layer.notes = write_out(&layer.notes, &phrases));
        self
    }
}

/// Puts each phrase's bars in the place of its name.
fn write_out(notes: &str, phrases: &HashMap<String, String>) -> String {
    let write = |word: &str| match phrases.get(word) {
        Some(phrase) => write_out(phrase, phrases) + "| ",
        None => format!("{word} "),
    };
    notes.split_whitespace().map(write).collect()
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wave {
    #[default]
    Sine,
    Flute,
    Harp,
    Brass,
    Square,
    Bell,
    Noise,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    pub wave: Wave,
    pub notes: String,
    pub hz: [f32; 2],
    pub gain: f32,
    pub attack: f32,
    pub decay: f32,
    pub ring: f32,
    pub vibrato: [f32; 2],
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            notes: "x".into(),
            hz: [440.0; 2],
            gain: 1.0,
            attack: 0.004,
            decay: 10.0,
            ring: 0.04,
            vibrato: [0.0; 2],
        }
    }
}

pub struct Note {
    /// In steps.
    pub start: usize,
    pub length: usize,
    /// It glides from the first to the second.
    pub hz: [f32; 2],
}

impl Layer {
    pub fn steps(&self) -> impl Iterator<Item = &str> + Clone {
        self.notes.split_whitespace().filter(|step| *step != "|")
    }

    /// Its notes, repeated to fill a loop.
    pub fn score(&self, loop_steps: Option<usize>) -> Vec<Note> {
        let steps: Vec<&str> =
            self.steps().cycle().take(loop_steps.unwrap_or(self.steps().count())).collect();
        let mut notes = Vec::new();
        for (start, step) in
            steps.iter().enumerate().filter(|(_, step)| !matches!(**step, "." | "-"))
        {
            let length = 1 + steps[start + 1..].iter().take_while(|step| **step == "-").count();
            for name in step.split('+') {
                let hz = if name == "x" {
                    self.hz
                } else {
                    [pitch(name).unwrap_or_else(|| panic!("{name} is not a note")); 2]
                };
                notes.push(Note { start, length, hz });
            }
        }
        notes
    }
}

/// Of a name such as `A4`, `F#3` or `Bb2`.
pub fn pitch(name: &str) -> Option<f32> {
    let (letter, rest) = name.split_at_checked(1)?;
    let accidental = i32::from(rest.starts_with('#')) - i32::from(rest.starts_with('b'));
    let octave: i32 = rest.trim_start_matches(['#', 'b']).parse().ok()?;
    let semitones_above_a4 =
        "C D EF G A B".find(letter)? as i32 + accidental + 12 * (octave - 4) - 9;
    Some(440.0 * (semitones_above_a4 as f32 / 12.0).exp2())
}
