//! The real game beside a blank Bevy and egui window, on one virtual screen and one renderer.
//! `scripts/bench` runs it; `docs/performance.md` explains the figures.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is not the game")]

#[cfg(any(target_os = "linux", target_family = "wasm"))]
mod blank;
#[cfg(target_os = "linux")]
#[path = "../../tests/window/game.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod game;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
#[path = "../../tests/window/screen.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod screen;

#[cfg(target_os = "linux")]
fn main() {
    let parts: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if std::env::var_os(measure::BE_BLANK).is_some() {
        return blank::run(game::PROBE, game::GOLD);
    }
    for (name, part) in measure::PARTS {
        if parts.is_empty() || parts.iter().any(|wanted| wanted == name) {
            part();
        }
    }
}

/// The baseline of `benches/browser.mjs`.
#[cfg(target_family = "wasm")]
fn main() {
    blank::run((800, 362), [255; 3]);
}

#[cfg(not(any(target_os = "linux", target_family = "wasm")))]
fn main() {
    eprintln!("This benchmark needs Linux: it uses Xvfb and /proc.");
}
