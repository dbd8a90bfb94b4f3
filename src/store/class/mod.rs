//! A contest's entrants, from robots, folders and zips, with everyone who cannot play accounted for.

mod aliases;
mod enrolment;
mod entries;
mod intake;
mod matching;
pub mod names;
mod people;
mod roster;
mod submissions;
#[cfg(test)]
mod tests;

pub use enrolment::Enrolment;
pub use intake::is_class;
pub use people::{Absence, Class, Entrant, Person};
pub use roster::Roster;
