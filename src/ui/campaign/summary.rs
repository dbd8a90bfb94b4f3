//! The end of a run: the story's last lines, each fight to watch again, and the seed.

use bevy_egui::egui::{Align2, Key, Rect, Ui, vec2};

use super::{Levers, stops::paint_scroll};
use crate::{
    campaign::{Deed, Run},
    content::campaign::campaign,
    shell::{Overlay, Screen, palette},
    stage::art::{Look, Mood, Sheet},
    store::replays,
    ui::{
        seed, theme,
        widgets::{Button, Control, Finish, Picture, columns, cut_left, paint_icon, rows, write},
    },
};

const FIGHTS: usize = 12;

pub fn show(ui: &Ui, stage: Rect, panel: Rect, run: &Run, won: bool, levers: &mut Levers) {
    match won {
        true => paint_scroll(ui, stage, "The kingdom is saved!", &campaign().story.ending),
        false => paint_scroll(ui, stage, "The kingdom is lost", &format!("“{}”", run.mockery())),
    }
    let [mut heading, mut fights, buttons] = rows(panel, [32.0, 112.0, 60.0], 9.0);
    let (wins, rounds) = (
        run.deeds.len() - usize::from(!won).min(run.deeds.len()),
        run.deeds.iter().map(|deed| u64::from(deed.rounds)).sum::<u64>(),
    );
    let words = format!(
        "{}: {wins} fight{} won, {rounds} rounds",
        run.difficulty.name(),
        if wins == 1 { "" } else { "s" }
    );
    heading.min.x = write(
        ui.painter(),
        heading,
        Align2::LEFT_CENTER,
        &words,
        theme::display(22.0),
        palette::CREAM,
    )
    .max
    .x + 20.0;
    let pitch = (heading.width() / run.pack.gear().count() as f32).min(34.0);
    heading.min.x = heading.max.x - pitch * run.pack.gear().count() as f32;
    for gear in run.pack.gear() {
        paint_icon(
            ui.painter(),
            &gear.id,
            cut_left(&mut heading, pitch, 0.0).center(),
            pitch - 3.0,
            palette::WHITE,
        );
    }

    let pitch = (fights.width() + 6.0) / run.deeds.len().max(FIGHTS) as f32;
    for (number, deed) in (1..).zip(&run.deeds) {
        let was_won = won || number < run.deeds.len();
        if show_deed(ui, cut_left(&mut fights, pitch - 6.0, 6.0), number, deed, was_won) {
            match deed
                .replay
                .as_deref()
                .and_then(replays::usual_path)
                .map(|path| replays::open(&path))
            {
                Some(Ok(recording)) => {
                    levers.session.view(&recording, &mut levers.transition);
                    levers.session.viewed_from = (Screen::Journey, None);
                }
                Some(Err(refusal)) => levers.notices.give(refusal.to_string()),
                None => levers.notices.give("That fight's replay could not be saved.".into()),
            }
        }
    }

    for number in run.deeds.len() + 1..=FIGHTS {
        let unfought = cut_left(&mut fights, pitch - 6.0, 6.0);
        ui.painter().rect_filled(unfought, theme::RADIUS, palette::INK);
        let icon =
            if number.is_multiple_of(FIGHTS / campaign().acts.len()) { "crown" } else { "fight" };
        paint_icon(ui.painter(), icon, unfought.center(), 40.0, palette::TWILIGHT);
    }

    let [copy, again, menu] = columns(buttons, [1.0; 3], theme::GAP);
    seed::show_copy_button(ui, copy, "Copy the seed", run.seed);
    let restarts = Button::new("New run").finish(Finish::GOLD).key(Key::K).show(ui, again);
    let leaves = Button::new("Main menu").key(Key::Escape).show(ui, menu);
    if (restarts || leaves) && !levers.transition.is_leaving() {
        levers.adventure.close();
        match restarts {
            true => levers.transition.go_and_open(Screen::Title, Overlay::NewRun),
            false => levers.transition.go(Screen::Title),
        }
    }
}

/// Whether it was pressed.
fn show_deed(ui: &Ui, rect: Rect, number: usize, deed: &Deed, was_won: bool) -> bool {
    let (painter, control) =
        (ui.painter(), Control::new(ui, rect, &format!("Fight {number}"), None, true));
    let face = Finish::QUIET.paint(painter, rect, &control).shrink(4.0);
    let look = Look { mood: if was_won { Mood::Dead } else { Mood::Happy }, ..Look::default() };
    let head = Picture::of(ui.ctx(), Sheet::of_look(&deed.look), "head", &look, 56.0);
    head.paint(painter, face.center_top() + vec2(0.0, 29.0), -54.0, 0.0, palette::WHITE);
    let [_, cost, watch] = rows(face, [56.0, 19.0, 18.0], 0.0);
    let (words, colour) = match deed.lost {
        _ if !was_won => ("Beat you".to_owned(), palette::RED.light),
        ..=0 => ("Unhurt".to_owned(), palette::LEAF_LIGHT),
        lost => (format!("Lost {lost}"), palette::CREAM),
    };
    write(painter, cost, Align2::CENTER_CENTER, &words, theme::bold(15.0), colour);
    write(painter, watch, Align2::CENTER_CENTER, "Watch", theme::text(14.0), palette::GOLD);
    control.explain(format!("Fight {number}: {:.40}, {} rounds.", deed.foe, deed.rounds));
    control.activated
}
