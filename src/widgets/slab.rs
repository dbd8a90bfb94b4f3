//! The raised slab under every button and card, and a tile: a slab that holds any content.

use bevy_egui::egui::{
    Align2, Color32, Id, Key, Painter, Pos2, Rect, Shape, StrokeKind, Ui, Vec2, vec2,
};

use super::{Control, Flex, Text, layout, theme};
use crate::app::palette;

const LIP: f32 = 5.0;
/// Of a slab's height, what its outline and its lip take.
pub(super) const EDGES: f32 = LIP + 2.0 * theme::OUTLINE.width;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub face: Color32,
    pub lip: Color32,
    pub text: Color32,
}

impl Finish {
    pub const GOLD: Self =
        Self { face: palette::GOLD, lip: palette::GOLD_DARK, text: palette::INK };
    pub const TEAL: Self =
        Self { face: palette::TEAL.main, lip: palette::TEAL.dark, text: palette::INK };
    pub const PLAIN: Self =
        Self { face: palette::TWILIGHT, lip: palette::DUSK, text: palette::CREAM };
    pub const PARCHMENT: Self =
        Self { face: palette::CREAM, lip: palette::BONE_DARK, text: palette::INK };
    pub const QUIET: Self = Self { face: palette::DUSK, lip: palette::NIGHT, text: palette::CREAM };
    pub const DIMMED: Self = Self { face: palette::DUSK, lip: palette::NIGHT, text: palette::MIST };

    pub fn lit(self, attention: f32) -> Color32 {
        self.face.lerp_to_gamma(palette::WHITE, 0.12 * attention)
    }

    /// Paints a raised slab, and returns its face.
    pub(super) fn paint(self, painter: &Painter, rect: Rect, control: &Control) -> Rect {
        let rise = if control.held { -3.0 } else { 2.0 * control.attention };
        let body = rect.with_min_y(rect.min.y - rise);
        let face = body.with_max_y(body.max.y - LIP - rise - theme::OUTLINE.width);
        let lip = body.shrink(1.0).with_min_y(face.max.y - 2.0 * f32::from(theme::RADIUS));
        painter.rect_filled(lip, theme::RADIUS, self.lip);
        let (top, colour) = (face.shrink2(vec2(1.0, 0.0)), self.lit(control.attention));
        painter.rect_filled(top.with_min_y(face.min.y + 1.0), theme::RADIUS, colour);
        let shine = Rect::from_min_size(face.min + vec2(12.0, 5.0), vec2(face.width() - 24.0, 2.0));
        painter.rect_filled(shine, 1, colour.lerp_to_gamma(palette::WHITE, 0.22));
        painter.rect_stroke(body, theme::RADIUS, theme::OUTLINE, StrokeKind::Inside);
        control.paint_focus(painter, body);
        face.with_min_y(face.min.y + theme::OUTLINE.width)
    }
}

pub struct Tile<'a> {
    /// Two make each half a control of its own.
    pub names: &'a [&'a str],
    pub key: Option<Key>,
    pub enabled: bool,
    pub finish: Finish,
}

impl<'a> Tile<'a> {
    pub fn new(name: &'a &'a str, finish: Finish) -> Self {
        Self { names: std::slice::from_ref(name), key: None, enabled: true, finish }
    }

    pub fn show(self, ui: &mut Ui, content: impl FnOnce(&mut Ui, &Control)) -> Control {
        self.show_split(ui, |ui, controls| content(ui, &controls[0])).swap_remove(0)
    }

    /// Takes the whole width, and the height that `content` needs. Returns a control for each name.
    pub fn show_split(
        self,
        ui: &mut Ui,
        content: impl FnOnce(&mut Ui, &[Control]),
    ) -> Vec<Control> {
        let id = Id::new((ui.layer_id(), "tile", self.names[0]));
        let padding = theme::unless_low(ui, vec2(10.0, 6.0), vec2(9.0, 5.0));
        let inner: f32 = layout::recall(ui, id);
        let rect = layout::space(ui, inner + 2.0 * padding.y + EDGES);
        let control =
            |(name, part): (&&str, Rect)| Control::new(ui, part, name, self.key, self.enabled);
        let parts = layout::cells(rect, self.names.len(), 0.0);
        let controls: Vec<Control> = self.names.iter().zip(parts).map(control).collect();
        let foremost =
            controls.iter().find(|control| control.is_attended()).unwrap_or(&controls[0]);
        let face = self.finish.paint(ui.painter(), rect, foremost).shrink2(padding);
        let mut child = ui.new_child(layout::within(face, true).id(id));
        child.spacing_mut().item_spacing.y = 2.0;
        content(&mut child, &controls);
        layout::record(ui, id, layout::used(&child).y);
        controls
    }
}

pub(super) fn key_name(key: Key) -> &'static str {
    if key == Key::Escape { "Esc" } else { key.name() }
}

pub(super) fn key_cap_size(painter: &Painter, key: Key) -> Vec2 {
    let size = Text::label(key_name(key)).size(painter) + vec2(12.0, 6.0);
    size.max(Vec2::splat(size.y))
}

pub fn paint_key_cap(painter: &Painter, at: Pos2, anchor: Align2, key: Key) {
    let cap = anchor.anchor_size(at, key_cap_size(painter, key));
    painter.rect_filled(cap, theme::SMALL_RADIUS, palette::INK);
    Text::label(key_name(key)).paint_centred(painter, cap.center());
}

pub fn key_cap(ui: &mut Ui, key: Key) {
    let cap = ui.allocate_space(key_cap_size(ui.painter(), key)).1;
    paint_key_cap(ui.painter(), cap.center(), Align2::CENTER_CENTER, key);
}

/// A flat tile for one entry of a list, whose `cells` stand in a row.
pub fn list_row(ui: &mut Ui, name: &str, cells: impl FnOnce(&mut Flex)) -> Control {
    let background = ui.painter().add(Shape::Noop);
    let rect =
        theme::patch(Color32::TRANSPARENT).show(ui, |ui| layout::row(ui, cells)).response.rect;
    let control = Control::new(ui, rect, name, None, true);
    let fill = Finish::QUIET.lit(control.attention);
    ui.painter().set(background, Shape::rect_filled(rect, theme::RADIUS, fill));
    control.paint_focus(ui.painter(), rect.shrink(4.0));
    control
}

/// One line over another.
pub fn two_lines(ui: &mut Ui, upper: Text, lower: Text) {
    ui.spacing_mut().item_spacing.y = 0.0;
    upper.show(ui);
    lower.show(ui);
}
