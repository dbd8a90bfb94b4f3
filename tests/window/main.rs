//! The real binary in a real window, driven by real clicks and keys. The tests that need Xvfb and
//! xdotool are ignored by plain `cargo test`; `scripts/test` installs both and runs them.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is not the game")]
#![cfg(all(feature = "window", target_os = "linux"))]

mod campaign;
mod desktop;
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod game;
mod input;
mod keyboard;
mod lab;
mod launch;
mod play;
mod replay;
mod saving;
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod screen;
mod sound;
