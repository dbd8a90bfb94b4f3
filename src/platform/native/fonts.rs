//! Finds installed fonts for given letters.

use std::{cmp::Reverse, path::PathBuf};

use fontdb::{Database, FaceInfo, Source, Style};
use serde::{Deserialize, Serialize};
use skrifa::{FontRef, MetadataProvider};

use crate::platform::{Progress, Request};

#[derive(Serialize, Deserialize)]
pub struct FontFile(PathBuf, u32);

pub struct Font {
    pub name: String,
    pub bytes: &'static [u8],
    pub index: u32,
}

impl Font {
    pub fn has(&self, letter: char) -> bool {
        count_drawn(self.bytes, self.index, &[letter]) == 1
    }
}

/// How many of `letters` it has outlines for. egui cannot draw a font of coloured pictures.
fn count_drawn(bytes: &[u8], index: u32, letters: &[char]) -> usize {
    let Ok(font) = FontRef::from_index(bytes, index) else { return 0 };
    let (glyphs, outlines) = (font.charmap(), font.outline_glyphs());
    letters.iter().filter_map(|&letter| outlines.get(glyphs.map(letter)?)).count()
}

/// Lower for one that looks more like the game's own: upright and without serifs.
fn oddness(face: &FaceInfo) -> (bool, bool, bool) {
    const PLAIN: [&str; 7] = ["Sans", "UI", "Gothic", "Hei", "PingFang", "Geeza", "Arial"];
    let is_plain = PLAIN.iter().any(|word| face.post_script_name.contains(word));
    (face.style != Style::Normal, face.monospaced, !is_plain)
}

/// As few fonts as have all of the letters that any has. It reads every font's tables, so it is slow.
#[derive(Serialize, Deserialize)]
pub struct FindFonts(pub Vec<char>);

impl Request for FindFonts {
    type Answer = Vec<FontFile>;

    fn run(mut self, _: &Progress) -> Vec<FontFile> {
        let (mut installed, mut found) = (Database::new(), Vec::new());
        installed.load_system_fonts();
        while let Some(FaceInfo { id, source: Source::File(path), index, .. }) =
            best(&installed, &self.0)
        {
            installed.with_face_data(*id, |bytes, index| {
                self.0.retain(|&letter| count_drawn(bytes, index, &[letter]) == 0)
            });
            found.push(FontFile(path.clone(), *index));
        }
        found
    }
}

fn best<'a>(installed: &'a Database, letters: &[char]) -> Option<&'a FaceInfo> {
    // macOS has a font of placeholders for every letter.
    let faces = installed
        .faces()
        .filter(|face| !letters.is_empty() && !face.post_script_name.contains("LastResort"));
    let useful = faces.filter_map(|face| {
        let count =
            installed.with_face_data(face.id, |bytes, index| count_drawn(bytes, index, letters))?;
        (count > 0).then_some((face, count))
    });
    let (face, _) = useful.min_by_key(|&(face, count)| {
        (oddness(face), Reverse(count), face.weight.0.abs_diff(450), face.post_script_name.len())
    })?;
    Some(face)
}

impl FontFile {
    pub fn load(&self) -> Option<Font> {
        let mut file = Database::new();
        file.load_font_file(&self.0).ok()?;
        let face = file.faces().find(|face| face.index == self.1)?;
        let (id, name) = (face.id, face.post_script_name.clone());
        // SAFETY: the file is mapped, since a font can have tens of megabytes of which few are used.
        // Systems replace an installed font's file rather than write to it.
        let (bytes, index) = unsafe { file.make_shared_face_data(id) }?;
        Some(Font { name, bytes: (**Box::leak(Box::new(bytes))).as_ref(), index })
    }
}
