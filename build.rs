//! Gives the Windows program its icon, its name and its manifest.

use std::{env, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=packaging/windows");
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
