//! Mechanics, not numbers to tune: replays and saved runs do not hold them.

use crate::rules::Die;

pub const ROUND_LIMIT: u32 = 30;
pub const HAND_DIE: Die = Die::new(6);
pub const TO_HIT: Die = Die::D20;
pub const HAND: usize = 5;
pub const MOST_ACTIONS: usize = 6;
/// Bounds every amount that is read from a file, so that no sum can overflow.
pub const LARGEST: i32 = 9999;
