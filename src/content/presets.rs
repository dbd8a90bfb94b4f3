//! The workshop's ready-made robots.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::rules::Ruleset;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preset {
    pub name: String,
    /// As on the command line: `BRAIN:A/D/S`.
    pub robot: String,
}

#[derive(Deserialize)]
struct File {
    presets: Vec<Preset>,
    arena: [String; 2],
    sparring: Sparring,
}

#[derive(Deserialize)]
struct Sparring {
    classic: Vec<String>,
    arena: Vec<String>,
}

static FILE: LazyLock<File> =
    LazyLock::new(|| super::embedded(include_str!("../../assets/robots.toml")));

/// The first two are the default match.
pub fn presets() -> &'static [Preset] {
    &FILE.presets
}

/// The Arena's default match, as on the command line.
pub fn arena_match() -> &'static [String; 2] {
    &FILE.arena
}

/// Several robots for each brain, as on the command line.
pub fn sparring_partners(ruleset: Ruleset) -> &'static [String] {
    match ruleset {
        Ruleset::Classic => &FILE.sparring.classic,
        Ruleset::Arena => &FILE.sparring.arena,
    }
}
