//! The campaign between its fights.

mod map;
pub mod new_run;
mod offer;
mod stops;
mod summary;
pub mod warrior;

use bevy::{
    ecs::system::SystemParam,
    prelude::{App, IntoScheduleConfigs, MessageWriter, Res, ResMut, in_state},
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Key, Rect, vec2},
};
use egui_phosphor::fill as icon;

use super::{Layer, canvas::Canvas, theme, widgets::Button};
use crate::{
    campaign::{Choice, Stop},
    shell::{Adventure, Notices, Overlay, Overlays, Screen, Session, Transition, palette},
    stage::{Sound, Visit},
};

/// Of the panel along the foot of the screen.
const PANEL: f32 = 250.0;

/// All that the player can change from this screen.
#[derive(SystemParam)]
struct Levers<'w> {
    adventure: ResMut<'w, Adventure>,
    transition: ResMut<'w, Transition>,
    overlays: ResMut<'w, Overlays>,
    session: ResMut<'w, Session>,
    notices: ResMut<'w, Notices>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_journey.in_set(Layer::Screen).run_if(in_state(Screen::Journey)),
    );
}

fn show_journey(
    mut canvas: Canvas,
    visit: Res<Visit>,
    mut levers: Levers,
    mut sounds: MessageWriter<Sound>,
) {
    let Some(ui) = canvas.root() else { return };
    let (screen, run) = (ui.max_rect(), &visit.run);
    let (stage, panel) = screen.split_top_bottom_at_y(screen.max.y - PANEL);
    let is_map = *run.stop() == Stop::Map;
    canvas.leave_for_stage(
        &ui,
        stage.with_min_y(stage.min.y + 100.0),
        if is_map { screen } else { stage },
    );
    if !is_map {
        // Over whatever grows in the foreground.
        ui.painter().rect_filled(panel, 0, palette::NIGHT);
        ui.painter().hline(panel.x_range(), panel.min.y + 1.5, theme::OUTLINE);
    }
    let panel = Rect::from_center_size(
        panel.center(),
        (panel.size() - vec2(24.0, 28.0)).min(vec2(1260.0, PANEL)),
    );
    let choice = match run.stop() {
        Stop::Over { won } => return summary::show(&ui, stage, panel, run, *won, &mut levers),
        Stop::Map => {
            let room = screen.with_min_y(screen.min.y + 128.0).shrink2(vec2(24.0, 0.0));
            let sheet = Rect::from_center_size(
                room.center() - vec2(0.0, 10.0),
                (room.size() - vec2(0.0, 24.0)).min(vec2(1060.0, 520.0)),
            );
            canvas.hide_under(sheet);
            map::show(&ui, sheet, run)
        }
        _ => stops::show(&ui, stage, panel, &visit),
    };
    let top = stage.shrink(theme::GAP).with_max_y(stage.min.y + 80.0);
    warrior::show_on_the_road(&ui, top.with_max_x(top.min.x + 330.0), run, visit.hit_points());
    let menu = Button::stacked(icon::LIST, "Pause or leave the run", "Menu").key(Key::Escape);
    if menu.show(&ui, Rect::from_min_size(top.right_top() - vec2(70.0, 0.0), vec2(70.0, 62.0))) {
        levers.overlays.push(Overlay::Pause);
    }
    sounds.write_batch(
        matches!((run.stop(), choice), (Stop::Forge, Some(Choice::Pick(_))))
            .then_some(Sound::Parry),
    );
    choice.inspect(|&choice| levers.adventure.choose(choice, &mut levers.transition));
}
