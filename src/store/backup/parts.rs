//! What a backup holds, and where each part belongs in a home.

use std::{io, path::PathBuf};

use crate::store::{Home, files, gauntlet, progress, run};

/// How a file joins a home that has another of its name.
#[derive(Clone, Copy, PartialEq)]
pub enum Clash {
    /// The home's own stays, since there can be only one.
    Yields,
    /// It yields too, unless the home's own are still the usual ones.
    Settings,
    /// Of one run, the save that has come further goes on. Another run becomes a spare.
    Run,
    /// The two are joined.
    Progress,
    /// The home's own gets the lines that it lacks.
    Lines,
    /// It gets a number.
    Numbered,
    /// It becomes a robot.
    Draft,
}

/// Each file or folder that is packed.
pub const PARTS: [(&str, Clash); 12] = [
    ("settings.toml", Clash::Settings),
    ("house-rules.toml", Clash::Yields),
    ("run.json", Clash::Run),
    (progress::FILE, Clash::Progress),
    ("records.jsonl", Clash::Lines),
    ("lessons.jsonl", Clash::Lines),
    (gauntlet::FILE, Clash::Lines),
    (run::SPARES, Clash::Numbered),
    ("robots", Clash::Numbered),
    ("replays", Clash::Numbered),
    ("tournaments", Clash::Numbered),
    ("drafts", Clash::Draft),
];

/// Where a file of the zip's is in the home.
pub fn place(home: &Home, name: &str, clash: Clash) -> io::Result<PathBuf> {
    let folder = if matches!(clash, Clash::Yields | Clash::Settings) {
        home.settings()
    } else {
        home.data()
    };
    Ok(folder.ok_or_else(files::no_home)?.join(name))
}

pub struct Packed {
    /// Its path within a home.
    pub name: String,
    pub clash: Clash,
    pub text: String,
}

/// Safari unpacks a download, and whoever packs it again adds a folder around it.
pub fn recognise(name: &str) -> Option<(String, Clash)> {
    let steps: Vec<&str> = name.split(['/', '\\']).collect();
    // Hidden files, and any name that could lead out of the home.
    if steps.iter().any(|step| step.is_empty() || step.starts_with('.') || step.contains(':')) {
        return None;
    }
    (0..steps.len().min(2)).find_map(|skipped| {
        let steps = &steps[skipped..];
        let (part, clash) = PARTS.into_iter().find(|(part, _)| *part == steps[0])?;
        (part.contains('.') == (steps.len() == 1)).then(|| (steps.join("/"), clash))
    })
}
