//! The scripts in `robots/`, read off the frame whenever they may have changed, and the
//! programs that may run.

use std::{path::PathBuf, sync::Arc};

use bevy::{prelude::*, window::WindowFocused};
use serde::{Deserialize, Serialize};

use super::{Screen, programs::Programs};
use crate::{
    platform::{Job, JobSlot, Progress, Request},
    scripting::Script,
    store::{
        Home,
        document::{Subject, drafts_folder, list_drafts},
        programs,
        robots::{self, Broken},
    },
};

#[derive(Default, Serialize, Deserialize)]
struct Contents {
    files: Vec<(String, Result<Arc<Script>, Broken>)>,
    drafts: Vec<Subject>,
    program_files: Vec<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct ReadScripts(Home);

impl Request for ReadScripts {
    type Answer = Contents;

    fn run(self, _: &Progress) -> Contents {
        let Some(home) = self.0.data() else { return Contents::default() };
        let program_files = programs::list(&home);
        Contents { files: robots::open_all(&home), program_files, drafts: list_drafts(&home) }
    }

    fn reads(&self) -> Vec<PathBuf> {
        self.0.data().iter().flat_map(|home| [robots::folder(home), drafts_folder(home)]).collect()
    }
}

#[derive(Resource, Default)]
pub struct Library {
    contents: Contents,
    reading: Option<Job<ReadScripts>>,
    is_stale: bool,
    pub programs: Programs,
}

impl Library {
    pub fn refresh(&mut self) {
        self.is_stale = true;
    }

    /// Each by its path within `robots/`.
    pub fn files(&self) -> &[(String, Result<Arc<Script>, Broken>)] {
        &self.contents.files
    }

    /// The Python and Java files in `robots/`, by their paths within it. None has been started.
    pub fn program_files(&self) -> &[PathBuf] {
        &self.contents.program_files
    }

    /// Those that work, and after them the programs that do.
    pub fn scripts(&self) -> impl Iterator<Item = &Arc<Script>> + Clone {
        self.files()
            .iter()
            .filter_map(|(_, script)| script.as_ref().ok())
            .chain(self.programs.scripts())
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
    home: Res<Home>,
    screen: Res<State<Screen>>,
    mut focus: MessageReader<WindowFocused>,
    mut library: ResMut<Library>,
) {
    // Coming back to the window may mean coming back from another editor.
    library.is_stale |= focus.read().any(|change| change.focused)
        || (screen.is_changed() && **screen == Screen::TITLE);
    if let Some(contents) = library.reading.take_answer() {
        library.contents = contents;
    }
    if library.reading.is_none() && std::mem::take(&mut library.is_stale) {
        library.reading = Some(Job::start(ReadScripts(home.clone())));
        library.programs.follow_files();
    }
    library.programs.take_answers();
}
