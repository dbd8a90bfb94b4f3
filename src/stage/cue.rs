//! The instructions that an animation is written in.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use serde::Deserialize;

use super::Sound;
use crate::{
    app::palette,
    rules::{FighterId, Roll, Seat},
};

#[derive(Message, Clone, Debug)]
pub enum Cue {
    Pose {
        who: Seat,
        pose: &'static str,
        over: f32,
    },
    /// Carries a fighter to a stage x, by a leap of height `hop`.
    Slide {
        who: Seat,
        to: f32,
        hop: f32,
        over: f32,
    },
    /// Starts a victory dance that goes on until the next pose.
    Cheer(Seat),
    /// Ends a seek: any banter stops, and all dice have landed.
    Hush,
    /// Empties the dice tray and gives it a heading.
    Tray(String),
    /// Changes the tray's heading and keeps its dice.
    Heading(String),
    Throw(Throw),
    /// Writes the result under one of the tray's throws.
    Caption {
        throw: usize,
        text: String,
        tone: Tone,
    },
    /// Lets the bars, the log and the verdict catch up with the battle's next event.
    Reveal,
    Effect {
        on: Seat,
        effect: Effect,
    },
    /// It flies until the next `Reveal`.
    Launch {
        from: Seat,
        load: Load,
        path: Path,
        over: f32,
    },
    Float {
        who: Seat,
        text: String,
        tone: Tone,
    },
    Flash(Seat),
    Sound(Sound),
    /// A brief freeze and a shake, from 0 to 1.
    Jolt {
        strength: f32,
    },
}

impl Cue {
    /// Whether reduced motion leaves it out.
    pub fn is_harsh(&self) -> bool {
        matches!(self, Self::Flash(_) | Self::Jolt { .. })
    }

    /// What is left of the cue when its animation is skipped: where things end up, and no show.
    pub fn hurried(mut self) -> Option<Self> {
        match &mut self {
            Self::Pose { over, .. } | Self::Slide { over, .. } => *over = 0.0,
            Self::Throw(throw) => throw.tumble = 0.0,
            Self::Cheer(_) | Self::Hush | Self::Reveal => {}
            Self::Tray(_) | Self::Heading(_) | Self::Caption { .. } => {}
            Self::Effect { .. } | Self::Launch { .. } | Self::Float { .. } => return None,
            Self::Flash(_) | Self::Sound(_) | Self::Jolt { .. } => return None,
        }
        Some(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Hit,
    Miss,
    Heal,
}

impl Tone {
    pub fn colour(self) -> Color32 {
        match self {
            Self::Plain => palette::CREAM,
            Self::Hit => palette::GOLD,
            Self::Miss => palette::BLUE.light,
            Self::Heal => palette::LEAF_LIGHT,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Load {
    Missile,
    Shell,
    Boulder,
    Beam,
    Arrow,
    Hook,
    Pot,
    Mine,
    Flame,
    Dart,
    Note,
    Gust,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Path {
    At(Seat),
    /// Out of the top of the picture, on its way to that fighter.
    Up(Seat),
    /// Straight to that stage x.
    Level(f32),
    /// In a high arc to that stage x.
    Over(f32),
    /// Onto that stage x.
    Down(f32),
}

/// Dice in the tray.
#[derive(Clone, Debug)]
pub struct Throw {
    pub owner: FighterId,
    pub roll: Roll,
    pub caption: String,
    pub tone: Tone,
    /// Seconds until they land.
    pub tumble: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Slash,
    Radiance,
    Scratch,
    Bite,
    Clang,
    Dust,
    Mend,
    /// From 0 to 1.
    Blast {
        severity: f32,
    },
    Ripple,
    Wreck,
    Stars,
    Confetti,
    Thump,
    /// A boulder, held overhead.
    Heft,
    Guard,
    Shatter,
    Flames,
    /// A blow that falls on the floor at that stage x.
    Scuff {
        x: f32,
        fiery: bool,
    },
    /// On the floor at that stage x.
    Crater {
        x: f32,
        radius: u8,
        load: Load,
    },
}
