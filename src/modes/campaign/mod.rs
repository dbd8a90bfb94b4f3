//! The campaign: starting a run, its fights, and the road between them.

mod current_run;
mod fight;
mod journey;
mod new_run;
mod offer;
mod view;
mod warrior;

use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((current_run::plugin, fight::plugin, journey::plugin, new_run::plugin));
}
