//! The house rules form, which shows the exact chance to win as it is edited.

mod fields;
mod study;

use std::{path::PathBuf, sync::LazyLock};

use self::study::Study;
use bevy::prelude::{App, Local, MessageReader, MessageWriter, Res, ResMut, Update};
use serde::{Deserialize, Serialize};

use super::rules::{DUEL, DuelRules};
use crate::{
    app::{Notices, Overlay, Overlays, Save, Saves, Screen, SlowSave, Transition},
    content,
    platform::{Job, Progress, Request},
    rules::duel::Duel,
    screens::{Browse, MenuEntry, MenuRow, OnPress, Opened, open_button},
    store::{Home, house_rules},
    widgets::prelude::*,
};

const HOUSE_RULES: Overlay = Overlay("House rules");

static EXAMPLE: LazyLock<Duel> = LazyLock::new(house_rules::example);

/// Reading a file solves its duel, to see that it ends.
#[derive(Serialize, Deserialize)]
struct LoadRules(Home);

impl Request for LoadRules {
    type Answer = Option<Result<Duel, house_rules::Refusal>>;

    fn run(self, _: &Progress) -> Self::Answer {
        house_rules::load(&self.0)
    }

    fn reads(&self) -> Vec<PathBuf> {
        house_rules::path(&self.0).into_iter().collect()
    }
}

pub fn plugin(app: &mut App) {
    let entry = MenuEntry::new("House rules", icon::SLIDERS, OnPress::Open(HOUSE_RULES));
    entry.add(app, MenuRow::More, 2);
    add_dialog(app.add_systems(Update, (take_opened_file, load)), show);
}

fn take_opened_file(
    mut files: MessageReader<Opened>,
    mut rules: ResMut<DuelRules>,
    mut transition: ResMut<Transition>,
) {
    if let Some(Opened::HouseRules(opened)) = files.read().last()
        && !opened.is_only_for_the_arena()
    {
        rules.draft = Some(Duel::clone(&opened.duel));
        transition.go_to((Screen::TITLE, Some(HOUSE_RULES)));
    }
}

/// An empty form gets the saved rules, or failing those the classic ones.
fn load(
    (overlays, home): (Res<Overlays>, Res<Home>),
    mut rules: ResMut<DuelRules>,
    mut notices: ResMut<Notices>,
    mut loading: Local<Option<Job<LoadRules>>>,
) {
    if rules.draft.is_none()
        && overlays.contains(&HOUSE_RULES)
        && let Some(saved) =
            loading.get_or_insert_with(|| Job::start(LoadRules(home.clone()))).answer()
    {
        let saved = saved.as_ref().and_then(|saved| {
            saved.as_ref().map_err(|refusal| notices.give(refusal.to_string())).ok()
        });
        rules.draft = Some(saved.unwrap_or(&content::classic_duel()).clone());
    }
}

fn show(
    mut dialog: Dialog,
    mut study: Local<Option<Study>>,
    mut rules: ResMut<DuelRules>,
    mut transition: ResMut<Transition>,
    (home, mut saves): (Res<Home>, ResMut<Saves>),
    mut browse: MessageWriter<Browse>,
) {
    let DuelRules { draft: Some(duel), current, .. } = &mut *rules else { return };
    study.take_if(|study| study.is_solving() && !dialog.is_open(HOUSE_RULES));
    dialog.show(HOUSE_RULES, vec2(820.0, 625.0), |ui, _| {
        let closed = dialog_heading(ui, "House rules", |row| {
            for (name, preset) in [("Classic", &*content::classic_duel()), ("Example", &*EXAMPLE)] {
                let tab = Button::new(name).toggled(duel == preset, Finish::PARCHMENT);
                if tab.show(&mut row.grow(1.0)) {
                    duel.clone_from(preset);
                }
            }
            open_button(&mut row.fit(), Browse::HouseRules, &mut browse);
        });
        // Esc in a number only ends the typing.
        let closed = closed & !fields::take_typing(ui);
        column(ui, |column| {
            scrolling(&mut column.grow(1.0), "fields", |ui| fields::show(ui, duel));
            let study = study.get_or_insert_with(|| Study::of(duel));
            study.follow(duel);
            row(&mut column.fit(), |row| {
                study.show(&mut row.grow(1.0));
                let save = Button::stacked(icon::FLOPPY_DISK, "Save as your house rules", "Save");
                if save.enabled(study.approves(duel)).show(&mut row.fixed(70.0)) {
                    saves.now(Save::slow(&home, SlowSave::HouseRules(duel.clone().into())));
                }
                let battle = Button::new("Battle").named("Battle by these rules").icon(icon::SWORD);
                let battle = battle.key(Key::Y).large().finish(Finish::GOLD);
                if battle.enabled(study.approves(duel)).show(&mut row.fit()) {
                    *current = duel.clone().into();
                    transition.go(DUEL);
                }
            });
        });
        closed
    });
}
