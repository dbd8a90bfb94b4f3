//! What the player can set.

use std::{collections::BTreeSet, ops::RangeInclusive};

use bevy_ecs::resource::Resource;

#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Percent.
    pub music_volume: i32,
    pub effects_volume: i32,
    pub animation_speed: Speed,
    /// Percent of the size that suits the window.
    pub ui_scale: i32,
    pub full_screen: bool,
    /// In the system's points. `None` until the player has resized the window.
    pub window_size: Option<[u32; 2]>,
    /// No shake and no flash.
    pub reduced_motion: bool,
    /// Whether a duel shows the chance to win as it is played.
    pub coach: bool,
    /// Opens every hero, kit and level of the campaign, and all of its compendium.
    pub unlock_everything: bool,
    /// The screens whose hints have been read or dismissed.
    pub hints_done: BTreeSet<String>,
}

impl Settings {
    pub const VOLUMES: RangeInclusive<i32> = 0..=100;
    /// Any larger and the panels would not fit the window.
    pub const UI_SCALES: RangeInclusive<i32> = 70..=150;
    pub const WINDOW_SIDES: RangeInclusive<u32> = 200..=20_000;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: 70,
            effects_volume: 80,
            animation_speed: Speed::Normal,
            ui_scale: 100,
            full_screen: false,
            window_size: None,
            reduced_motion: false,
            coach: true,
            unlock_everything: false,
            hints_done: BTreeSet::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Half,
    Normal,
    Double,
    Quadruple,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 5] =
        [Self::Half, Self::Normal, Self::Double, Self::Quadruple, Self::Instant];

    pub fn name(self) -> &'static str {
        ["0.5x", "1x", "2x", "4x", "instant"][self as usize]
    }

    /// At instant speed, this is the pace of what is left: draining bars and the camera.
    pub fn factor(self) -> f32 {
        [0.5, 1.0, 2.0, 4.0, 8.0][self as usize]
    }
}
