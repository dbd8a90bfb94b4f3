//! The files that the window is opened on.

use std::path::PathBuf;

use super::house_rules::HouseRules;
use crate::replay::Recording;

#[derive(Default)]
pub struct Launch {
    /// For the title screen's duel, and for the Arena of the lab and the tournament.
    pub rules: HouseRules,
    pub replay: Option<Recording>,
    pub on_projector: bool,
    /// A folder or a zip, and its roster, for the tournament.
    pub class: Option<PathBuf>,
    pub roster: Option<PathBuf>,
}
