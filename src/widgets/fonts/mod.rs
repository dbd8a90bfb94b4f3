//! The game's own fonts, and the system's for whatever letters those lack.

pub mod right_to_left;

use std::{collections::HashSet, sync::LazyLock};

use bevy_egui::egui::{
    Context, FontData, FontDefinitions, FontTweak, FullOutput, Plugin, Shape,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily, VariationCoords},
};
use damascene_fonts_inter::INTER_VARIABLE;
use epaint_default_fonts::HACK_REGULAR;
use skrifa::{FontRef, MetadataProvider, charmap::Charmap};

use super::{icon, theme::Face};
use crate::platform::{FindFonts, Font, FontFile, Job, JobSlot};

const LATIN_ITALIC: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/headings.ttf"));

static OUR_LETTERS: LazyLock<Charmap> =
    LazyLock::new(|| FontRef::new(INTER_VARIABLE).expect("a test reads the font").charmap());

fn weighted(font: FontData, weight: f32) -> FontData {
    let coords = VariationCoords::new([(b"wght", weight), (b"opsz", 14.0)]);
    font.tweak(FontTweak { coords, ..FontTweak::default() })
}

fn our_fonts() -> FontDefinitions {
    let inter = |bytes: &'static [u8], weight: f32| weighted(FontData::from_static(bytes), weight);
    let faces = [
        (Face::Plain, inter(INTER_VARIABLE, 500.0)),
        (Face::Bold, inter(INTER_VARIABLE, 750.0)),
        (Face::Display, inter(LATIN_ITALIC, 900.0)),
        (Face::Icons, FontData::from_static(&icon::FONT)),
        (Face::Code, FontData::from_static(HACK_REGULAR)),
    ];
    let mut fonts = FontDefinitions::empty();
    for (face, data) in faces {
        let name = face.family().to_string();
        fonts.font_data.insert(name.clone(), data.into());
        fonts.families.insert(face.family(), vec![name]);
    }
    // Upright Inter stands in for the letters that these lack.
    for (face, stand_in) in [(Face::Code, Face::Plain), (Face::Display, Face::Bold)] {
        fonts.families.entry(face.family()).or_default().push(stand_in.family().to_string());
    }
    fonts
}

pub fn install(context: &Context) {
    context.set_fonts(our_fonts());
    context.add_plugin(ForeignLetters::default());
}

/// Watches all text that is drawn, so that no panel has to know whose text it shows.
#[derive(Default)]
struct ForeignLetters {
    seen: HashSet<char>,
    /// Seen, and not yet looked for.
    lacking: Vec<char>,
    loaded: Vec<Font>,
    search: Option<Job<FindFonts>>,
}

impl ForeignLetters {
    fn read(&mut self, shape: &mut Shape) {
        match shape {
            Shape::Vec(shapes) => shapes.iter_mut().for_each(|shape| self.read(shape)),
            Shape::Text(text) if !text.galley.text().is_ascii() => {
                let letters = text.galley.text().chars().filter(|letter| !letter.is_ascii());
                self.lacking.extend(
                    letters.filter(|&letter| self.seen.insert(letter) && is_foreign(letter)),
                );
                right_to_left::order_words(&mut text.galley);
            }
            _ => {}
        }
    }
}

fn is_foreign(letter: char) -> bool {
    let is_icon = ('\u{e000}'..='\u{f8ff}').contains(&letter);
    !is_icon && !letter.is_control() && OUR_LETTERS.map(letter).is_none()
}

impl Plugin for ForeignLetters {
    fn debug_name(&self) -> &'static str {
        "Foreign letters"
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        output.shapes.iter_mut().for_each(|clipped| self.read(&mut clipped.shape));
        let found = self.search.take_answer();
        for font in found.iter().flatten().filter_map(FontFile::load) {
            add(context, &font);
            self.loaded.push(font);
        }
        if self.search.is_none() {
            let mut lacking = std::mem::take(&mut self.lacking);
            lacking.retain(|&letter| !self.loaded.iter().any(|font| font.has(letter)));
            self.search = (!lacking.is_empty()).then(|| Job::start(FindFonts(lacking)));
        }
    }
}

fn add(context: &Context, font: &Font) {
    bevy::log::debug!("font: {}", font.name);
    let data = weighted(FontData { index: font.index, ..FontData::from_static(font.bytes) }, 500.0);
    let families = [Face::Plain, Face::Bold, Face::Display, Face::Code]
        .map(|face| InsertFontFamily { family: face.family(), priority: FontPriority::Lowest });
    context.add_font(FontInsert::new(&font.name, data, families.into()));
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use bevy_egui::egui::epaint::{Fonts, text::TextOptions};

    use super::*;

    fn characters_in(path: &Path, found: &mut BTreeSet<char>) {
        match fs::read_dir(path) {
            Ok(entries) => entries.for_each(|entry| characters_in(&entry.unwrap().path(), found)),
            // These are only read, never drawn.
            Err(_) if path.ends_with("roster.toml") || path.ends_with("champion.bin") => {}
            Err(_) => {
                found.extend(fs::read_to_string(path).unwrap().chars().filter(|c| !c.is_ascii()))
            }
        }
    }

    #[test]
    fn every_character_in_use_is_in_every_face() {
        let mut characters = BTreeSet::new();
        for path in ["src", "assets", "docs/rules.md"] {
            characters_in(Path::new(path), &mut characters);
        }
        assert!(characters.contains(&'÷'));
        assert!(!characters.iter().any(|&letter| is_foreign(letter)) && is_foreign('\u{4e2d}'));
        let mut fonts = Fonts::new(TextOptions::default(), our_fonts());
        for font in [Face::Plain, Face::Bold, Face::Display] {
            let mut face = fonts.fonts.font(&font.family());
            let missing: Vec<_> = characters
                .iter()
                .filter(|character| !face.characters().contains_key(character))
                .collect();
            assert!(missing.is_empty(), "{} lacks {missing:?}", font.family());
        }
    }
}
