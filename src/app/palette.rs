//! The colours of `assets/art/palette.css`, for code and for drawings.

use bevy::color::{Color, Srgba};
use bevy_egui::egui::Color32;

use crate::rules::FighterId;

const CSS: &str = include_str!("../../assets/art/palette.css");

pub const INK: Color32 = named("ink");
pub const NIGHT: Color32 = named("night");
pub const DUSK: Color32 = named("dusk");
pub const TWILIGHT: Color32 = named("twilight");
pub const HAZE: Color32 = named("haze");
pub const MIST: Color32 = named("mist");
pub const CREAM: Color32 = named("cream");
pub const WHITE: Color32 = named("white");
pub const BONE: Color32 = named("bone");
pub const BONE_DARK: Color32 = named("bone-dark");
pub const STEEL_DARK: Color32 = named("steel-dark");
pub const GOLD_LIGHT: Color32 = named("gold-light");
pub const GOLD: Color32 = named("gold");
pub const GOLD_DARK: Color32 = named("gold-dark");
pub const FLAME: Color32 = named("flame");
pub const LEAF_LIGHT: Color32 = named("leaf-light");

/// A side's paint in three tones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Livery {
    pub light: Color32,
    pub main: Color32,
    pub dark: Color32,
}

pub const RED: Livery =
    Livery { light: named("red-light"), main: named("red"), dark: named("red-dark") };
pub const TEAL: Livery =
    Livery { light: named("teal-light"), main: named("teal"), dark: named("teal-dark") };
pub const BLUE: Livery =
    Livery { light: named("blue-light"), main: named("blue"), dark: named("blue-dark") };
pub const PLUM: Livery =
    Livery { light: named("plum-light"), main: named("plum"), dark: named("plum-dark") };

pub const ROBOTS: [Livery; 2] = [RED, TEAL];

/// The art and the panels were coloured for blending in sRGB, and Bevy blends in linear light, where
/// shadows look thinner and glows thicker. This is the opacity that makes up for it, for something
/// of that `brightness` over the middle tone of the backdrops.
pub fn linear_opacity(brightness: f32, opacity: f32) -> f32 {
    const BEHIND: f32 = 0.4;
    let [own, behind, blend] =
        [brightness, BEHIND, BEHIND + opacity * (brightness - BEHIND)].map(Srgba::gamma_function);
    if (own - behind).abs() < 0.01 { opacity } else { (blend - behind) / (own - behind) }
}

pub fn on_stage(colour: Color32, opacity: f32) -> Color {
    let [red, green, blue, _] = colour.to_normalized_gamma_f32();
    Color::srgba(red, green, blue, linear_opacity(colour.intensity(), opacity))
}

/// Ink that hides that share of what is behind it.
pub fn veil(opacity: f32) -> Color32 {
    let opacity = linear_opacity(INK.intensity(), opacity);
    let [red, green, blue, _] =
        INK.gamma_multiply(Srgba::gamma_function_inverse(opacity)).to_array();
    Color32::from_rgba_premultiplied(red, green, blue, (255.0 * opacity).round() as u8)
}

/// Fills in a drawing's `var(--name)`s, which resvg does not read.
pub fn paint(svg: &str, side: FighterId) -> String {
    let svg = svg.replace("var(--team", ["var(--red", "var(--teal"][side]);
    let mut pieces = svg.split("var(--");
    let mut painted = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once(')')) {
        let [red, green, blue, _] = named(name).to_array();
        painted += &format!("#{red:02x}{green:02x}{blue:02x}{rest}");
    }
    painted
}

/// Finds `--name: #rrggbb`. In a constant, a misspelt name fails the build.
const fn named(name: &str) -> Color32 {
    let mut css = CSS.as_bytes();
    while let [_, rest @ ..] = css {
        if let Some(entry) = after(css, b"--")
            && let Some(value) = after(entry, name.as_bytes())
            && let Some(hex) = after(value, b": #")
            && let Ok(hex) = str::from_utf8(hex.split_at(6).0)
            && let Ok(rgb) = u32::from_str_radix(hex, 16)
        {
            let [_, red, green, blue] = rgb.to_be_bytes();
            return Color32::from_rgb(red, green, blue);
        }
        css = rest;
    }
    panic!("no such colour in palette.css")
}

/// `strip_prefix`, which is not `const`.
const fn after<'a>(text: &'a [u8], prefix: &[u8]) -> Option<&'a [u8]> {
    match (text, prefix) {
        (_, []) => Some(text),
        ([a, text @ ..], [b, prefix @ ..]) if *a == *b => after(text, prefix),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shadow_is_made_denser_and_a_glow_thinner_but_neither_end_moves() {
        assert!(linear_opacity(0.1, 0.3) > 0.4 && linear_opacity(1.0, 0.3) < 0.2);
        assert_eq!([veil(0.0), veil(1.0)], [Color32::TRANSPARENT, INK]);
    }

    #[test]
    fn drawings_take_the_palette_and_their_sides_paint() {
        let svg = "var(--ink) var(--team) var(--team-dark)!";
        assert_eq!(paint(svg, FighterId::LEFT), "#1d1630 #e8483f #a52a44!");
        assert_eq!(paint(svg, FighterId::RIGHT), "#1d1630 #2cc4b6 #1a7f8c!");
    }
}
