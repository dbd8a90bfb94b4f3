//! The scripts in `robots/`, read off the frame whenever they may have changed.

use std::sync::Arc;

use bevy::{prelude::*, window::WindowFocused};

use super::{Job, Screen, Session};
use crate::{
    scripting::Script,
    store::{
        self,
        document::{Subject, list_drafts},
        robots::{self, Broken},
    },
};

#[derive(Clone, Default)]
struct Contents {
    files: Vec<(String, Result<Arc<Script>, Broken>)>,
    drafts: Vec<Subject>,
}

#[derive(Resource, Default)]
pub struct Library {
    contents: Contents,
    reading: Option<Job<Contents>>,
    is_stale: bool,
}

impl Library {
    pub fn refresh(&mut self) {
        self.is_stale = true;
    }

    /// Each by its path within `robots/`.
    pub fn files(&self) -> &[(String, Result<Arc<Script>, Broken>)] {
        &self.contents.files
    }

    /// Those that work.
    pub fn scripts(&self) -> impl Iterator<Item = &Arc<Script>> + Clone {
        self.files().iter().filter_map(|(_, script)| script.as_ref().ok())
    }

    /// The files that have unsaved changes, which need not exist yet.
    pub fn drafts(&self) -> impl Iterator<Item = &String> {
        self.contents.drafts.iter().filter_map(|subject| match subject {
            Subject::Robot(file) => Some(file),
            Subject::Lesson(_) => None,
        })
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Library>().add_systems(Update, read);
}

fn read(
    screen: Res<State<Screen>>,
    mut focus: MessageReader<WindowFocused>,
    mut library: ResMut<Library>,
    mut session: ResMut<Session>,
) {
    // Coming back to the window may mean coming back from another editor.
    library.is_stale |= screen.is_changed() | focus.read().any(|change| change.focused);
    if let Some(contents) = library.reading.as_ref().and_then(Job::result).cloned() {
        (library.contents, library.reading) = (contents, None);
        session.update_scripts(&library);
    }
    // The campaign has no use for them.
    let is_wanted = !matches!(**screen, Screen::Fight | Screen::Journey);
    if is_wanted && library.reading.is_none() && std::mem::take(&mut library.is_stale) {
        library.reading = store::data_folder().map(|home| {
            Job::start(move || {
                let folder = robots::folder(&home);
                let files = robots::list(&folder).unwrap_or_default().into_iter();
                let open = |file: std::path::PathBuf| {
                    (file.to_string_lossy().into_owned(), robots::open(&folder.join(&file), &file))
                };
                Contents { files: files.map(open).collect(), drafts: list_drafts(&home) }
            })
        });
    }
}
