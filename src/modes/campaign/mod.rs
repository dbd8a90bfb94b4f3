//! The campaign: starting a run, its fights, and the road between them.

mod compendium;
mod current_run;
mod fight;
mod hero_bar;
mod journey;
mod new_run;
mod offer;
mod unlocks;
mod view;

use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        compendium::plugin,
        current_run::plugin,
        fight::plugin,
        journey::plugin,
        new_run::plugin,
    ));
}
