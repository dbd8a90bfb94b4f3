//! A page may not read the system's fonts, so it finds none.

use serde::{Deserialize, Serialize};

use crate::platform::{Progress, Request};

#[derive(Serialize, Deserialize)]
pub enum FontFile {}

pub struct Font {
    pub name: String,
    pub bytes: &'static [u8],
    pub index: u32,
}

impl Font {
    pub fn has(&self, _: char) -> bool {
        false
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindFonts(pub Vec<char>);

impl Request for FindFonts {
    type Answer = Vec<FontFile>;

    fn run(self, _: &Progress) -> Vec<FontFile> {
        Vec::new()
    }
}

impl FontFile {
    pub fn load(&self) -> Option<Font> {
        match *self {}
    }
}
