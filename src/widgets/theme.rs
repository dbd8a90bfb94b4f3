//! The scale of sizes, and the fonts, frames and colours of every panel.

use bevy_egui::egui::{
    Color32, Context, FontFamily, FontId, Frame, Margin, Shadow, Stroke, TextStyle, Theme, Ui,
    style::{ScrollStyle, Widgets},
    vec2,
};

use crate::app::palette::{self, Livery};

pub const OUTLINE: Stroke = Stroke { width: 3.0, color: palette::INK };
pub const RADIUS: u8 = 12;
pub const SMALL_RADIUS: u8 = 6;
/// Between things that belong together, and between groups.
pub const SMALL_GAP: f32 = 6.0;
pub const GAP: f32 = 12.0;

/// The only sizes of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// On a plot, and in the tightest cells.
    Tiny = 12,
    Small = 14,
    Body = 16,
    Large = 19,
    Heading = 23,
    Title = 34,
    Banner = 56,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Face {
    Plain,
    Bold,
    Display,
    Code,
    /// A family of their own, because Inter uses some of the same private code points.
    Icons,
}

impl Face {
    pub fn family(self) -> FontFamily {
        match self {
            Self::Plain => FontFamily::Proportional,
            Self::Code => FontFamily::Monospace,
            _ => FontFamily::Name(<&str>::from(self).into()),
        }
    }

    pub fn at(self, size: Size) -> FontId {
        FontId::new(size as u8 as f32, self.family())
    }
}

/// Whether the window is too low for the usual spacing, as a small one is at a large scale.
pub fn is_low(context: &Context) -> bool {
    context.viewport_rect().height() < 640.0
}

/// Whether panels that usually stand side by side must make do with less, or be stacked.
pub fn is_narrow(ui: &Ui) -> bool {
    ui.available_width() < 860.0
}

/// `usual`, or `tight` in a low window.
pub fn unless_low<T>(ui: &Ui, usual: T, tight: T) -> T {
    if is_low(ui) { tight } else { usual }
}

/// Between a panel's edge and its content, and between its rows.
pub fn margin(ui: &Ui) -> f32 {
    unless_low(ui, GAP, SMALL_GAP)
}

/// A side's colour as a background for text, at a `strength` from 0 to 1.
pub fn heat(livery: Livery, strength: f32) -> Color32 {
    palette::INK.lerp_to_gamma(livery.dark, 0.8 * strength)
}

/// A dialog, or a large panel that floats over the stage.
pub fn panel() -> Frame {
    Frame::new().fill(palette::NIGHT).stroke(OUTLINE).corner_radius(RADIUS + 4).inner_margin(GAP)
}

/// A few words or dice over the stage.
pub fn tray() -> Frame {
    panel().inner_margin(Margin::symmetric(GAP as i8, SMALL_GAP as i8))
}

/// A flat patch of `fill` within a panel.
pub fn patch(fill: Color32) -> Frame {
    Frame::new().fill(fill).corner_radius(RADIUS).inner_margin(vec2(GAP, SMALL_GAP - 1.0))
}

pub fn install(context: &Context) {
    context.set_theme(Theme::Dark);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // Each pass settles one more level of a new layout.
        options.max_passes = 6.try_into().expect("it is not 0");
        // The frame that a press wakes from a nap has the time of the last one before it,
        // so the press would seem to last for the whole nap.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    context.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, Face::Plain.at(Size::Body));
        style.text_styles.insert(TextStyle::Button, Face::Bold.at(Size::Body));
        style.spacing.button_padding = vec2(2.0, 0.0);
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.45;
        style.spacing.item_spacing = vec2(SMALL_GAP, SMALL_GAP);
        style.spacing.menu_margin = 10.into();
        style.spacing.tooltip_width = 440.0;
        style.spacing.scroll = ScrollStyle { bar_width: 8.0, ..ScrollStyle::solid() };
        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(palette::CREAM);
        // Moving text would otherwise add four copies of each glyph to the atlas.
        visuals.text_options.subpixel_binning = false;
        // The window sleeps when nothing moves, and might do so with the cursor off.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke = Stroke::new(2.0, palette::GOLD);
        visuals.window_fill = palette::INK;
        visuals.window_stroke = Stroke::new(2.0, palette::HAZE);
        visuals.menu_corner_radius = 8.into();
        visuals.popup_shadow = Shadow::NONE;
        visuals.faint_bg_color = palette::DUSK;
        visuals.extreme_bg_color = palette::INK;
        visuals.weak_text_color = Some(palette::MIST);
        visuals.selection.bg_fill = palette::BLUE.dark;
        visuals.selection.stroke = Stroke::new(2.5, palette::WHITE);
        let Widgets { inactive, hovered, active, .. } = &mut visuals.widgets;
        for (field, fill) in
            [(inactive, palette::HAZE), (hovered, palette::MIST), (active, palette::GOLD)]
        {
            field.bg_fill = fill;
            (field.weak_bg_fill, field.corner_radius) = (palette::INK, 8.into());
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::widgets::Finish;

    fn luminance(colour: Color32) -> f32 {
        let linear = bevy_egui::egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
    }

    #[test]
    fn text_has_a_contrast_of_4_5_on_whatever_it_is_written_on() {
        use palette::*;
        let finishes = [
            Finish::GOLD,
            Finish::TEAL,
            Finish::PLAIN,
            Finish::PARCHMENT,
            Finish::QUIET,
            Finish::DIMMED,
        ];
        let light = [
            CREAM, MIST, GOLD, GOLD_LIGHT, LEAF_LIGHT, RED.light, TEAL.light, BLUE.light,
            PLUM.light,
        ];
        // Text over the stage is outlined in ink, so ink is its background.
        let on_panels =
            light.into_iter().flat_map(|text| [INK, NIGHT, DUSK].map(|panel| (text, panel)));
        let on_buttons = finishes
            .into_iter()
            .flat_map(|finish| [finish.face, finish.lit(1.0)].map(|face| (finish.text, face)));
        let on_strip = [RED, TEAL]
            .into_iter()
            .flat_map(|livery| [CREAM, GOLD_LIGHT].map(|text| (text, heat(livery, 1.0))));
        let others = [(RED.dark, CREAM), (INK, BLUE.light), (INK, PLUM.light), (INK, RED.light)];
        for (text, background) in on_panels.chain(on_buttons).chain(on_strip).chain(others) {
            let [a, b] = [text, background].map(|colour| luminance(colour) + 0.05);
            assert!((a / b).max(b / a) >= 4.5, "{text:?} on {background:?}");
        }
    }
}
