//! The history's two tabs.

use std::path::PathBuf;

use bevy::prelude::{Local, MessageWriter, Res, ResMut};
use serde::{Deserialize, Serialize};

use super::{dice, list::List, standings};
use crate::{
    platform::{Job, Progress, Request},
    screens::{Browse, Viewing, Watch, open_button, viewing::HISTORY},
    store::{
        Home,
        records::{self, Records},
    },
    widgets::prelude::*,
};

#[derive(Serialize, Deserialize)]
struct ReadRecords(Home);

impl Request for ReadRecords {
    type Answer = Result<Records, String>;

    fn run(self, _: &Progress) -> Self::Answer {
        records::load(&self.0)
    }

    fn reads(&self) -> Vec<PathBuf> {
        records::path(&self.0).into_iter().collect()
    }
}

/// The tab, the page and the die are remembered. The files are read afresh at each opening.
#[derive(Default)]
pub struct History {
    on_records: bool,
    list: List,
    die: Option<u32>,
    records: Option<Job<ReadRecords>>,
}

pub fn show(
    mut dialog: Dialog,
    home: Res<Home>,
    mut history: Local<History>,
    mut viewing: ResMut<Viewing>,
    mut watch: MessageWriter<Watch>,
    mut browse: MessageWriter<Browse>,
) {
    if !dialog.is_open(HISTORY) {
        history.list.forget();
        return history.records = None;
    }
    dialog.show(HISTORY, vec2(940.0, 640.0), |ui, _| {
        let closed = dialog_heading(ui, "History", |row| {
            let replays = (false, Button::new("Replays").icon(icon::FILM_STRIP));
            let records = (true, Button::new("Records").icon(icon::TROPHY));
            tabs(row, &mut history.on_records, Finish::GOLD, [replays, records]);
            row.grow(0.3);
            let projector = Button::icon_only(icon::MONITOR, "Show replays on a projector");
            let projector = projector.toggled(viewing.on_projector, Finish::GOLD);
            viewing.on_projector ^= projector.show(&mut row.fit());
            open_button(&mut row.fit(), Browse::Replays, &mut browse);
        });
        ui.set_min_height(ui.available_height());
        if history.on_records {
            history.show_records(ui, &home);
        } else {
            watch.write_batch(history.list.show(ui, &home).map(Watch::new));
        }
        if closed {
            (history.list, history.on_records) = Default::default();
        }
        closed
    });
}

impl History {
    fn show_records(&mut self, ui: &mut Ui, home: &Home) {
        match self.records.get_or_insert_with(|| Job::start(ReadRecords(home.clone()))).answer() {
            None => {}
            Some(Err(cause)) => nothing_here(ui, cause),
            Some(Ok(records)) => scrolling(ui, "records", |ui| {
                standings::show(ui, records);
                dice::show(ui, records, &mut self.die);
            }),
        }
    }
}
