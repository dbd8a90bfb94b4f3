//! What happens around every screen: scaling to the window, sifting keys, and the fade.

use bevy::{
    ecs::system::SystemParam,
    prelude::{
        App, IntoScheduleConfigs, Local, MessageWriter, Res, ResMut, Resource, Single, Window,
        default,
    },
};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{
        self, Context, FocusDirection, Id, Key, LayerId, Order, Rect, Ui, UiBuilder, Vec2, vec2,
    },
};

use super::{Layer, fonts, slabs::Slabs, theme, widgets};
use crate::{
    shell::{Transition, palette},
    stage::{Sound, Viewport},
    store::Settings,
};

/// Screens are scaled so that at least this many points fit in the window.
const DESIGN_SIZE: Vec2 = vec2(1000.0, 720.0);
const SMALLEST_ZOOM: f32 = 0.3;

/// The context, once it has our fonts and while the window is large enough to lay out.
#[derive(Resource, Default)]
struct Ready(Option<Context>);

#[derive(SystemParam)]
pub struct Canvas<'w> {
    ready: Res<'w, Ready>,
    viewport: ResMut<'w, Viewport>,
}

impl Canvas<'_> {
    pub fn context(&self) -> Option<Context> {
        self.ready.0.clone()
    }

    /// The whole window, for one screen to draw on.
    pub fn root(&self) -> Option<Ui> {
        let context = self.context()?;
        let builder =
            UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
        Some(Ui::new(context, Id::new("screen"), builder))
    }

    /// Tells the camera which part of the window the panels have left for the stage, and what
    /// they leave `uncovered`.
    pub fn leave_for_stage(&mut self, ui: &Ui, free: Rect, uncovered: Rect) {
        let size = ui.ctx().viewport_rect().size();
        *self.viewport = Viewport {
            size: bevy::math::vec2(size.x, size.y),
            pixels_per_point: ui.ctx().pixels_per_point(),
            free: convert(free),
            uncovered: convert(uncovered),
            hidden: default(),
        };
    }

    /// After `leave_for_stage`: an opaque `panel` lies over the backdrop.
    pub fn hide_under(&mut self, panel: Rect) {
        // Clear of its rounded corners.
        self.viewport.hidden = convert(panel.shrink(8.0));
    }
}

fn convert(rect: Rect) -> bevy::math::Rect {
    bevy::math::Rect::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Ready>().add_systems(
        EguiPrimaryContextPass,
        (prepare.in_set(Layer::Prepare), finish.in_set(Layer::Finish)),
    );
}

fn prepare(
    mut contexts: EguiContexts,
    window: Single<&Window>,
    settings: Res<Settings>,
    transition: Res<Transition>,
    mut ready: ResMut<Ready>,
    mut themed: Local<bool>,
) {
    *ready = default();
    let Ok(context) = contexts.ctx_mut() else { return };
    let fit = (vec2(window.width(), window.height()) / DESIGN_SIZE).min_elem();
    context.set_zoom_factor((fit * settings.ui_scale as f32 / 100.0).max(SMALLEST_ZOOM));
    if !std::mem::replace(&mut *themed, true) {
        // egui would wake the window after every frame. `shell::power` decides when it may sleep.
        context.set_request_repaint_callback(|_| {});
        context.add_plugin(Slabs);
        theme::install(context);
        // They arrive with the next pass.
        return fonts::install(context);
    }
    sift_keys(context, transition.is_leaving());
    let room = context.viewport_rect().size() / DESIGN_SIZE;
    ready.0 = (room.min_elem() > 0.75).then(|| context.clone());
}

fn sift_keys(context: &Context, leaving: bool) {
    const ARROWS: [Key; 4] = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
    let is_typing = context.text_edit_focused();
    let arrow = context.input_mut(|input| {
        // A held key must not give order after order, and a screen that is fading out takes no more.
        input.events.retain(|event| match event {
            egui::Event::Key { key, repeat, .. } => {
                !leaving
                    && (!repeat
                        || is_typing
                        || ARROWS.contains(key)
                        || matches!(
                            key,
                            Key::Tab | Key::Backspace | Key::Delete | Key::PageUp | Key::PageDown
                        ))
            }
            _ => true,
        });
        ARROWS.iter().any(|&key| input.key_pressed(key))
    });
    // egui's arrows only move a focus that is already somewhere.
    if arrow && context.memory(|memory| memory.focused().is_none()) {
        context.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
    }
}

fn finish(
    mut contexts: EguiContexts,
    transition: Res<Transition>,
    mut sounds: MessageWriter<Sound>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    if widgets::take_activation(context) {
        sounds.write(Sound::Button);
    }
    if transition.darkness() > 0.0 {
        let veil = palette::INK.gamma_multiply(transition.darkness());
        context.layer_painter(LayerId::new(Order::Debug, Id::new("fade"))).rect_filled(
            context.viewport_rect(),
            0,
            veil,
        );
    }
    widgets::log_controls(context, transition.darkness() == 0.0);
}
