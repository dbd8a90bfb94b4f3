//! Where the game starts in a browser, as `cli` is on a desktop.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::{modes, platform::host, rules::Seed};

#[wasm_bindgen]
pub fn play() {
    host::report_panics();
    if let Err(error) = modes::launch(Seed::short(rand::random()), Default::default()) {
        host::show_fault(&error.to_string());
    }
}
