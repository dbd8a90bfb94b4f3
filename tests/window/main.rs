//! The real binary in a real window, driven by real clicks and keys. The tests that need Xvfb and
//! xdotool are ignored by plain `cargo test`; `scripts/test` installs both and runs them.

#![cfg(all(feature = "window", target_os = "linux"))]

mod game;
mod launch;
mod play;
mod screen;
