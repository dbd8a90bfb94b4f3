//! Rows, columns and docks that take their sizes from their content.
//!
//! egui places each thing before it has seen the next. So a layout goes by what it measured in the
//! last pass, and has egui run another, before the frame is drawn, whenever a measure changes.

use std::ops::{Deref, DerefMut};

use bevy_egui::egui::{
    Align, Align2, Id, Layout, Rangef, Rect, Ui, UiBuilder, UiStackInfo, Vec2, vec2,
};

use super::theme::{self, GAP, SMALL_GAP};

pub(super) trait Measure: Clone + Default + PartialEq + Send + Sync + 'static {}
impl<T: Clone + Default + PartialEq + Send + Sync + 'static> Measure for T {}

pub(super) fn recall<T: Measure>(ui: &Ui, id: Id) -> T {
    ui.data(|data| data.get_temp(id)).unwrap_or_default()
}

pub(super) fn record<T: Measure>(ui: &Ui, id: Id, measure: T) {
    if recall::<T>(ui, id) != measure {
        ui.data_mut(|data| data.insert_temp(id, measure));
        ui.ctx().request_discard("a layout has changed");
    }
}

/// Rounding in egui's positions must not count as a change.
pub(super) fn used(ui: &Ui) -> Vec2 {
    (ui.min_rect().size() - Vec2::splat(0.1)).ceil()
}

/// A child that lays its content out downward in `area`. If it `fills`, buttons take its whole width.
pub(super) fn within(area: Rect, fills: bool) -> UiBuilder {
    let area = area.with_max_x(area.max.x.max(area.min.x)).with_max_y(area.max.y.max(area.min.y));
    UiBuilder::new().max_rect(area).layout(Layout::top_down(Align::Min).with_cross_justify(fills))
}

#[derive(Clone, Default, PartialEq)]
struct Measures {
    /// By the gaps, and by the cells that do not grow.
    taken: f32,
    shares: f32,
    /// Each cell's size the other way.
    across: Vec<f32>,
}

impl Measures {
    fn breadth(&self) -> f32 {
        self.across.iter().copied().fold(0.0, f32::max)
    }
}

/// A row or a column of cells.
pub struct Flex<'a> {
    ui: &'a mut Ui,
    /// 0 for a row, and 1 for a column.
    axis: usize,
    room: Rect,
    pen: f32,
    known: Measures,
    measures: Measures,
    pub gap: f32,
    /// Where in a row's height its lower cells stand.
    pub align: Align,
}

/// Side by side. A button or a card that has a cell to itself is as tall as the row.
pub fn row<T>(ui: &mut Ui, content: impl FnOnce(&mut Flex) -> T) -> T {
    flex(ui, 0, content)
}

/// One under another. Cells that grow share whatever height the others leave.
pub fn column<T>(ui: &mut Ui, content: impl FnOnce(&mut Flex) -> T) -> T {
    flex(ui, 1, content)
}

fn flex<T>(ui: &mut Ui, axis: usize, content: impl FnOnce(&mut Flex) -> T) -> T {
    let (id, room) = (ui.next_auto_id().with("flex"), ui.available_rect_before_wrap());
    let (known, measures) = (recall(ui, id), Measures::default());
    let mut flex =
        Flex { ui, axis, room, pen: 0.0, known, measures, gap: SMALL_GAP, align: Align::Center };
    let answer = content(&mut flex);
    let mut size = Vec2::splat(flex.measures.breadth());
    size[axis] = flex.pen;
    record(flex.ui, id, flex.measures);
    ui.advance_cursor_after_rect(Rect::from_min_size(room.min, size));
    answer
}

/// The height of a row, and of what one of its cells held.
#[derive(Clone, Copy)]
struct Stretch(Rangef, f32);

impl<'a> Flex<'a> {
    /// Of all its room.
    pub fn width(&self) -> f32 {
        self.room.width()
    }

    /// As long as its content.
    pub fn fit(&mut self) -> Cell<'_, 'a> {
        self.cell(None)
    }

    pub fn fixed(&mut self, length: f32) -> Cell<'_, 'a> {
        self.measures.taken += length.round();
        self.cell(Some(length.round()))
    }

    /// Takes its `share` of what the cells that do not grow leave.
    pub fn grow(&mut self, share: f32) -> Cell<'_, 'a> {
        self.measures.shares += share;
        let spare = (self.room.size()[self.axis] - self.known.taken).max(0.0);
        self.cell(Some(spare * share / self.known.shares.max(self.measures.shares)))
    }

    fn cell(&mut self, length: Option<f32>) -> Cell<'_, 'a> {
        let (index, axis, mut area) = (self.measures.across.len(), self.axis, self.room);
        if index > 0 {
            self.pen += self.gap;
            self.measures.taken += self.gap;
        }
        area.min[axis] += self.pen;
        // Cells that grow give way to one that fits its content, even if they came first.
        area.max[axis] =
            area.min[axis] + length.unwrap_or(self.room.size()[axis] - self.measures.taken);
        let mut info = UiStackInfo::default();
        if let (0, Some(&own)) = (axis, self.known.across.get(index)) {
            let height = self.known.breadth();
            info = info
                .with_tag_value("row", Stretch(Rangef::new(area.min.y, area.min.y + height), own));
            area.min.y += ((height - own) * self.align.to_factor()).floor();
        }
        let ui = self.ui.new_child(within(area, axis == 1 || length.is_some()).ui_stack_info(info));
        Cell { flex: self, ui, length }
    }
}

