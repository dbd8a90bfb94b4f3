//! Past battles: the list of replays, and the records.

mod dice;
mod list;
mod listing;
mod standings;

use bevy::prelude::{Local, MessageWriter, ResMut};
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use egui_phosphor::fill as icon;
use list::List;

use super::{
    dialog::{self, Dialog},
    theme,
    widgets::{Button, Finish, Lettering, cut_left, cut_right, cut_top},
};
use crate::{
    shell::{Browse, Job, Overlay, Session, Transition, palette},
    store::{
        self,
        records::{self, Records},
    },
};

/// The tab, the page and the die are remembered. The files are read afresh at each opening.
#[derive(Default)]
pub struct History {
    on_records: bool,
    list: List,
    die: Option<u32>,
    records: Option<Job<Result<Records, String>>>,
}

pub fn show(
    mut dialog: Dialog,
    mut history: Local<History>,
    mut session: ResMut<Session>,
    mut transition: ResMut<Transition>,
    mut browse: MessageWriter<Browse>,
) {
    if !dialog.is_open(Overlay::History) {
        history.list.forget();
        return history.records = None;
    }
    dialog.show(Overlay::History, vec2(940.0, 620.0), |ui, mut rect, _| {
        let (closed, mut tabs) = dialog::heading(ui, &mut rect, "History");
        for (on_records, name, icon) in
            [(false, "Replays", icon::FILM_STRIP), (true, "Records", icon::TROPHY)]
        {
            let tab = if history.on_records == on_records {
                Button::new(name).icon(icon).finish(Finish::GOLD)
            } else {
                Button::new(name)
            };
            if tab.show(ui, cut_left(&mut tabs, 170.0, 8.0)) {
                history.on_records = on_records;
            }
        }
        dialog::show_open_button(
            ui,
            cut_right(&mut tabs, 122.0, 0.0),
            Browse::Replays,
            &mut browse,
        );
        if history.on_records {
            history.show_records(ui, rect);
        } else if let Some(replay) = history.list.show(ui, rect) {
            session.view(&replay, &mut transition);
        }
        if closed {
            (history.list, history.on_records) = Default::default();
        }
        closed
    });
}

impl History {
    fn show_records(&mut self, ui: &Ui, mut rect: Rect) {
        let read = || match records::usual_path() {
            Some(path) => records::read(&path).map_err(|error| {
                format!("{} cannot be read: {}.", path.display(), store::cause(&error))
            }),
            None => Ok(Records::default()),
        };
        match self.records.get_or_insert_with(|| Job::start(read)).result() {
            None => {}
            Some(Err(cause)) => paint_remark(ui, rect, cause),
            Some(Ok(records)) => {
                standings::show(ui, cut_top(&mut rect, 244.0, theme::GAP), records);
                dice::show(ui, rect, records, &mut self.die);
            }
        }
    }
}

/// In place of what there is not to show.
fn paint_remark(ui: &Ui, rect: Rect, remark: &str) {
    Lettering::wrapped(
        ui.painter(),
        remark,
        theme::bold(18.0),
        palette::MIST,
        rect.width().min(560.0),
    )
    .paint(ui.painter(), rect.center(), Align2::CENTER_CENTER);
}
