//! The screen for a ROBOWAR battle.

use super::{cards, range_strip, workshop::Entrants};
use crate::{
    content::damage_sum,
    rules::robowar,
    screens::{
        battle::{Arrangement, face_of, plate, show_pause_and_step},
        one_on_one::{Debugger, Panels, View, paint_floats, show_viewer},
        workshop::Workshop,
    },
    stage::Throw,
    widgets::prelude::*,
};

pub fn show(mut panels: Panels, mut debugger: Debugger) {
    let is_piloted = panels.view.replay.player().is_some();
    let hints = Some((if is_piloted { "pilot" } else { "watch" }, panels.view.round()));
    let orders = |ui: &mut Ui, panels: &mut Panels| match panels.view.verdict {
        _ if !panels.view.is_live => show_viewer(ui, panels, None),
        Some(_) => Entrants::ask_again(ui, panels),
        None if is_piloted => centred(ui, 800.0, |ui| cards::show(ui, panels)),
        None => show_pause_and_step(ui, &mut panels.playback.pace),
    };
    let controls = |ui: &mut Ui, panels: &mut Panels| {
        range_strip::show(ui, panels, is_piloted && panels.view.is_live);
        let least =
            if panels.view.verdict.is_some() && panels.view.is_live { 560.0 } else { 400.0 };
        panels.beside_tools(ui, least, panels.replay(), orders, |_, _| ());
    };
    let arrangement = Arrangement { floats: false, hints, headroom: 64.0 };
    let Some((mut ui, sky)) = panels.show(&mut debugger, arrangement, None, controls) else {
        return;
    };
    if panels.view.verdict.is_none() {
        for throw in &panels.view.captions.throws {
            show_missile_roll(&mut ui, sky, &panels.view, throw);
        }
        show_situation(&mut ui, sky, &panels.view, panels.prompt().is_some());
    }
    panels.show_verdict(&mut ui, sky, 760.0, true);
    paint_floats(&ui, sky, &panels);
}

/// What the next order rests on.
fn show_situation(ui: &mut Ui, sky: Rect, view: &View, is_prompted: bool) {
    let mut rest = sky;
    let mut add = |words: Text| rest = plate(ui, rest, Align2::CENTER_TOP, words);
    add(Text::bold(format!("{} m apart", view.distance()), Size::Body));
    is_prompted.then(|| add(Text::display("Your order", Size::Large).gold().announced()));
    if robowar::harmless(view.fighters.map(|robot| robot.stats), view.distance()) {
        let rounds = robowar::STALEMATE_ROUNDS;
        let words = format!("Neither can do harm here. {rounds} still rounds are a draw.");
        add(Text::plain(words, Size::Small).wrap_at(230.0));
    }
}

/// Under its robot's bar, which leaves the middle clear for the missiles.
fn show_missile_roll(ui: &mut Ui, sky: Rect, view: &View, throw: &Throw) {
    let area = sky.shrink2(vec2((sky.width() / 2.0 - 350.0).clamp(SMALL_GAP, 92.0), 0.0));
    let (result, sum) = throw.caption.split_once('\n').unwrap_or((&throw.caption, ""));
    let content = |ui: &mut Ui| {
        ui.set_width((sky.width() / 2.0 - 104.0).clamp(60.0, 250.0));
        let side = theme::unless_low(ui, 56.0, 38.0);
        let [large, small] =
            theme::unless_low(ui, [Size::Large, Size::Small], [Size::Small, Size::Tiny]);
        let result = Text::display(result, large).colour(throw.tone.colour());
        row(ui, |row| {
            // Its sum is on its right, and it must not roll over that.
            DieFace { toward: 1.0, ..face_of(throw, 0, palette::ROBOTS) }
                .show(&mut row.fit(), side);
            match sum {
                "" => _ = result.show(&mut row.grow(1.0)),
                _ => two_lines(&mut row.grow(1.0), result, Text::plain(sum, small)),
            }
        })
    };
    let (tray, _) = pinned(ui, area, [Align2::LEFT_TOP, Align2::RIGHT_TOP][throw.owner], |ui| {
        theme::tray().show(ui, content)
    });
    let [firer, target] = [throw.owner, throw.owner.foe()].map(|who| view.fighters[who].stats);
    tooltip(ui, tray, &damage_sum(firer, target, view.distance()));
}