/// A `Ui` that is measured when it is dropped.
pub struct Cell<'f, 'a> {
    flex: &'f mut Flex<'a>,
    ui: Ui,
    length: Option<f32>,
}

impl Deref for Cell<'_, '_> {
    type Target = Ui;

    fn deref(&self) -> &Ui {
        &self.ui
    }
}

impl DerefMut for Cell<'_, '_> {
    fn deref_mut(&mut self) -> &mut Ui {
        &mut self.ui
    }
}

impl Drop for Cell<'_, '_> {
    fn drop(&mut self) {
        let (flex, size) = (&mut *self.flex, used(&self.ui));
        flex.pen += self.length.unwrap_or(size[flex.axis]);
        flex.measures.taken += self.length.map_or(size[flex.axis], |_| 0.0);
        flex.measures.across.push(size[1 - flex.axis]);
    }
}

/// The width that a widget gets, if it would like to be `natural`.
pub(super) fn width_for(ui: &Ui, natural: f32) -> f32 {
    let room = ui.available_width();
    if ui.layout().horizontal_justify() { room } else { natural.min(room) }
}

/// Takes `size`, and returns it stretched to the row's height if it has its cell to itself.
pub(super) fn stretched(ui: &mut Ui, size: Vec2) -> Rect {
    let rect = ui.allocate_space(size).1;
    match ui.stack().tags().get_downcast::<Stretch>("row") {
        Some(&Stretch(row, own)) if (own - size.y).abs() < 1.0 => {
            Rect::from_x_y_ranges(rect.x_range(), row)
        }
        _ => rect,
    }
}

/// The whole width, to paint a plot or a strip in.
pub fn space(ui: &mut Ui, height: f32) -> Rect {
    stretched(ui, vec2(ui.available_width(), height.max(0.0)))
}

/// To paint a picture in.
pub fn square(ui: &mut Ui, side: f32) -> Rect {
    Rect::from_center_size(ui.allocate_space(Vec2::splat(side)).1.center(), Vec2::splat(side))
}

/// A strip's `count` equal parts, from the left.
pub fn cells(strip: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (strip.width() + gap) / count as f32;
    let first = strip.with_max_x(strip.min.x + pitch - gap);
    (0..count).map(move |index| first.translate(vec2(pitch * index as f32, 0.0)))
}

/// In the middle, and no wider than `widest`.
pub fn centred<T>(ui: &mut Ui, widest: f32, content: impl FnOnce(&mut Ui) -> T) -> T {
    let room = ui.available_rect_before_wrap();
    let margin = (room.width() - widest).max(0.0) / 2.0;
    ui.scope_builder(within(room.shrink2(vec2(margin, 0.0)), true), content).inner
}

/// Lays `content` out over the stage, at one corner, side or the middle of `area`. Returns its place too.
pub fn pinned<T>(
    ui: &mut Ui,
    area: Rect,
    anchor: Align2,
    content: impl FnOnce(&mut Ui) -> T,
) -> (Rect, T) {
    let id = ui.next_auto_id().with("pinned");
    let place = anchor.align_size_within_rect(recall(ui, id), area);
    let mut child =
        ui.new_child(within(Rect::from_min_size(place.min.round(), area.size()), false));
    let answer = content(&mut child);
    record(ui, id, used(&child));
    (place, answer)
}

/// Takes from the foot of `room` as much as `content` needs. One that is `ruled` has a line along its top.
pub fn dock<T>(
    ui: &mut Ui,
    room: &mut Rect,
    name: &str,
    ruled: bool,
    content: impl FnOnce(&mut Ui) -> T,
) -> T {
    let (id, margin) = (Id::new(("dock", name)), theme::margin(ui));
    let top = room.max.y - recall::<f32>(ui, id) - margin - if ruled { margin + 2.0 } else { 0.0 };
    if ruled {
        ui.painter().hline(room.x_range(), top + 1.5, theme::OUTLINE);
    }
    let corner = room.left_bottom() + vec2(margin, -margin - recall::<f32>(ui, id));
    let area = Rect::from_min_size(corner, room.size() - Vec2::splat(2.0 * margin));
    let mut child = ui.new_child(within(area, true).id(id));
    child.spacing_mut().item_spacing.y = theme::unless_low(ui, 8.0, SMALL_GAP);
    let answer = content(&mut child);
    record(ui, id, used(&child).y);
    room.max.y = top;
    answer
}

/// Takes `width` from the right of `room`. One that is `ruled` has a line down its left.
pub fn side_panel<T>(
    ui: &mut Ui,
    room: &mut Rect,
    width: f32,
    ruled: bool,
    content: impl FnOnce(&mut Ui) -> T,
) -> T {
    let panel = room.with_min_x(room.max.x - width);
    room.max.x = panel.min.x;
    if ruled {
        ui.painter().vline(panel.min.x + 1.5, panel.y_range(), theme::OUTLINE);
    }
    let inside = panel.shrink(theme::unless_low(ui, GAP, SMALL_GAP + 2.0));
    content(&mut ui.new_child(within(inside, true).id_salt(("side", width as u32))))
}
