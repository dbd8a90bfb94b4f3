//! The egui screens, their widgets and the theme.

mod battle;
mod campaign;
mod canvas;
mod code;
mod damage;
mod dialog;
mod fonts;
mod hints;
mod history;
mod house_rules;
mod input;
mod lab;
mod markdown;
mod notices;
mod pause;
mod renderer;
mod review;
mod rulebook;
mod seed;
mod settings;
mod slabs;
mod theme;
mod title;
mod tournament;
mod unsaved;
mod widgets;
mod workshop;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::shell::Screen;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layer {
    Prepare,
    Screen,
    Overlay,
    Notice,
    Finish,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(renderer::plugin)
        .configure_sets(
            EguiPrimaryContextPass,
            (Layer::Prepare, Layer::Screen, Layer::Overlay, Layer::Notice, Layer::Finish).chain(),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                pause::show,
                review::show.run_if(in_state(Screen::Battle)),
                campaign::new_run::show,
                history::show,
                house_rules::show,
                lab::robots::show.run_if(in_state(Screen::Lab)),
                rulebook::show,
                seed::show,
                settings::show,
                tournament::show,
                unsaved::show,
            )
                .chain()
                .in_set(Layer::Overlay),
        )
        .add_plugins((
            battle::plugin,
            campaign::plugin,
            canvas::plugin,
            input::plugin,
            lab::plugin,
            notices::plugin,
            title::plugin,
            workshop::plugin,
        ));
}
