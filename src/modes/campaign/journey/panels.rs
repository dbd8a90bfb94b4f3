//! The screen between fights.

use bevy::prelude::{MessageWriter, Res, ResMut};

use super::{
    map,
    scene::{Marked, Visit},
    stops,
    summary::{self, Next},
};
use crate::{
    app::{Notices, Overlays, Screen, Transition},
    campaign::{Choice, Stop},
    modes::campaign::{
        current_run::{CurrentRun, JOURNEY, NEW_RUN},
        hero_bar,
    },
    screens::{PAUSE, Watch},
    stage::Sound,
    store::{Home, replays::Kept},
    widgets::prelude::*,
};

pub fn show(
    mut canvas: Canvas,
    (visit, home, mut marked): (Res<Visit>, Res<Home>, ResMut<Marked>),
    mut current: ResMut<CurrentRun>,
    (mut transition, mut overlays): (ResMut<Transition>, ResMut<Overlays>),
    mut notices: ResMut<Notices>,
    (mut sounds, mut watch): (MessageWriter<Sound>, MessageWriter<Watch>),
) {
    let Some(mut ui) = canvas.root() else { return };
    let (screen, run, margin) = (ui.max_rect(), &visit.run, theme::margin(&ui));
    let (mut stage, mut choice, mut next) = (screen, None, None);
    if *run.stop() != Stop::Map {
        // Over whatever grows in the foreground.
        let cover = ui.painter().add(Shape::Noop);
        dock(&mut ui, &mut stage, "choices", true, |ui| {
            centred(ui, 1260.0, |ui| match *run.stop() {
                Stop::Over { won } => next = summary::show(ui, run, won, &current.progress),
                _ => choice = stops::show_choices(ui, &visit, &mut marked.0),
            })
        });
        ui.painter()
            .set(cover, Shape::rect_filled(screen.with_min_y(stage.max.y), 0, palette::NIGHT));
    }
    let mut sky = stage.shrink(margin);
    if run.won().is_none() {
        let bar = |row: &mut Flex| {
            row.align = Align::Min;
            choice = hero_bar::show_on_the_road(&mut row.grow(1.0), visit.shown()).or(choice);
            let menu =
                Button::stacked(icon::LIST, "Pause or leave the run", "Menu").key(Key::Escape);
            row.fixed(70.0).scope(|ui| menu.show(ui)).inner
        };
        let (top, paused) = pinned(&mut ui, sky, Align2::LEFT_TOP, |ui| row(ui, bar));
        overlays.extend(paused.then_some(PAUSE));
        sky.min.y = top.max.y + margin;
    }
    if *run.stop() == Stop::Map {
        let sheet = Rect::from_center_size(sky.center(), sky.size().min(vec2(1060.0, 530.0)));
        canvas.leave_for_stage(&ui, sky.with_max_y(sky.center().y + 60.0), stage);
        choice = pinned(&mut ui, sheet, Align2::LEFT_TOP, |ui| map::show(ui, run)).1.or(choice);
    } else {
        canvas.leave_for_stage(&ui, stage.with_min_y(sky.min.y.min(stage.center().y)), stage);
        stops::show_scroll(&mut ui, sky, &visit);
    }

    sounds.write_batch(match (run.stop(), choice) {
        (Stop::Upgrade(_), Some(Choice::Pick(_))) => Some(Sound::Anvil),
        (Stop::Shop(_) | Stop::Sell, Some(Choice::Pick(_))) => Some(Sound::Coins),
        (_, Some(Choice::Use(_))) => Some(Sound::Heal),
        _ => None,
    });
    choice.inspect(|&choice| current.choose(choice, &mut transition));
    match next.filter(|_| !transition.is_leaving()) {
        Some(Next::Watch(name)) => {
            match name.and_then(|name| Kept::named(&home, name)).map(|file| file.open()) {
                Some(Ok(recording)) => {
                    _ = watch.write(Watch { back: (JOURNEY, None), ..Watch::new(recording) })
                }
                Some(Err(refusal)) => notices.give(refusal.to_string()),
                None => notices.give("That fight's replay could not be saved.".into()),
            }
        }
        Some(Next::Leave { restarts }) => {
            current.close();
            transition.go_to((Screen::TITLE, restarts.then_some(NEW_RUN)));
        }
        None => {}
    }
}
