//! Where the game starts in a browser, as `cli` is on a desktop.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::{content, modes, platform::host, rules::Seed};

#[wasm_bindgen]
pub fn play() {
    host::report_panics();
    if let Err(error) = modes::launch(Seed::short(rand::random()), content::classic_duel(), None) {
        host::show_fault(&error.to_string());
    }
}
