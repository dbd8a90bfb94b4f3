//! What happens around every screen: scaling to the window, sifting keys, and the fade.

use bevy::{
    a11y::AccessibilityRequested,
    ecs::system::{ScheduleSystem, SystemParam},
    prelude::*,
};
use bevy_egui::{
    EguiContexts, EguiPlugin, EguiPrimaryContextPass,
    egui::{self, Context, FocusDirection, Id, Key, LayerId, Order, Rect, Ui, Vec2, vec2},
};

use super::{control, fonts, input, layout, slabs::Slabs, theme, touch::Touch};
use crate::{
    app::{Screen, Transition, palette},
    stage::{Sound, Viewport},
    store::Settings,
};

/// At a scale of 100%, at least this many points fit in the window.
const DESIGN_SIZE: Vec2 = vec2(1000.0, 720.0);
/// Below this, as on a phone, the screens give up room rather than size.
const LEGIBLE_ZOOM: f32 = 0.8;
const SMALLEST_ZOOM: f32 = 0.3;

/// The least that every screen can lay itself out in: the smallest window, at the largest scale.
const LEAST_ROOM: Vec2 = vec2(660.0, 478.0);

/// The parts of egui's pass, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Prepare,
    Screen,
    Dialog,
    Notice,
    Finish,
}

/// The context to draw in, and the size of its window.
#[derive(Resource, Default)]
pub struct Host(pub Option<(Context, Vec2)>);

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
        let builder = layout::within(context.viewport_rect(), true).layer_id(LayerId::background());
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
        };
    }
}

fn convert(rect: Rect) -> bevy::math::Rect {
    bevy::math::Rect::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
}

pub fn plugin(app: &mut App) {
    // Texture arrays save little for our few textures.
    app.add_plugins((EguiPlugin { bindless_mode_array_size: None }, input::plugin, headless))
        .add_systems(EguiPrimaryContextPass, find_host.before(Layer::Prepare));
}

/// Has `show` draw that screen's panels.
pub fn add_panels<M>(
    app: &mut App,
    screen: Screen,
    show: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(screen)));
}

/// `show` runs on every screen, and draws its `Dialog` while that is open.
pub fn add_dialog<M>(app: &mut App, show: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialog));
}

/// All that needs no window.
pub fn headless(app: &mut App) {
    let layers = (Layer::Prepare, Layer::Screen, Layer::Dialog, Layer::Notice, Layer::Finish);
    let systems = (prepare.in_set(Layer::Prepare), finish.in_set(Layer::Finish));
    app.init_resource::<Host>()
        .init_resource::<Ready>()
        .configure_sets(EguiPrimaryContextPass, layers.chain())
        .add_systems(EguiPrimaryContextPass, systems);
}

fn find_host(
    mut contexts: EguiContexts,
    window: Single<&Window>,
    screen_reader: Res<AccessibilityRequested>,
    mut host: ResMut<Host>,
) {
    host.0 = contexts.ctx_mut().ok().map(|context| {
        // Building its tree is a good part of a pass.
        if screen_reader.get() {
            context.enable_accesskit()
        } else {
            context.disable_accesskit()
        }
        (context.clone(), vec2(window.width(), window.height()))
    });
}

fn prepare(
    host: Res<Host>,
    settings: Res<Settings>,
    transition: Res<Transition>,
    mut ready: ResMut<Ready>,
    mut themed: Local<bool>,
) {
    *ready = default();
    let Some((context, window)) = &host.0 else { return };
    let wanted =
        (*window / DESIGN_SIZE).min_elem().max(LEGIBLE_ZOOM) * settings.ui_scale as f32 / 100.0;
    context.set_zoom_factor(wanted.min((*window / LEAST_ROOM).min_elem()).max(SMALLEST_ZOOM));
    if !std::mem::replace(&mut *themed, true) {
        // egui would wake the window after every frame. `app::power` decides when it may sleep.
        context.set_request_repaint_callback(|_| {});
        context.add_plugin(Slabs);
        context.add_plugin(Touch::default());
        #[cfg(target_family = "wasm")]
        context.add_plugin(input::PageClipboard);
        theme::install(context);
        // They arrive with the next pass.
        return fonts::install(context);
    }
    sift_keys(context, transition.is_leaving());
    let room = context.viewport_rect().size() / LEAST_ROOM;
    ready.0 = (room.min_elem() > 0.99).then(|| context.clone());
}

fn sift_keys(context: &Context, leaving: bool) {
    const ARROWS: [Key; 4] = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
    const REPEATING: [Key; 5] = [Key::Tab, Key::Backspace, Key::Delete, Key::PageUp, Key::PageDown];
    let is_typing = context.text_edit_focused();
    let may_repeat = |key: &Key| is_typing || ARROWS.contains(key) || REPEATING.contains(key);
    let arrow = context.input_mut(|input| {
        // A held key must not give order after order, and a screen that is fading out takes no more.
        input.events.retain(|event| match event {
            egui::Event::Key { key, repeat, .. } => !leaving && (!repeat || may_repeat(key)),
            _ => true,
        });
        ARROWS.iter().any(|&key| input.key_pressed(key))
    });
    // egui's arrows only move a focus that is already somewhere.
    if arrow && context.memory(|memory| memory.focused().is_none()) {
        context.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
    }
}

fn finish(host: Res<Host>, transition: Res<Transition>, mut sounds: MessageWriter<Sound>) {
    let Some((context, _)) = &host.0 else { return };
    if control::take_activation(context) {
        sounds.write(Sound::Button);
    }
    if transition.darkness() > 0.0 {
        let painter = context.layer_painter(LayerId::new(Order::Debug, Id::new("fade")));
        painter.rect_filled(context.viewport_rect(), 0, palette::veil(transition.darkness()));
    }
    control::log_controls(context, transition.darkness() == 0.0);
}
