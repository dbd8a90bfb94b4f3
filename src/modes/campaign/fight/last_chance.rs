//! Asks before a turn is ended in which the Warrior is sure to fall.

use bevy::prelude::{App, Res, ResMut, Resource, World};

use crate::{
    app::{Overlay, Overlays},
    replay::FightReplay,
    rules::fight::Order,
    stage::Playback,
    widgets::prelude::*,
};

const LAST_CHANCE: Overlay = Overlay("Last chance");

#[derive(Resource)]
struct Fatal(Order);

pub fn plugin(app: &mut App) {
    add_dialog(app.insert_resource(Fatal(Order::End)), show);
}

pub fn ask(world: &mut World, order: Order) {
    world.insert_resource(Fatal(order));
    world.resource_mut::<Overlays>().push(LAST_CHANCE);
}

fn show(mut dialog: Dialog, fatal: Res<Fatal>, playback: Option<ResMut<Playback<FightReplay>>>) {
    let Some(mut playback) = playback else { return };
    dialog.show(LAST_CHANCE, vec2(560.0, f32::INFINITY), |ui, _| {
        ui.spacing_mut().item_spacing.y = GAP;
        let closed = dialog_heading(ui, "This would be the end", |row| _ = row.grow(1.0));
        let words = "That ends your turn, and you are sure to fall. A die that you still hold may save you.";
        Text::bold(words, Size::Body).centred().show(ui);
        row(ui, |row| {
            let accepts = Button::new("Do it anyway").large().key(Key::Y).show(&mut row.grow(1.0));
            accepts.then(|| playback.give(fatal.0));
            Button::new("Think again").main().show(&mut row.grow(1.0)) || accepts || closed
        })
    });
}
