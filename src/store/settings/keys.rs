//! The keys of `settings.toml`: what each accepts, and how it is written.

use std::ops::RangeInclusive;

use toml_edit::Value;

use super::{Settings, Speed};
use crate::store::loose_toml::text;

pub struct Key {
    pub name: &'static str,
    pub accepts: &'static str,
    /// `None`, with the settings untouched, if the value cannot be used.
    pub read: fn(&mut Settings, &Value) -> Option<()>,
    pub write: fn(&Settings) -> Value,
}

pub const KEYS: [Key; 10] = [
    Key {
        name: "music_volume",
        accepts: "a whole number from 0 to 100",
        read: |settings, value| {
            percent(value, Settings::VOLUMES).map(|read| settings.music_volume = read)
        },
        write: |settings| i64::from(settings.music_volume).into(),
    },
    Key {
        name: "effects_volume",
        accepts: "a whole number from 0 to 100",
        read: |settings, value| {
            percent(value, Settings::VOLUMES).map(|read| settings.effects_volume = read)
        },
        write: |settings| i64::from(settings.effects_volume).into(),
    },
    Key {
        name: "animation_speed",
        accepts: "\"0.5x\", \"1x\", \"2x\", \"4x\" or \"instant\"",
        read: |settings, value| speed(value).map(|read| settings.animation_speed = read),
        write: |settings| settings.animation_speed.name().into(),
    },
    Key {
        name: "ui_scale",
        accepts: "a percentage from 70 to 150",
        read: |settings, value| {
            percent(value, Settings::UI_SCALES).map(|read| settings.ui_scale = read)
        },
        write: |settings| i64::from(settings.ui_scale).into(),
    },
    Key {
        name: "full_screen",
        accepts: "true or false",
        read: |settings, value| switch(value).map(|read| settings.full_screen = read),
        write: |settings| settings.full_screen.into(),
    },
    Key {
        name: "window_size",
        accepts: "\"auto\", or a width and a height such as \"1280x720\"",
        read: |settings, value| size(value).map(|read| settings.window_size = read),
        write: |settings| match settings.window_size {
            Some([width, height]) => format!("{width}x{height}").into(),
            None => "auto".into(),
        },
    },
    Key {
        name: "reduced_motion",
        accepts: "true or false",
        read: |settings, value| switch(value).map(|read| settings.reduced_motion = read),
        write: |settings| settings.reduced_motion.into(),
    },
    Key {
        name: "coach",
        accepts: "true or false",
        read: |settings, value| switch(value).map(|read| settings.coach = read),
        write: |settings| settings.coach.into(),
    },
    Key {
        name: "unlock_everything",
        accepts: "true or false",
        read: |settings, value| switch(value).map(|read| settings.unlock_everything = read),
        write: |settings| settings.unlock_everything.into(),
    },
    Key {
        name: "hints_done",
        accepts: "a list of names, or [] to see the hints again",
        read: |settings, value| {
            let names = value.as_array()?.iter().map(|name| name.as_str().map(str::to_lowercase));
            names.collect::<Option<_>>().map(|read| settings.hints_done = read)
        },
        write: |settings| settings.hints_done.iter().collect(),
    },
];

fn number(value: &Value, unit: char) -> Option<f32> {
    text(value).to_lowercase().trim_end_matches(unit).trim().replace(',', ".").parse().ok()
}

fn percent(value: &Value, range: RangeInclusive<i32>) -> Option<i32> {
    let number = number(value, '%')?;
    (number.fract() == 0.0).then_some(number as i32).filter(|whole| range.contains(whole))
}

fn size(value: &Value) -> Option<Option<[u32; 2]>> {
    let text = text(value).to_lowercase();
    if text == "auto" {
        return Some(None);
    }
    let side = |side: &str| {
        side.trim().parse().ok().filter(|side: &u32| Settings::WINDOW_SIDES.contains(side))
    };
    let (width, height) = text.trim_matches(['[', ']']).split_once(['x', '×', ','])?;
    Some(Some([side(width)?, side(height)?]))
}

fn speed(value: &Value) -> Option<Speed> {
    Speed::ALL.into_iter().find(|&speed| match speed {
        Speed::Instant => text(value).eq_ignore_ascii_case(speed.name()),
        _ => number(value, 'x') == Some(speed.factor()),
    })
}

fn switch(value: &Value) -> Option<bool> {
    match text(value).to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}
