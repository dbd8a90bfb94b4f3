//! Saving a tournament's results, as a table or as a report.

use std::sync::Arc;

use bevy::prelude::{Res, ResMut, Resource};

use super::jobs::{WriteReport, Written};
use crate::{
    analysis::tournament::Tournament,
    app::{Overlay, Overlays},
    platform::{self, FileDialog, Job, JobSlot},
    store::{
        self, Home,
        contest::Contest,
        standings::{self, Style},
    },
    widgets::prelude::*,
};

pub const EXPORT: Overlay = Overlay("Export");

#[derive(Resource, Default)]
pub struct Export {
    contest: Option<Arc<Contest>>,
    writing: Option<Job<WriteReport>>,
    /// What the last press did.
    done: String,
}

impl Export {
    pub fn open(&mut self, contest: &Arc<Contest>, overlays: &mut Overlays) {
        *self = Self { contest: Some(Arc::clone(contest)), ..Self::default() };
        overlays.push(EXPORT);
    }
}

fn stem(Tournament { rules, battles, first, .. }: &Tournament) -> String {
    format!("{:?}-seed-{first}-battles-{battles}", rules.ruleset).to_lowercase()
}

pub fn show(mut dialog: Dialog, mut export: ResMut<Export>, home: Res<Home>) {
    let Export { contest: Some(contest), writing, done } = &mut *export else { return };
    writing.take_if(|_| !dialog.is_open(EXPORT));
    let stem = stem(&contest.tournament);
    match writing.take_answer() {
        Some(Ok(Written::Folder(folder))) => {
            *done = format!("Saved. Open {} in a browser.", folder.join("index.html").display())
        }
        Some(Ok(Written::Zip(bytes))) => {
            FileDialog::save(&format!("{stem}-report.zip"), bytes, None);
            *done = "It is among your downloads. Unpack it, and open index.html.".into();
        }
        Some(Err(cause)) => *done = cause,
        None => {}
    }
    dialog.show(EXPORT, vec2(640.0, f32::INFINITY), |ui, _| {
        ui.spacing_mut().item_spacing.y = theme::unless_low(ui, GAP, SMALL_GAP);
        let closed = dialog_heading(ui, "Export", |row| _ = row.grow(1.0));
        let either = |ui: &mut Ui, icon: &'static str, labels: [&'static str; 2], enabled: bool| {
            let button = |label: &'static str| Button::new(label).icon(icon).enabled(enabled);
            let pressed = row(ui, |row| labels.map(|label| button(label).show(&mut row.grow(1.0))));
            pressed.iter().position(|&is_pressed| is_pressed)
        };
        subheading(ui, "The table", "for a spreadsheet");
        if let Some(chosen) =
            either(ui, icon::DOWNLOAD_SIMPLE, ["CSV with commas", "CSV with semicolons"], true)
        {
            *done = match standings::keep(
                &home,
                &stem,
                contest,
                [Style::Commas, Style::Semicolons][chosen],
            ) {
                Ok(place) => format!("Saved as {}.", platform::download(&place)),
                Err(error) => format!("The table can't be saved: {}.", store::cause(&error)),
            };
        }
        subheading(ui, "The report", "a website, with feedback and no code");
        let labels = ["Report with names", "Report with aliases"];
        if let Some(chosen) = either(ui, icon::BOOK_OPEN, labels, writing.is_none()) {
            let (contest, has_aliases) = (Arc::clone(contest), chosen == 1);
            let name = format!("{stem}-{}", ["report", "aliases"][chosen]);
            match standings::folder(&home).map(|folder| folder.join(name)) {
                Ok(folder) => {
                    *writing = Some(Job::start(WriteReport { contest, has_aliases, folder }))
                }
                Err(error) => {
                    *done = format!("The report can't be saved: {}.", store::cause(&error))
                }
            }
        }
        let words = match writing {
            Some(job) => format!("Writing page {} of {}…", job.progress(), contest.rows().len()),
            None if done.is_empty() => "The table says whose each alias is.".to_owned(),
            None => done.clone(),
        };
        Text::label(words).gold().centred().announced().show(ui);
        closed
    });
}
