//! Past battles: the list of replays, and the records.

mod dialog;
mod dice;
mod list;
mod listing;
mod standings;

pub use dialog::show;
