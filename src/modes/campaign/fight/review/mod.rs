//! After a fight: the round that cost most, played beside the expert's line for the same hand.

mod diorama;
mod steps;

use std::{sync::Arc, time::Duration};

use bevy::prelude::{App, ResMut, Resource, World};
use steps::Telling;

use crate::{
    analysis::campaign::review::{Line, costliest, rounds_of},
    app::{Overlay, Overlays, Power},
    content::counted,
    modes::campaign::view::FightView,
    replay::{FightReplay, Record},
    widgets::prelude::*,
};

const REVIEW: Overlay = Overlay("Review of the fight");
const SECONDS_A_STEP: f64 = 1.3;

#[derive(Resource)]
struct Review {
    replay: Arc<FightReplay>,
    rounds: Vec<Line>,
    chosen: usize,
    /// Of the chosen round: the player's, the expert's, and when they began to play.
    shown: Option<([Telling; 2], f64)>,
}

pub fn plugin(app: &mut App) {
    add_dialog(app, show);
}

pub fn open(world: &mut World) {
    let view = world.resource::<FightView>();
    let mut replay = Arc::clone(&view.replay);
    if view.is_live {
        let mut whole = replay.cut_to(0);
        view.events().for_each(|event| whole.add(event.clone()));
        replay = whole.into();
    }
    let rounds = rounds_of(&replay);
    if !rounds.is_empty() {
        world.insert_resource(Review { replay, chosen: costliest(&rounds), rounds, shown: None });
        world.resource_mut::<Overlays>().push(REVIEW);
    }
}

fn show(mut dialog: Dialog, review: Option<ResMut<Review>>, mut power: ResMut<Power>) {
    let Some(mut review) = review else { return };
    dialog.show(REVIEW, vec2(1180.0, 620.0), |ui, _| {
        let Review { replay, rounds, chosen, shown } = &mut *review;
        let (fight, now) = (replay.rules(), ui.input(|input| input.time));
        let mut restarts = false;
        let closed = dialog_heading(ui, &headline(rounds), |row| {
            row.grow(1.0);
            restarts = Button::new("Play again").icon(icon::PLAY).key(Key::P).show(&mut row.fit());
        });
        if let Some(index) = show_rounds(ui, rounds, *chosen) {
            (*chosen, *shown) = (index, None);
        }
        let (tellings, since) = shown.get_or_insert_with(|| {
            let (yours, experts) = (&rounds[*chosen], rounds[*chosen].by_the_expert(fight));
            ([Telling::of(fight, yours), Telling::of(fight, &experts)], now)
        });
        *since = if restarts { now } else { *since };
        let step = ((now - *since) / SECONDS_A_STEP) as usize;
        if tellings.iter().any(|telling| step <= telling.steps.len()) {
            power.wake_within(Duration::ZERO);
        }
        scrolling(ui, "lines", |ui| {
            let finding = match tellings.each_ref().map(|telling| telling.lost) {
                [0, _] => "You came through this round unhurt.".to_owned(),
                [yours, experts] if experts >= yours => "With that hand, the expert loses no less than you did.".to_owned(),
                [yours, experts] => format!("With that hand, the expert saves {}.", counted(yours - experts, "hit point")),
            };
            Text::bold(finding, theme::unless_low(ui, Size::Body, Size::Small)).show(ui);
            row(ui, |row| {
                (row.gap, row.align) = (GAP, Align::Min);
                for (title, telling) in ["What you did", "The expert's line (an estimate)"].into_iter().zip(&*tellings) {
                    show_line(&mut row.grow(1.0), title, replay, telling, step);
                }
            });
            Text::remark("The expert has your dice in hand and knows no more than you did. It looks only to the end of the round, and any roll may fall differently for it.").centred().show(ui);
        });
        closed
    });
}

fn headline(rounds: &[Line]) -> String {
    let worst = &rounds[costliest(rounds)];
    match worst.toll()[0] {
        0 => "No round hurt you".to_owned(),
        _ => format!("Round {} cost most", worst.start.field.round),
    }
}

/// Each with what it cost. Returns the one that was pressed.
fn show_rounds(ui: &mut Ui, rounds: &[Line], chosen: usize) -> Option<usize> {
    let strip = space(ui, 36.0);
    let strip = strip.with_max_x(strip.max.x.min(strip.min.x + 84.0 * rounds.len() as f32));
    let mut pressed = None;
    for (index, (line, chip)) in rounds.iter().zip(cells(strip, rounds.len(), 3.0)).enumerate() {
        let (painter, round, [lost, _]) = (ui.painter(), line.start.field.round, line.toll());
        let control = Control::new(ui, chip, &format!("Review round {round}"), None, true);
        control.describe(&format!("You lost {}.", counted(lost, "hit point")));
        let finish = if index == chosen { Finish::GOLD } else { Finish::PLAIN };
        painter.rect_filled(chip, theme::SMALL_RADIUS, finish.lit(control.attention));
        control.paint_focus(painter, chip);
        let words = match chip.width() > 60.0 {
            true if lost > 0 => format!("Round {round}\nlost {lost}"),
            true => format!("Round {round}\nunhurt"),
            false if lost > 0 => format!("{round}\n−{lost}"),
            false => format!("{round}\n"),
        };
        Text::bold(words, Size::Tiny)
            .colour(finish.text)
            .centred()
            .paint_centred(painter, chip.center());
        pressed = control.activated.then_some(index).or(pressed);
    }
    pressed
}

/// As far as that many of its steps.
fn show_line(ui: &mut Ui, title: &str, replay: &FightReplay, telling: &Telling, step: usize) {
    let (done, size) =
        (step.min(telling.steps.len()), theme::unless_low(ui, Size::Small, Size::Tiny));
    theme::patch(palette::DUSK).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        Text::display(title, theme::unless_low(ui, Size::Large, Size::Body)).gold().show(ui);
        let colour = if telling.lost == 0 { palette::LEAF_LIGHT } else { palette::RED.light };
        Text::bold(&telling.outcome, theme::unless_low(ui, Size::Body, Size::Small))
            .colour(colour)
            .show(ui);
        let state = done.checked_sub(1).map_or(&telling.start, |last| &telling.steps[last].1);
        diorama::show(ui, title, replay.rules(), &telling.start, state);
        for (index, (words, _)) in (1..).zip(&telling.steps) {
            let colour = match index {
                _ if index == step => palette::GOLD,
                _ if index < step => palette::CREAM,
                _ => palette::MIST,
            };
            Text::plain(format!("{index}. {words}"), size).colour(colour).show(ui);
        }
    });
}
