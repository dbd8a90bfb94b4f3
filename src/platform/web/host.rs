//! What `web/page.js` does for the game. `web/worker.js` has only what a job needs of it.

use jiff::{
    Timestamp,
    tz::{Offset, TimeZone},
};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(path: &str, most_bytes: f64) -> Option<Vec<u8>>;
    /// `None` removes it.
    #[wasm_bindgen(js_name = setFile)]
    pub fn set_file(path: &str, bytes: Option<&[u8]>);
    #[wasm_bindgen(js_name = appendLine)]
    pub fn append_line(path: &str, line: &str);
    /// In milliseconds since 1970.
    #[wasm_bindgen(js_name = modifiedAt)]
    pub fn modified_at(path: &str) -> Option<f64>;
    #[wasm_bindgen(js_name = pathsFrom)]
    pub fn paths_from(start: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = takeLock)]
    pub fn take_lock(name: &str) -> bool;
    #[wasm_bindgen(js_name = releaseLock)]
    pub fn release_lock(name: &str);

    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(accept: &str);
    #[wasm_bindgen(js_name = downloadFile)]
    pub fn download_file(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = startJob)]
    pub fn start_job(id: usize, entry: usize, request: &[u8], reads: Vec<String>);
    #[wasm_bindgen(js_name = cancelJob)]
    pub fn cancel_job(id: usize);
    #[wasm_bindgen(js_name = reportProgress)]
    pub fn report_progress(units: f64, note: &str);

    #[wasm_bindgen(js_name = loadSound)]
    pub fn load_sound(sound: u8, samples: &[i16], rate: u32);
    #[wasm_bindgen(js_name = playEffect)]
    pub fn play_effect(sound: u8, volume: f32);
    #[wasm_bindgen(js_name = playMusic)]
    pub fn play_music(sound: Option<u8>, volume: f32);

    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str);
    /// In the browser's own box, which brings up a touch screen's keyboard.
    #[wasm_bindgen(js_name = askText)]
    pub fn ask_text(question: &str, text: &str) -> Option<String>;
    /// Keeps F5 and F6 from the browser, or gives them back.
    #[wasm_bindgen(js_name = keepLabKeys)]
    pub fn keep_lab_keys(is_kept: bool);

    /// Takes the logo and the progress bar away.
    pub fn uncover();
    #[wasm_bindgen(js_name = showFault)]
    pub fn show_fault(cause: &str);
    /// The page's own, for links.
    pub fn site() -> Option<String>;
    #[wasm_bindgen(js_name = wantsLog)]
    fn wants_log() -> bool;
    #[wasm_bindgen(js_name = secondsAheadOfUtc)]
    fn seconds_ahead_of_utc(milliseconds: f64) -> i32;
}

/// `?log` in the address does what `RUST_LOG=battlesim=debug` does on a desktop.
pub fn log_level() -> &'static str {
    if wants_log() { "debug" } else { "warn" }
}

/// The browser knows it, which spares the download a table of every zone.
pub fn time_zone_at(time: Timestamp) -> TimeZone {
    let seconds = seconds_ahead_of_utc(time.as_millisecond() as f64);
    Offset::from_seconds(seconds).map_or(TimeZone::UTC, TimeZone::fixed)
}

/// A panic cannot be caught here, so its cause is handed over first.
pub fn report_panics() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| std::panic::set_hook(Box::new(|panic| show_fault(&panic.to_string()))));
}
