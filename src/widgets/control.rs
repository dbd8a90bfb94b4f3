//! What every control shares: mouse, keyboard, a name for screen readers, and a visible focus.

use bevy::log::{debug, tracing};
use bevy_egui::egui::{
    Context, CursorIcon, FocusDirection, Id, Key, Modifiers, Painter, Rect, Response, Sense,
    StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
};

use super::{theme, touch};
use crate::app::palette;

/// The keys of a row of choices, in order.
pub const DIGITS: [Key; 10] = {
    use Key::*;
    [Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Num0]
};

pub struct Control {
    pub response: Response,
    pub activated: bool,
    /// From 0 to 1, easing in as the pointer or the focus arrives.
    pub attention: f32,
    pub held: bool,
}

impl Control {
    /// `name` must be unique on its screen. A control that is not `enabled` keeps its focus, so
    /// that a keyboard player's place is not lost between turns.
    pub fn new(ui: &Ui, rect: Rect, name: &str, key: Option<Key>, enabled: bool) -> Self {
        Self::sensing(ui, rect, name, Sense::click(), key, enabled)
    }

    pub fn sensing(
        ui: &Ui,
        rect: Rect,
        name: &str,
        sense: Sense,
        key: Option<Key>,
        enabled: bool,
    ) -> Self {
        let (id, enabled) = (Id::new((ui.layer_id(), name)), enabled && ui.is_enabled());
        let mut response = ui.interact(rect, id, sense);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, name));
        if enabled {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
            note_control(ui, name, &response);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let activated =
            enabled && (is_clicked(&response) || key.is_some_and(|key| pressed(ui, key)));
        if activated {
            ui.data_mut(|data| data.insert_temp(Id::NULL, Activation));
        }
        let is_attended = enabled && (response.hovered() || response.has_focus());
        let attention = ui.ctx().animate_bool_with_time(id, is_attended, 0.08);
        Self {
            activated,
            attention,
            held: enabled && response.is_pointer_button_down_on(),
            response,
        }
    }

    /// Whether the pointer or the focus is on it.
    pub fn is_attended(&self) -> bool {
        self.response.hovered() || self.response.has_focus()
    }

    /// What a screen reader says after its name.
    pub fn describe(&self, description: &str) {
        let Response { ctx, id, .. } = &self.response;
        ctx.accesskit_node_builder(*id, |node| node.set_description(description));
    }

    /// Shows a tooltip under the pointer or, for the keyboard, while F1 is held.
    pub fn explain(&self, text: &str) {
        self.explain_with(|ui| drop(ui.label(text)));
    }

    pub fn explain_with(&self, content: impl FnOnce(&mut Ui)) {
        if self.response.has_focus() && self.response.ctx.input(|input| input.key_down(Key::F1)) {
            self.response.show_tooltip_ui(widened(content));
        } else {
            on_hover(self.response.clone(), content);
        }
    }

    pub fn paint_focus(&self, painter: &Painter, rect: Rect) {
        if self.response.has_focus() {
            for ring in [(5.5, palette::INK), (3.5, palette::WHITE)] {
                painter.rect_stroke(rect.expand(1.0), theme::RADIUS, ring, StrokeKind::Outside);
            }
        }
    }
}

/// The second click of a double click does not count for a control that the first uncovered.
fn is_clicked(response: &Response) -> bool {
    let repeated = response.double_clicked() || response.triple_clicked();
    response.clicked()
        && !touch::is_long_press(&response.ctx)
        && response.ctx.data_mut(|data| {
            let last = data.get_temp_mut_or_insert_with(Id::new("last clicked"), || response.id);
            if !repeated {
                *last = response.id;
            }
            *last == response.id
        })
}

#[derive(Clone, Default)]
struct Activation;

/// Whether any control has been pressed since this was last asked.
pub fn take_activation(context: &Context) -> bool {
    context.data_mut(|data| data.remove_temp::<Activation>(Id::NULL)).is_some()
}

/// Takes a key press, unless a dialog lies over `ui` or it is a letter that is being typed.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    let is_typed = key.name().len() == 1 && ui.ctx().text_edit_focused();
    !is_typed && pressed_with(ui, Modifiers::NONE, key)
}

/// This lets Shift pass, which some keyboards need for a digit.
pub fn pressed_with(ui: &Ui, held: Modifiers, key: Key) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
        && ui.input_mut(|input| input.consume_key(held, key))
}

/// Explains something that cannot be pressed.
pub fn explain(response: Response, text: &str) {
    on_hover(response, |ui| drop(ui.label(text)));
}

/// The same, for a part of a plot or of the stage.
pub fn tooltip(ui: &Ui, rect: Rect, text: &str) {
    tooltip_with(ui, rect, |ui| drop(ui.label(text)));
}

pub fn tooltip_with(ui: &Ui, rect: Rect, content: impl FnOnce(&mut Ui)) {
    let id = Id::new(("tooltip", rect.min.x as i32, rect.min.y as i32));
    on_hover(ui.interact(rect, id, Sense::hover()), content);
}

/// egui would leave an open tooltip on top of a dialog that a key brought up.
fn on_hover(response: Response, content: impl FnOnce(&mut Ui)) {
    match touch::is_in_use(&response.ctx) {
        _ if !response.ctx.memory(|memory| memory.allows_interaction(response.layer_id)) => {}
        false => _ = response.on_hover_ui(widened(content)),
        true if touch::is_long_press(&response.ctx) && response.hovered() => {
            response.show_tooltip_ui(widened(content))
        }
        true => {}
    }
}

/// A tooltip would otherwise keep the width of the narrowest thing that it has held.
fn widened(content: impl FnOnce(&mut Ui)) -> impl FnOnce(&mut Ui) {
    |ui| {
        ui.set_max_width(ui.spacing().tooltip_width);
        content(ui);
    }
}

/// Scrolls the enclosing area up or down.
pub fn scroll_by_keys(ui: &Ui, keys: [Key; 2], step: f32) {
    for (key, delta) in keys.into_iter().zip([step, -step]) {
        if pressed(ui, key) {
            ui.scroll_with_delta(Vec2::Y * delta);
            // egui has already taken an arrow as a wish to move the focus.
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }
}

#[derive(Clone, Default)]
struct Listing {
    current: String,
    logged: String,
}

/// Gives one of egui's own controls its name. Ours have theirs already.
pub fn note_control(ui: &Ui, name: &str, response: &Response) {
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
    // A dialog is not yet in its place while it is being measured.
    if tracing::enabled!(tracing::Level::DEBUG)
        && !ui.is_sizing_pass()
        && ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
    {
        let focus = if response.has_focus() { "*" } else { "" };
        let centre = response.interact_rect.center() * ui.ctx().pixels_per_point();
        ui.data_mut(|data| {
            data.get_temp_mut_or_default::<Listing>(Id::NULL).current +=
                &format!("[{name}{focus} @{:.0},{:.0}]", centre.x, centre.y)
        });
    }
}

/// With `RUST_LOG=battlesim=debug`, logs what can be pressed, at which pixel and what has the
/// focus, whenever that changes. The window tests find their way by it.
pub fn log_controls(context: &Context, settled: bool) {
    let is_discarded = context.will_discard();
    context.data_mut(|data| {
        let listing = data.get_temp_mut_or_default::<Listing>(Id::NULL);
        let current =
            Some(std::mem::take(&mut listing.current)).filter(|_| settled).unwrap_or_default();
        if current != listing.logged && !is_discarded {
            debug!("controls: {current}");
            listing.logged = current;
        }
    });
}
