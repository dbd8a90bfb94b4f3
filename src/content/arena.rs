//! The Arena's numbers.

use std::sync::{Arc, LazyLock};

use crate::rules::arena::{Arena, Body, Numbers};

pub fn arena_numbers() -> &'static Numbers {
    static NUMBERS: LazyLock<Numbers> =
        LazyLock::new(|| super::embedded(include_str!("../../assets/arena.toml")));
    &NUMBERS
}

pub fn arena([left, right]: [Body; 2]) -> Arc<Arena> {
    static ARENAS: LazyLock<[[Arc<Arena>; 3]; 3]> = LazyLock::new(|| {
        Body::ALL.map(|left| Body::ALL.map(|right| arena_numbers().between([left, right]).into()))
    });
    Arc::clone(&ARENAS[left as usize][right as usize])
}
