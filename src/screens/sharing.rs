//! The dialog that passes something on, as a link or as a file.

use std::path::PathBuf;

use bevy::prelude::{App, Command, MessageWriter, ResMut, Resource, World};
use serde::{Deserialize, Serialize};

use super::Browse;
use crate::{
    app::{Notices, Overlay, Overlays, OwnWindow, Saves},
    platform::{self, FileDialog, IN_BROWSER, Job, Progress, Request},
    replay::Recording,
    store::{
        self, Home, backup,
        links::{self, Linked},
    },
    widgets::prelude::*,
};

const SHARE: Overlay = Overlay("Share");

/// As a command, it opens the dialog.
#[derive(Clone, Serialize, Deserialize)]
pub enum Share {
    Replay(Recording),
    Robot { name: String, source: String },
    Everything,
}

/// Made while the dialog opens, since a browser lets a page copy or save only right after a press.
#[derive(Serialize, Deserialize)]
struct Wrap(Share, Home);

#[derive(Serialize, Deserialize)]
struct Parcel {
    fragment: Option<String>,
    /// Its name and its bytes, or why there is none.
    file: Result<(String, Vec<u8>), String>,
}

impl Request for Wrap {
    type Answer = Parcel;

    fn run(self, _: &Progress) -> Parcel {
        let (file, text, linked) = match self.0 {
            Share::Replay(replay) => {
                (format!("{}-replay.json", replay.game()), replay.to_json(), Linked::Replay(replay))
            }
            Share::Robot { name, source } => {
                (format!("{name}.rhai"), source.clone(), Linked::Robot { name, source })
            }
            Share::Everything => {
                let file = backup::pack(&self.1).map(|zip| (backup::NAME.to_owned(), zip));
                return Parcel { fragment: None, file: file.map_err(|error| store::cause(&error)) };
            }
        };
        Parcel { fragment: links::write(&linked), file: Ok((file, text.into())) }
    }

    fn reads(&self) -> Vec<PathBuf> {
        self.1.data().filter(|_| matches!(self.0, Share::Everything)).into_iter().collect()
    }
}

#[derive(Resource)]
struct Sharing {
    what: Share,
    parcel: Job<Wrap>,
    saving: Option<FileDialog>,
    /// What the last press did.
    done: String,
}

impl Command for Share {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.resource_mut::<Saves>().flush();
        let parcel = Job::start(Wrap(self.clone(), world.resource::<Home>().clone()));
        world.insert_resource(Sharing { what: self, parcel, saving: None, done: String::new() });
        world.resource_mut::<Overlays>().push(SHARE);
    }
}

pub fn plugin(app: &mut App) {
    add_dialog(app, show);
}

/// Its title, and what it says.
fn describe(what: &Share) -> (&'static str, &'static str) {
    match what {
        Share::Robot { .. } => {
            ("Share this robot", "Whoever opens it gets a copy of the code as it is now.")
        }
        Share::Replay(_) => ("Share this battle", "Whoever opens it can watch it, roll for roll."),
        Share::Everything => (
            "Backup",
            "One zip holds your run, robots, lessons, replays, records and settings. Keep it safe, or open it in the game on another computer or in another browser. Opening one overwrites nothing.",
        ),
    }
}

fn show(
    mut dialog: Dialog,
    sharing: Option<ResMut<Sharing>>,
    window: OwnWindow,
    mut notices: ResMut<Notices>,
    mut browse: MessageWriter<Browse>,
) {
    let Some(mut sharing) = sharing else { return };
    let Sharing { what, parcel, saving, done } = &mut *sharing;
    match saving.take_if(|saving| saving.choice().is_some()).and_then(|saving| saving.choice()) {
        Some(Ok(Some(path))) => *done = format!("Saved as {}.", path.display()),
        Some(Ok(None)) if IN_BROWSER => *done = "It is among your downloads.".into(),
        Some(Err(notice)) => notices.give(notice),
        _ => {}
    }
    dialog.show(SHARE, vec2(560.0, f32::INFINITY), |ui, _| {
        ui.spacing_mut().item_spacing.y = GAP;
        let ((title, about), parcel) = (describe(what), parcel.answer());
        let (closed, context) =
            (dialog_heading(ui, title, |row| _ = row.grow(1.0)), ui.ctx().clone());
        Text::plain(about, Size::Body).quiet().centred().show(ui);
        let link = parcel.and_then(|parcel| links::on_the_site(parcel.fragment.as_ref()?));
        let file = parcel.and_then(|parcel| parcel.file.as_ref().ok());
        let has_link = !matches!(what, Share::Everything) && platform::site().is_some();
        row(ui, |row| {
            let copy = Button::new("Copy a link").icon(icon::LINK).large().finish(Finish::GOLD);
            if has_link && copy.enabled(link.is_some()).show(&mut row.grow(1.0)) {
                *done = "Copied. All of it is in the link, and no server keeps it.".into();
                context.copy_text(link.clone().unwrap_or_default());
            }
            let label = if IN_BROWSER { "Download" } else { "Save as a file" };
            let save = Button::new(label).icon(icon::DOWNLOAD_SIMPLE).large().finish(Finish::TEAL);
            let save = save.enabled(file.is_some() && saving.is_none());
            if let (true, Some((name, bytes))) = (save.show(&mut row.grow(1.0)), file) {
                *saving = Some(window.with(|parent| FileDialog::save(name, bytes.clone(), parent)));
            }
            let open = Button::new("Open a backup").icon(icon::FOLDER_OPEN).large();
            if matches!(what, Share::Everything) && open.show(&mut row.grow(1.0)) {
                browse.write(Browse::Backups);
            }
        });
        let remark = match parcel.map(|parcel| &parcel.file) {
            _ if !done.is_empty() => done.clone(),
            Some(Err(cause)) => format!("No backup can be made: {cause}."),
            Some(_) if has_link && link.is_none() => "It is too large for a link.".to_owned(),
            _ => String::new(),
        };
        Text::label(remark).gold().centred().announced().show(ui);
        closed
    });
}
