//! The battle's log, in a side panel.

use bevy_egui::egui::{Color32, Frame, Key, Margin, Panel, Rect, RichText, ScrollArea, Ui};

use crate::{
    rules::{Event, fight},
    shell::palette,
    stage::{Shown, Watched},
    ui::{theme, widgets::scroll_by_keys},
};

pub const WIDTH: f32 = 272.0;
/// All of the longest robot battle. Under house rules a duel can run to thousands.
const MOST_ENTRIES: usize = 601;

/// Returns what it covers.
pub fn show(ui: &mut Ui, shown: &Shown) -> Rect {
    show_panel(ui, shown.is_duel(), |ui| {
        for entry in &shown.log[shown.log.len().saturating_sub(MOST_ENTRIES)..] {
            let colour = match entry.event {
                Event::RoundBegan { .. } | Event::Ended { .. } => None,
                Event::Attacked { damage: None, .. } | Event::Fired { damage: 0, .. } => {
                    Some(palette::MIST)
                }
                Event::HitPointsRolled { fighter: actor, .. }
                | Event::Attacked { actor, .. }
                | Event::Healed { actor, .. }
                | Event::Moved { actor, .. }
                | Event::Fired { actor, .. }
                | Event::Used { actor, .. }
                | Event::Mended { actor, .. }
                | Event::Landed { actor, .. } => Some(shown.livery(actor).light),
                Event::Ordered { .. } | Event::Wounded { .. } => Some(palette::CREAM),
                _ => Some(palette::MIST),
            };
            write_line(ui, &entry.text, colour);
            if let Some(standings) = &entry.standings {
                ui.label(RichText::new(standings).font(theme::text(13.0)));
            }
        }
    })
}

pub fn show_fight(ui: &mut Ui, watched: &Watched) {
    show_panel(ui, false, |ui| {
        for (event, line) in &watched.log[watched.log.len().saturating_sub(MOST_ENTRIES)..] {
            let colour = match *event {
                fight::Event::RoundBegan { .. } | fight::Event::Ended { .. } => None,
                fight::Event::Used { who, .. } => {
                    Some([palette::BLUE, palette::RED][who.team()].light)
                }
                fight::Event::Wounded { .. } | fight::Event::Fell { .. } => Some(palette::CREAM),
                _ => Some(palette::MIST),
            };
            write_line(ui, line, colour);
        }
    });
}

/// One with no `colour` is a heading.
fn write_line(ui: &mut Ui, line: &str, colour: Option<Color32>) {
    let font = if colour.is_some() { theme::text(14.0) } else { theme::display(16.0) };
    ui.add_space(3.0);
    ui.label(RichText::new(line).font(font).color(colour.unwrap_or(palette::GOLD)));
}

fn show_panel(ui: &mut Ui, floats: bool, lines: impl FnOnce(&mut Ui)) -> Rect {
    let (outer, inner) = match floats {
        true => (
            Frame::new().inner_margin(Margin { top: 12, right: 12, ..Margin::ZERO }),
            theme::panel(),
        ),
        false => (Frame::new().fill(palette::NIGHT), Frame::new()),
    };
    let panel = Panel::right("log")
        .exact_size(WIDTH)
        .resizable(false)
        .show_separator_line(false)
        .frame(outer);
    let content = |ui: &mut Ui| {
        ui.label(RichText::new("Battle log").font(theme::display(18.0)));
        ScrollArea::vertical().auto_shrink([false, true]).stick_to_bottom(true).show(ui, |ui| {
            scroll_by_keys(ui, [Key::PageUp, Key::PageDown], 300.0);
            ui.spacing_mut().item_spacing.y = 3.0;
            lines(ui);
        });
    };
    let framed = |ui: &mut Ui| {
        if !floats {
            ui.painter().vline(ui.max_rect().min.x + 1.5, ui.max_rect().y_range(), theme::OUTLINE);
        }
        inner.inner_margin(12).show(ui, content).response.rect
    };
    panel.show(ui, framed).inner
}
