//! Cuts the headings' font down to size, and gives the Windows program its icon, name and manifest.

#![allow(clippy::disallowed_methods, reason = "this is not the game")]

use std::{env, error::Error};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=packaging/windows");
    #[cfg(feature = "window")]
    std::fs::write(format!("{}/headings.ttf", env::var("OUT_DIR")?), latin_italic()?)?;
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new()
            .set_icon("packaging/windows/battlesim.ico")
            .set_manifest_file("packaging/windows/battlesim.manifest")
            .set("ProductName", "Battle Simulator 3000")
            .set("FileDescription", "Battle Simulator 3000")
            .compile()?;
    }
    Ok(())
}

/// The whole face would add a third of a megabyte to the browser's download.
#[cfg(feature = "window")]
fn latin_italic() -> Result<Vec<u8>, Box<dyn Error>> {
    use skera::{DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags};
    use write_fonts::read::{FontRef, collections::IntSet};

    let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE_ITALIC)?;
    let letters = skera::parse_unicodes("20-17F,218-21B,2010-2027,2190-2193,2212,2248")?;
    let features = DEFAULT_LAYOUT_FEATURES.iter().copied().collect();
    let plan = Plan::new(
        &IntSet::empty(),
        &letters,
        &font,
        SubsetFlags::default(),
        &IntSet::empty(),
        &IntSet::all(),
        &features,
        &IntSet::all(),
        &IntSet::all(),
    );
    Ok(skera::subset_font(&font, &plan)?)
}
