//! The house rules form, which shows the exact chance to win as it is edited.

mod fields;

use std::sync::{Arc, LazyLock};

use bevy::prelude::{Local, ResMut};
use bevy_egui::egui::{Align2, Key, Rect, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{
    dialog::{self, Dialog},
    theme,
    widgets::{Button, Finish, Lettering, cut_left, cut_right, cut_top, tooltip},
};
use crate::{
    content::{self, chance_to_win},
    odds::{self, Policy, Solver, Unplayable},
    rules::duel::Duel,
    shell::{Job, Notices, Overlay, Session, Transition, palette},
    store::{self, house_rules},
};

static EXAMPLE: LazyLock<Duel> = LazyLock::new(house_rules::example);

/// What is known of one set of rules. Whether they can be played comes far sooner than their odds.
struct Study {
    duel: Duel,
    playable: Job<Result<(), Unplayable>>,
    /// With perfect play, and always the sword.
    chances: Option<Job<[f64; 2]>>,
}

#[derive(Default)]
pub struct Form {
    study: Option<Study>,
    edited: bool,
}

pub fn show(
    mut dialog: Dialog,
    mut form: Local<Form>,
    mut session: ResMut<Session>,
    mut transition: ResMut<Transition>,
    mut notices: ResMut<Notices>,
) {
    if !dialog.is_open(Overlay::HouseRules) {
        return *form = Form::default();
    }
    dialog.show(Overlay::HouseRules, vec2(800.0, 570.0), |ui, mut rect, _| {
        let duel = session.draft.get_or_insert_with(|| load(&mut notices));
        let before = duel.clone();
        let (closed, mut room) = dialog::heading(ui, &mut rect, "House rules");
        let presets = [("Classic", &*content::classic_duel()), ("Example", &*EXAMPLE)]
            .map(|(name, preset)| (name, preset.clone()));
        room.min.x = room.max.x - 268.0;
        for (name, preset) in presets {
            let button = if *duel == preset {
                Button::new(name).icon(icon::CHECK_CIRCLE).finish(Finish::PARCHMENT)
            } else {
                Button::new(name)
            };
            if button.show(ui, cut_left(&mut room, 130.0, 8.0)) {
                *duel = preset;
            }
        }
        let height = rect.height() - 92.0;
        fields::show(ui, cut_top(&mut rect, height, 10.0), duel);
        form.edited |= *duel != before;

        let play = cut_right(&mut rect, 190.0, theme::GAP);
        let playable = form.study(duel).show(ui, rect);
        let played = Button::new("Battle")
            .named("Battle by these rules")
            .icon(icon::SWORD)
            .key(Key::Y)
            .finish(Finish::GOLD)
            .enabled(playable)
            .show(ui, play);
        if (played || closed) && form.edited && duel.check().is_ok() {
            save(duel, &mut notices);
        }
        if played {
            let duel = Arc::new(duel.clone());
            session.fight_duel(duel, &mut transition);
        }
        closed
    });
}

fn load(notices: &mut Notices) -> Duel {
    let saved =
        house_rules::usual_path().filter(|path| path.exists()).map(|path| house_rules::read(&path));
    let saved = saved.transpose().unwrap_or_else(|refusal| {
        notices.give(refusal.to_string());
        None
    });
    saved.unwrap_or_else(|| Duel::clone(&content::classic_duel()))
}

/// Rules that cannot be played would only be refused when read again.
fn save(duel: &Duel, notices: &mut Notices) {
    let path = house_rules::usual_path().filter(|_| odds::check(duel).is_ok());
    notices.give_once(path.and_then(|path| {
        let error = house_rules::save(&path, duel).err()?;
        Some(format!(
            "House rules can't be saved to {}: {}. They last until you quit.",
            path.display(),
            store::cause(&error)
        ))
    }));
}

impl Form {
    fn study(&mut self, duel: &Duel) -> &Study {
        self.study.take_if(|study| study.duel != *duel);
        let study = self.study.get_or_insert_with(|| {
            let copy = duel.clone();
            Study {
                duel: duel.clone(),
                playable: Job::start(move || odds::check(&copy)),
                chances: None,
            }
        });
        if study.chances.is_none() && study.playable.result() == Some(&Ok(())) {
            let duel = duel.clone();
            study.chances = Some(Job::start_long(move |is_wanted| {
                [Policy::Optimal, Policy::Sword].map(|policy| {
                    Solver::new(&duel, policy).shares().take_while(|_| is_wanted()).sum()
                })
            }));
        }
        study
    }
}

impl Study {
    /// Whether the rules can be played.
    fn show(&self, ui: &Ui, rect: Rect) -> bool {
        let (painter, mut rest) = (ui.painter(), rect.shrink2(vec2(16.0, 8.0)));
        if let Some(Err(fault)) = self.playable.result() {
            painter.rect_filled(rect, theme::RADIUS, palette::GOLD_LIGHT);
            painter.text(
                cut_left(&mut rest, 30.0, 10.0).center(),
                Align2::CENTER_CENTER,
                icon::WARNING,
                theme::icons(28.0),
                palette::INK,
            );
            let fault = fault.to_string();
            let sentence = format!("{}{}.", fault[..1].to_uppercase(), &fault[1..]);
            Lettering::flush_left(
                painter,
                &sentence,
                theme::bold(15.0),
                palette::INK,
                rest.width(),
            )
            .paint(painter, rest.left_center(), Align2::LEFT_CENTER);
            return false;
        }
        painter.rect_filled(rect, theme::RADIUS, palette::INK);
        let chances = self.chances.as_ref().and_then(Job::result);
        let figure = chances.map_or("…".to_owned(), |[perfect, _]| chance_to_win(*perfect));
        painter.text(
            cut_left(&mut rest, 150.0, 14.0).center(),
            Align2::CENTER_CENTER,
            figure,
            theme::display(40.0),
            palette::GOLD,
        );
        painter.text(
            rest.left_center(),
            Align2::LEFT_BOTTOM,
            "Your exact chance to win, with perfect play",
            theme::bold(16.0),
            palette::CREAM,
        );
        let second = chances.map_or("Solving every position…".to_owned(), |[_, sword]| {
            format!("Always the sword: {}", chance_to_win(*sword))
        });
        painter.text(
            rest.left_center() + vec2(0.0, 3.0),
            Align2::LEFT_TOP,
            second,
            theme::text(15.0),
            palette::MIST,
        );
        if let Some([perfect, _]) = chances {
            tooltip(
                ui,
                rect,
                format!(
                    "{perfect:.9}: each pair of starting rolls, times the chance to win from it."
                ),
            );
        }
        self.playable.result().is_some()
    }
}
