//! The battle's log, beside the stage or over it.

use std::ops::Range;

use bevy_egui::egui::{
    Area, Frame, ScrollArea,
    accesskit::{Live, Role},
};

use crate::{stage::LogLine, widgets::prelude::*};

/// All of the longest robot battle. Under house rules a duel can run to thousands.
const MOST_LINES: usize = 601;
/// A whole round, which at instant speed comes in one frame.
const ANNOUNCED_LINES: usize = 24;

/// Takes its place from `room`.
pub fn show(ui: &mut Ui, room: &mut Rect, floats: bool, log: &[LogLine]) {
    let width = (0.3 * room.width()).min(284.0);
    if !floats {
        ui.painter().rect_filled(room.with_min_x(room.max.x - width), 0, palette::NIGHT);
    }
    let frame = if floats { theme::panel() } else { Frame::new() };
    side_panel(ui, room, width, !floats, |ui| frame.show(ui, |ui| show_lines(ui, log)));
}

pub fn show_over(ui: &Ui, stage: Rect, log: &[LogLine]) {
    let (area, frame) = (Area::new(Id::new("log")).fixed_pos(stage.min), theme::tray());
    let size = (stage.size() - frame.total_margin().sum()).max(Vec2::ZERO);
    area.fade_in(false).constrain(false).show(ui, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(size.x);
            ui.set_height(size.y);
            show_lines(ui, log);
        })
    });
}

/// A screen reader speaks the new lines, even while the log is closed. They go as one text,
/// because several that appear in one frame would be spoken in any order.
pub fn announce(ui: &Ui, log: &[LogLine]) {
    let start = ui.data_mut(|data| {
        let news: &mut Range<usize> = data.get_temp_mut_or_default(Id::new("news"));
        if news.end != log.len() {
            *news = if news.end < log.len() { news.end } else { 0 }..log.len();
        }
        news.start.max(log.len().saturating_sub(ANNOUNCED_LINES))
    });
    ui.ctx().accesskit_node_builder(Id::new(("news", log.len())), |node| {
        let lines: Vec<&str> = log[start..].iter().map(|line| line.text.as_str()).collect();
        node.set_role(Role::Label);
        node.set_value(lines.join("\n"));
        node.set_live(Live::Polite);
    });
}

fn show_lines(ui: &mut Ui, log: &[LogLine]) {
    Text::display("Battle log", Size::Large).show(ui);
    let area = ScrollArea::vertical().auto_shrink([false, true]).min_scrolled_height(0.0);
    area.stick_to_bottom(true).show(ui, |ui| {
        scroll_by_keys(ui, [Key::PageUp, Key::PageDown], 300.0);
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(Role::Log);
            node.set_label("Battle log");
        });
        for line in &log[log.len().saturating_sub(MOST_LINES)..] {
            match line.colour {
                Some(colour) => Text::plain(&line.text, Size::Small).colour(colour).show(ui),
                None => Text::display(&line.text, Size::Body).gold().show(ui),
            };
            line.detail.iter().for_each(|detail| _ = Text::plain(detail, Size::Tiny).show(ui));
        }
    });
}
