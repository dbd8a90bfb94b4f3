//! How large a script and its values may be. The meter has the limits on its work.

/// Like the meter's, none of these may ever be lowered.
pub const LARGEST_SOURCE: u64 = 64_000;
pub const MOST_CALLS_DEEP: usize = 32;
pub const MOST_NESTING: usize = 96;
pub const MOST_VARIABLES: usize = 100;
/// Rhai's debugger copies a call's arguments before they can be paid for.
pub const MOST_PARAMETERS: usize = 20;
pub const MOST_ITEMS: usize = 2000;
pub const LONGEST_TEXT: usize = 4000;
pub const LONGEST_IDENTIFIER: usize = 200;
