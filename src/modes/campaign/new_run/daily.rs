//! The dialog that starts the run of the day.

use bevy::prelude::{Local, ResMut};
use jiff::{Timestamp, tz::TimeZone};

use super::heroes::talents;
use crate::{
    app::{Overlay, Transition},
    campaign::Run,
    content::campaign::{Kind, gear_rule},
    modes::campaign::current_run::CurrentRun,
    stage::art::{Mood, Sheet},
    widgets::prelude::*,
};

pub const DAILY: Overlay = Overlay("Daily run");

pub fn show(
    mut dialog: Dialog,
    mut current: ResMut<CurrentRun>,
    mut transition: ResMut<Transition>,
    mut shown: Local<Option<Run>>,
) {
    if !dialog.is_open(DAILY) {
        return *shown = None;
    }
    let run = shown.get_or_insert_with(|| {
        Run::daily(Timestamp::now().to_zoned_datetime(TimeZone::UTC).date())
    });
    let (hero, day) = (run.outset.hero(), run.outset.daily.unwrap_or_default());
    dialog.show(DAILY, vec2(620.0, f32::INFINITY), |ui, _| {
        ui.spacing_mut().item_spacing.y = theme::margin(ui);
        let closed = dialog_heading(ui, &format!("Daily run, {day}"), |row| _ = row.grow(1.0));
        let head = Picture::head(Sheet::of_look(&hero.id), Mood::Calm);
        show_part(ui, head, &format!("You play {}", hero.name), &talents(&run.outset));
        for twist in run.pack.of_kind(Kind::Relic) {
            let name = format!("Today's twist: {}", twist.name);
            show_part(ui, Picture::icon(&twist.id), &name, &gear_rule(twist, None));
        }
        let best = current.progress.best_score(day);
        let best = best.map(|score| format!(" Your best today is {score}.")).unwrap_or_default();
        Text::remark(format!("The same run for everyone, on normal, until midnight UTC.{best}"))
            .centred()
            .show(ui);
        if Button::new("Set out").key(Key::Enter).main().show(ui) && !transition.is_leaving() {
            current.begin(run.clone(), &mut transition);
        }
        closed
    });
}

fn show_part(ui: &mut Ui, picture: Picture, name: &str, words: &str) {
    let (side, size) = theme::unless_low(ui, (84.0, Size::Body), (52.0, Size::Small));
    theme::patch(palette::DUSK).show(ui, |ui| {
        row(ui, |row| {
            row.gap = GAP;
            picture.show(&mut row.fit(), side);
            two_lines(
                &mut row.grow(1.0),
                Text::display(name, Size::Large).gold(),
                Text::plain(words, size),
            );
        })
    });
}
