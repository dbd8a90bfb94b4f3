//! The dialog that starts a run, and asks first if that would end a saved one.

use bevy::prelude::{Local, ResMut};
use bevy_egui::egui::{Align2, Key, Rect, Ui, vec2};

use super::offer::{self, Offer};
use crate::{
    campaign::Run,
    content::campaign::{Difficulty, campaign},
    shell::{Adventure, Overlay, Session, Transition, palette},
    ui::{
        dialog::{self, Dialog},
        theme,
        widgets::{Button, Finish, Lettering, columns, cut_top},
    },
};

/// Such as "Easy, act 2, 31 of 55 hit points".
pub fn progress(run: &Run) -> String {
    let hit_points =
        run.bout().map_or(run.pack.hit_points, |bout| bout.state.fighters[0].hit_points);
    match run.won() {
        Some(_) => "See how your run ended".to_owned(),
        None => format!(
            "{}, act {}, {} of {} hit points",
            run.difficulty.name(),
            run.act + 1,
            hit_points.current,
            hit_points.start
        ),
    }
}

pub fn show(
    mut dialog: Dialog,
    mut adventure: ResMut<Adventure>,
    mut session: ResMut<Session>,
    mut transition: ResMut<Transition>,
    mut has_agreed: Local<bool>,
) {
    *has_agreed &= dialog.is_open(Overlay::NewRun);
    let saved = adventure
        .run()
        .filter(|run| run.won().is_none() && !*has_agreed && !transition.is_leaving());
    if let Some(words) = saved.map(progress) {
        return dialog.show(Overlay::NewRun, vec2(560.0, 210.0), |ui, mut rect, _| {
            let (closed, _) = dialog::heading(ui, &mut rect, "Start again?");
            paint_words(
                ui,
                cut_top(&mut rect, 80.0, 10.0),
                &format!("You have a run saved: {words}.\nA new one will take its place."),
            );
            // The button that opened this dialog is under the right one.
            let [replace, keep] = columns(rect, [1.0; 2], theme::GAP);
            *has_agreed = Button::new("Give it up").show(ui, replace);
            Button::new("Keep my run").main().show(ui, keep) || closed
        });
    }
    dialog.show(Overlay::NewRun, vec2(880.0, 400.0), |ui, mut rect, overlays| {
        let (closed, _) = dialog::heading(ui, &mut rect, "Save the Kingdom");
        paint_words(ui, cut_top(&mut rect, 64.0, 14.0), &campaign().acts[0].story);
        let chosen =
            offer::show_all(ui, cut_top(&mut rect, 206.0, 14.0), &Difficulty::ALL.map(offer_of));
        if let Some(index) = chosen.filter(|_| !transition.is_leaving()) {
            adventure.begin(session.take_seed(), Difficulty::ALL[index], &mut transition);
        }
        let seed = format!(
            "Seed {}",
            adventure
                .run()
                .filter(|_| transition.is_leaving())
                .map_or(session.next_seed, |run| run.seed)
        );
        let button = Button::new(&seed).named("Change the seed").key(Key::S).finish(Finish::QUIET);
        if button.show(ui, Rect::from_center_size(rect.center(), vec2(300.0, 42.0))) {
            overlays.push(Overlay::Seed);
        }
        closed
    });
}

fn paint_words(ui: &Ui, rect: Rect, words: &str) {
    Lettering::wrapped(
        ui.painter(),
        words,
        theme::bold(19.0),
        palette::CREAM,
        rect.width().min(640.0),
    )
    .paint(ui.painter(), rect.center(), Align2::CENTER_CENTER);
}

fn offer_of(difficulty: Difficulty) -> Offer {
    let (own, usual) = (difficulty.numbers(), Difficulty::Normal.numbers());
    let (icon, kind) =
        [("life", "For a first run"), ("fight", "Every die counts"), ("elite", "No mercy")]
            [difficulty as usize];
    let recovery =
        (own.recovery > 0).then(|| format!(" You regain {} after each fight.", own.recovery));
    let foes = match i32::from(own.foes.attack) - i32::from(usual.foes.attack) {
        0 => String::new(),
        more => format!(
            " Foes have {}% of their hit points, and deal {} {}.",
            own.foes.hit_points,
            more.abs(),
            if more > 0 { "more" } else { "less" }
        ),
    };
    let recovery = recovery
        .unwrap_or(format!(" Wounds last, but a boss's fall heals {}%.", own.boss_recovery));
    Offer {
        icon: icon.to_owned(),
        name: difficulty.name().to_owned(),
        kind: kind.to_owned(),
        words: format!("{} hit points.{recovery}{foes}", own.hit_points),
    }
}
