//! The battle's log, in a side panel.

use bevy_egui::egui::{Frame, Key, Margin, Panel, Rect, RichText, ScrollArea, Ui};

use crate::{
    rules::Event,
    shell::palette,
    stage::Shown,
    ui::{theme, widgets::scroll_by_keys},
};

pub const WIDTH: f32 = 272.0;
/// All of the longest robot battle. Under house rules a duel can run to thousands.
const MOST_ENTRIES: usize = 601;

/// Returns what it covers.
pub fn show(ui: &mut Ui, shown: &Shown) -> Rect {
    let (outer, inner) = match shown.is_duel() {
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
    panel
        .show(ui, |ui| {
            if !shown.is_duel() {
                ui.painter().vline(
                    ui.max_rect().min.x + 1.5,
                    ui.max_rect().y_range(),
                    theme::OUTLINE,
                );
            }
            inner
                .inner_margin(12)
                .show(ui, |ui| {
                    ui.label(RichText::new("Battle log").font(theme::display(18.0)));
                    ScrollArea::vertical().auto_shrink([false, true]).stick_to_bottom(true).show(
                        ui,
                        |ui| {
                            scroll_by_keys(ui, [Key::PageUp, Key::PageDown], 300.0);
                            ui.spacing_mut().item_spacing.y = 3.0;
                            for entry in &shown.log[shown.log.len().saturating_sub(MOST_ENTRIES)..]
                            {
                                let text = RichText::new(&entry.text).font(theme::text(14.0));
                                ui.add_space(3.0);
                                ui.label(match entry.event {
                                    Event::RoundBegan { .. } | Event::Ended { .. } => {
                                        text.font(theme::display(16.0)).color(palette::GOLD)
                                    }
                                    Event::Attacked { damage: None, .. }
                                    | Event::Fired { damage: 0, .. } => text.color(palette::MIST),
                                    Event::HitPointsRolled { fighter: actor, .. }
                                    | Event::Attacked { actor, .. }
                                    | Event::Healed { actor, .. }
                                    | Event::Moved { actor, .. }
                                    | Event::Fired { actor, .. }
                                    | Event::Used { actor, .. }
                                    | Event::Mended { actor, .. }
                                    | Event::Landed { actor, .. } => {
                                        text.color(shown.livery(actor).light)
                                    }
                                    Event::Ordered { .. } | Event::Wounded { .. } => text,
                                    _ => text.color(palette::MIST),
                                });
                                if let Some(standings) = &entry.standings {
                                    ui.label(RichText::new(standings).font(theme::text(13.0)));
                                }
                            }
                        },
                    );
                })
                .response
                .rect
        })
        .inner
}
