//! Sound effects and music, synthesised from `assets/sounds.toml` and `assets/music.toml`.

#[cfg_attr(target_family = "wasm", path = "page_mixer.rs")]
mod mixer;
mod player;
mod recipe;
mod synth;
#[cfg(test)]
mod tests;

use bevy::prelude::Message;
pub use player::{Music, plugin};
use serde::{Deserialize, Serialize};

/// Write one to play it.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sound {
    Button,
    Dice,
    Sword,
    Shield,
    Claws,
    Fangs,
    Hit,
    Parry,
    Dodge,
    Lick,
    Heal,
    Fall,
    Motor,
    Bump,
    Missile,
    Blast,
    Absorb,
    Wreck,
    Steps,
    Mortar,
    Boulder,
    Whistle,
    Ram,
    Charge,
    Sunbeam,
    Brace,
    Riposte,
    Slam,
    Walls,
    Peck,
    Swoop,
    Snatch,
    Drum,
    Chord,
    Sting,
    Gust,
    Roar,
    Magnet,
    Zap,
    Bow,
    Hook,
    Mallet,
    Pot,
    Flask,
    Volley,
    Staff,
    Raygun,
    Bubble,
    Rapier,
    Twirl,
    Torch,
    Coins,
    Anvil,
    Unlock,
    Victory,
    Defeat,
    Draw,
    MenuMusic,
    DuelMusic,
    RobotMusic,
    MeadowMusic,
    FoundryMusic,
    CragMusic,
    BossMusic,
}
