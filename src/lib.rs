//! Battle Simulator 3000: a dice duel against the Mugwump, and ROBOWAR.
//!
//! Besides the game, the crate offers its dice, its simulator and the duel's exact odds.
//!
//! ```
//! use battlesim::{Batch, Die, Policy, Robot, Roller, duel_odds, simulate_duel, simulate_robowar};
//!
//! let mut roller = Roller::new(7);
//! assert!((1..=6).contains(&Die::new(6).roll(&mut roller)));
//!
//! let batch = Batch::new(1000, 7);
//! let sword = simulate_duel(Policy::Sword, batch);
//! let shield = simulate_duel(Policy::Shield, batch);
//! assert!(sword.left_wins > shield.left_wins);
//! assert!((duel_odds(Policy::Sword) - 0.369678850).abs() < 1e-9);
//!
//! let turret: Robot = "turret:8/1/1".parse()?;
//! let rusher: Robot = "rusher:5/2/3".parse()?;
//! let tally = simulate_robowar(&turret, &rusher, batch);
//! assert_eq!(tally.left_wins + tally.right_wins + tally.draws, 1000);
//! # Ok::<(), battlesim::RobotError>(())
//! ```

#![cfg_attr(
    not(feature = "window"),
    allow(dead_code, unused_imports, reason = "the window is the only user of some helpers")
)]
#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "the commands are the only users of some helpers")
)]
#![cfg_attr(
    test,
    allow(
        clippy::disallowed_methods,
        clippy::disallowed_types,
        reason = "tests set up real files"
    )
)]

// Each module imports only from those above it.

mod rules;

mod content;

mod odds;

mod platform;

mod scripting;

mod brains;

mod battle;

mod replay;

mod campaign;

mod analysis;

mod store;

#[cfg(feature = "window")]
mod app;

#[cfg(feature = "window")]
mod stage;

#[cfg(feature = "window")]
mod widgets;

#[cfg(feature = "window")]
mod screens;

#[cfg(feature = "window")]
mod modes;

#[cfg(target_family = "wasm")]
mod browser;

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod training;

pub use analysis::{Batch, Tally, simulate_arena, simulate_duel, simulate_robowar};
pub use brains::{Robot, RobotError};
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::run_command_line;
pub use odds::{Policy, duel_odds, duel_odds_from};
pub use rules::{Die, Roller};
