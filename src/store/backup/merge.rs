//! Adds a backup's files to a home, and overwrites nothing.

use std::{collections::HashSet, io, path::Path};

use super::parts::{Clash, Packed, place};
use crate::{
    content::counted,
    platform::{Durability, STORAGE},
    store::{
        Home, Settings, SettingsFile, document, files, progress, robots,
        run::{self, Slot},
    },
};

enum Outcome {
    WasThere,
    Added,
    Renamed,
    /// The home's own stays in its place.
    LeftOut,
    /// With a sentence about it.
    Told(String),
}

const FURTHER: &str = "Your run goes on from the backup, which had come further.";
const SPARE: &str = "It has another run: press New run to swap to it.";

/// Returns what it did, as a notice.
pub fn merge(home: &Home, packed: &[Packed]) -> io::Result<String> {
    let (mut added, mut renamed, mut left_out) = (0_u64, 0_u64, Vec::new());
    let mut told = None;
    for file in packed {
        match merge_file(home, file)? {
            Outcome::WasThere => {}
            Outcome::Added => added += 1,
            Outcome::Renamed => (added, renamed) = (added + 1, renamed + 1),
            Outcome::Told(sentence) => (added, told) = (added + 1, Some(sentence)),
            Outcome::LeftOut => left_out.push(stem(&file.name).replace('-', " ")),
        }
    }
    let sentences = [
        Some(match added {
            0 if left_out.is_empty() => "The backup has nothing new.".to_owned(),
            0 => "Nothing was added from the backup.".to_owned(),
            _ => format!("Added from the backup: {}.", counted(added, "file")),
        }),
        (renamed > 0).then(|| format!("{renamed} got a new name, since yours had the same.")),
        (!left_out.is_empty()).then(|| format!("You keep your own {}.", left_out.join(", "))),
        told,
    ];
    Ok(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

/// The game writes these at its first start, so they are nobody's choice.
fn has_usual_settings(home: &Home) -> bool {
    let (mut faults, usual) = (Vec::new(), Settings::default());
    let own = SettingsFile::of(home).read(&mut faults);
    let as_usual = |own: Settings| Settings {
        window_size: usual.window_size,
        hints_done: usual.hints_done.clone(),
        ..own
    };
    own.is_ok_and(|own| as_usual(own) == usual) && faults.is_empty()
}

fn stem(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}

fn merge_file(home: &Home, Packed { name, clash, text }: &Packed) -> io::Result<Outcome> {
    let path = place(home, name, *clash)?;
    // The zip is still there if the power fails, and syncing thousands would take minutes.
    let add = |path: &Path, text: &str| STORAGE.add(path, text, Durability::Cached);
    if !STORAGE.is_taken(&path) {
        return add(&path, text).map(|_| Outcome::Added);
    }
    let own = files::read_text(&path, u64::MAX)?;
    match clash {
        _ if own == *text => Ok(Outcome::WasThere),
        Clash::Run => match run::has_come_further(text, &own) {
            Some(true) => {
                STORAGE.add(&path.with_extension("earlier.json"), &own, Durability::Synced)?;
                STORAGE.replace(&path, text).map(|()| Outcome::Told(FURTHER.into()))
            }
            Some(false) => Ok(Outcome::LeftOut),
            None => Slot::within(&home.data().unwrap_or_default())
                .add_spare(text)
                .map(|()| Outcome::Told(SPARE.into())),
        },
        Clash::Settings if has_usual_settings(home) => {
            STORAGE.replace(&path, text).map(|()| Outcome::Added)
        }
        Clash::Yields | Clash::Settings => Ok(Outcome::LeftOut),
        Clash::Progress => {
            let Some(theirs) = progress::parse(text) else { return Ok(Outcome::LeftOut) };
            let notice = progress::add(&home.data().unwrap_or_default(), &theirs)?;
            let is_new = files::read_text(&path, u64::MAX)? != own;
            Ok(notice
                .map_or(if is_new { Outcome::Added } else { Outcome::WasThere }, Outcome::Told))
        }
        Clash::Lines => {
            let known: HashSet<&str> = own.lines().collect();
            let lacking: Vec<&str> = text.lines().filter(|line| !known.contains(line)).collect();
            if lacking.is_empty() {
                return Ok(Outcome::WasThere);
            }
            files::append_line(&path, &lacking.join("\n")).map(|()| Outcome::Added)
        }
        Clash::Numbered => add(&path, text).map(|_| Outcome::Renamed),
        Clash::Draft => {
            let (Some(source), Some(data)) = (document::draft_in(text), home.data()) else {
                return Ok(Outcome::WasThere);
            };
            add(&robots::folder(&data).join("From the backup.rhai"), &source)
                .map(|_| Outcome::Renamed)
        }
    }
}
