//! The house rules form, which shows the exact chance to win as it is edited.

mod fields;
mod study;

use std::sync::{Arc, LazyLock};

use bevy::prelude::{Local, MessageWriter, ResMut};
use bevy_egui::egui::{Key, vec2};
use egui_phosphor::fill as icon;
use study::Study;

use super::{
    dialog::{self, Dialog},
    theme,
    widgets::{Button, Finish, cut_left, cut_right, cut_top},
};
use crate::{
    content,
    rules::duel::Duel,
    shell::{Browse, Job, Notices, Overlay, Save, Saves, Session, Transition, Work},
    store::house_rules,
};

static EXAMPLE: LazyLock<Duel> = LazyLock::new(house_rules::example);

#[derive(Default)]
pub struct Form {
    study: Option<Study>,
    /// Reading a file solves its duel, to see that it ends.
    loading: Option<Job<Option<Result<Duel, String>>>>,
}

pub fn show(
    mut dialog: Dialog,
    mut form: Local<Form>,
    mut session: ResMut<Session>,
    mut transition: ResMut<Transition>,
    mut notices: ResMut<Notices>,
    mut saves: ResMut<Saves>,
    mut browse: MessageWriter<Browse>,
) {
    if !dialog.is_open(Overlay::HouseRules) {
        form.study.take_if(|study| study.is_solving());
        return;
    }
    if session.draft.is_none() {
        session.draft = form.load(&mut notices);
    }
    dialog.show(Overlay::HouseRules, vec2(800.0, 570.0), |ui, mut rect, _| {
        let (closed, mut room) = dialog::heading(ui, &mut rect, "House rules");
        // Esc in a number only ends the typing.
        let closed = closed & !fields::take_typing(ui);
        let Some(duel) = &mut session.draft else { return closed };
        dialog::show_open_button(
            ui,
            cut_right(&mut room, 122.0, 8.0),
            Browse::HouseRules,
            &mut browse,
        );
        room.min.x = room.max.x - 268.0;
        for (name, preset) in [("Classic", &*content::classic_duel()), ("Example", &*EXAMPLE)] {
            let button = if duel == preset {
                Button::new(name).icon(icon::CHECK_CIRCLE).finish(Finish::PARCHMENT)
            } else {
                Button::new(name)
            };
            if button.show(ui, cut_left(&mut room, 130.0, 8.0)) {
                duel.clone_from(preset);
            }
        }
        let height = rect.height() - 92.0;
        fields::show(ui, cut_top(&mut rect, height, 10.0), duel);

        let (play, keep) =
            (cut_right(&mut rect, 176.0, 8.0), cut_right(&mut rect, 76.0, theme::GAP));
        let study = form.study.get_or_insert_with(|| Study::of(duel));
        study.follow(duel);
        study.show(ui, rect);
        let (playable, duel) = (study.approves(duel), duel.clone());
        let saved = Button::stacked(icon::FLOPPY_DISK, "Save as your house rules", "Save")
            .enabled(playable)
            .show(ui, keep);
        let battle =
            Button::new("Battle").named("Battle by these rules").icon(icon::SWORD).key(Key::Y);
        if battle.finish(Finish::GOLD).enabled(playable).show(ui, play) {
            session.fight_duel(Arc::new(duel), &mut transition);
        } else if saved {
            saves.now(save(duel).off_the_frame());
        }
        closed
    });
}

impl Form {
    /// The saved rules, or failing those the classic ones. `None` while they are being read.
    fn load(&mut self, notices: &mut Notices) -> Option<Duel> {
        let read = || {
            Some(
                house_rules::read(&house_rules::usual_path().filter(|path| path.exists())?)
                    .map_err(|refusal| refusal.to_string()),
            )
        };
        let saved = self.loading.get_or_insert_with(|| Job::start(read)).result()?.clone();
        let saved = saved.and_then(|saved| saved.map_err(|refusal| notices.give(refusal)).ok());
        Some(saved.unwrap_or_else(|| Duel::clone(&content::classic_duel())))
    }
}

fn save(duel: Duel) -> Save {
    Save::new(Work::HouseRules, house_rules::usual_path(), move |path| {
        Ok(Some(match house_rules::save(path, &duel)? {
            None => format!("Saved as {}.", path.display()),
            Some(aside) => {
                format!("Saved. The file that could not be read is kept as {}.", aside.display())
            }
        }))
    })
}
