//! What one submission's files come to: its robots, or why it has none.

use std::{
    io,
    path::{MAIN_SEPARATOR_STR, Path, PathBuf},
    sync::Arc,
};

use super::{
    intake::{Content, Found},
    names,
    people::Absence,
};
use crate::{
    brains::Robot,
    platform::{self, Durability, IN_BROWSER, STORAGE},
    scripting::{Fault, Script, one_line},
    store::{
        files,
        programs::{self, LARGEST_PROGRAM, Language, Terms},
    },
};

pub struct Entry {
    pub file: String,
    /// The name that it gives itself.
    pub declared: Option<String>,
    pub robot: Result<Robot, Absence>,
}

pub fn declared(script: &Script) -> Option<String> {
    let own = script.program().and_then(|program| program.name.as_deref());
    own.or_else(|| names::declared(&script.source)).map(str::to_owned)
}

/// Never empty. `files` are within `top`. Programs are started only on these `terms`.
pub fn of(top: &Path, files: &[Found], terms: Option<&Terms>) -> Vec<Entry> {
    // A doubtful file that does not work may be only notes, and counts if there is nothing else.
    let (mut sure, mut doubtful, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for found in files {
        let file = path_of(top, found).to_string_lossy().into_owned();
        let script = match &found.content {
            Content::Script(Ok(source)) | Content::Text(source) => {
                Script::compile(&file, source).map_err(Absence::Broken)
            }
            Content::Script(Err(cause)) => Err(Absence::Broken(Fault::new(None, cause))),
            Content::Closed(cause) => Err(Absence::Unopened(cause.clone())),
            Content::Program { is_robot: true, .. } => match terms.filter(|_| !IN_BROWSER) {
                Some(terms) => start(top, found, files, terms).map_err(Absence::Broken),
                None => Err(Absence::Unasked(own_name(found))),
            },
            Content::Program { .. } | Content::Other => {
                others.push(found);
                continue;
            }
            Content::Folder => continue,
        };
        let commented = || found.content.source().and_then(names::declared).map(str::to_owned);
        let declared = script.as_deref().ok().and_then(declared).or_else(commented);
        let is_doubtful =
            script.is_err() && matches!(found.content, Content::Text(_) | Content::Program { .. });
        let list = if is_doubtful { &mut doubtful } else { &mut sure };
        list.push(Entry { file, declared, robot: script.map(Robot::of_script) });
    }
    [sure, doubtful].into_iter().find(|entries| !entries.is_empty()).unwrap_or_else(|| {
        let file = path_of(top, others.first().copied().unwrap_or(&files[0]))
            .to_string_lossy()
            .into_owned();
        let held = others.into_iter().map(own_name).collect();
        vec![Entry { file, declared: None, robot: Err(Absence::NoScript(held)) }]
    })
}

fn path_of(top: &Path, found: &Found) -> PathBuf {
    top.join(found.steps.join(MAIN_SEPARATOR_STR))
}

/// Without what Moodle or Canvas has added.
fn own_name(found: &Found) -> String {
    let name = found.steps.last().map_or("", String::as_str);
    one_line(&names::sender(name).map_or_else(|| name.to_owned(), |(_, rest)| rest), 60)
}

fn start(top: &Path, robot: &Found, files: &[Found], terms: &Terms) -> Result<Arc<Script>, Fault> {
    let path = path_of(top, robot);
    let is_zipped = files::is_zip(top) || robot.steps.iter().any(files::is_zip);
    let bytes = || files::read_bytes(&path, LARGEST_PROGRAM).unwrap_or_default();
    let is_readable = || Language::of(&path).is_some_and(|language| language.can_read(&bytes()));
    let place = if is_zipped || !is_readable() { unpack(robot, files) } else { Ok(path.clone()) };
    let place = place.map_err(|error| {
        Fault::new(None, format!("it cannot be unpacked: {}", files::cause(&error)))
    })?;
    programs::open(&place, &path.to_string_lossy(), terms).map_err(|broken| broken.fault)
}

/// Into a scratch folder, as UTF-8, with the source files beside it. Returns where it is.
fn unpack(robot: &Found, files: &[Found]) -> io::Result<PathBuf> {
    let (folder, beside) = (platform::scratch_folder()?, &robot.steps[..robot.steps.len() - 1]);
    // On Windows, a name such as `C:x.py` would lead out of the folder.
    let place = |found: &Found| folder.join(found.steps[beside.len()].replace(':', "_"));
    for found in files.iter().filter(|found| found.steps[..found.steps.len() - 1] == *beside) {
        if let Content::Program { text, .. } = &found.content {
            STORAGE.add(&place(found), text, Durability::Cached)?;
        }
    }
    Ok(place(robot))
}
