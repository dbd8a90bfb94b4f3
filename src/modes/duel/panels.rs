//! The duel's screen. Its panels float over the backdrop.

use bevy::prelude::Res;

use super::{cards, coach::Coach, rules::DUEL};
use crate::{
    rules::{Event, duel::Duel},
    screens::{
        battle::{Arrangement, TOOLS_WIDTH, paint_bubble, plate, show_throws},
        one_on_one::{Debugger, Panels, ask_again, paint_floats, review},
    },
    store::records::Category,
    widgets::prelude::*,
};

const CARDS_WIDTH: f32 = 650.0;

pub fn show(mut panels: Panels, coach: Res<Coach>, mut debugger: Debugger) {
    let arrangement =
        Arrangement { floats: true, hints: Some(("duel", panels.view.round())), headroom: 104.0 };
    let flag = (Category::of(&panels.view.replay) == Category::HouseRules).then_some("House rules");
    let controls = |ui: &mut Ui, panels: &mut Panels| {
        let gauge = |ui: &mut Ui, panels: &mut Panels| {
            coach.gauge(&panels.view).show(ui, &panels.view, &mut panels.settings.coach)
        };
        let replay = panels.replay();
        panels.beside_tools(ui, 600.0, replay, |ui, panels| show_orders(ui, panels, &coach), gauge);
    };
    let Some((mut ui, sky)) = panels.show(&mut debugger, arrangement, flag, controls) else {
        return;
    };
    let view = &*panels.view;
    if let (Some(last), None) = (view.captions.throws.last(), &view.verdict) {
        show_throws(&mut ui, sky, &view.captions, view.liveries());
        // A round's initiative has swept the last action's dice away, and there is no log to look at.
        let swept = panels.prompt().is_some()
            && !panels.is_log_open()
            && view.captions.throws[0].owner != last.owner;
        if let Some(line) = view.log.iter().rfind(|line| swept && line.detail.is_some()) {
            let words = Text::plain(&line.text, theme::unless_low(&ui, Size::Small, Size::Tiny))
                .wrap_at((sky.width() / 2.0 - 236.0).clamp(100.0, 230.0));
            plate(&mut ui, sky.shrink(GAP), Align2::LEFT_TOP, words);
        }
    }
    panels.show_verdict(&mut ui, sky, 520.0, true);
    paint_speech(&ui, sky, &panels);
    paint_floats(&ui, sky, &panels);
}

fn show_orders(ui: &mut Ui, panels: &mut Panels, coach: &Coach) {
    let (is_coached, spare) = (panels.settings.coach, ui.available_width() - CARDS_WIDTH);
    let story = coach.review().map(|review| &review.story);
    if !panels.view.is_live {
        let is_choice =
            |event: &&Event| matches!(event, Event::Attacked { actor: Duel::WARRIOR, .. });
        let shown = panels.view.events().filter(is_choice).count();
        return review::show_replay(ui, panels, story, shown);
    }
    row(ui, |row| {
        // Under the middle of the stage, as far as the toolbar allows.
        row.fixed(if panels.is_log_open() { 0.0 } else { (spare - GAP).clamp(0.0, TOOLS_WIDTH) });
        let ui = &mut row.grow(1.0);
        match panels.view.verdict {
            Some(_) => ask_again(ui, panels, DUEL, |ui, panels| {
                review::show_button(ui, story, &mut panels.overlays)
            }),
            None => {
                centred(ui, CARDS_WIDTH, |ui| cards::show(ui, panels, is_coached.then_some(coach)))
            }
        }
    });
}

/// Banter is over the Mugwump, to the right of the dice. Mockery is large, and over the fallen Warrior.
fn paint_speech(ui: &Ui, sky: Rect, panels: &Panels) {
    let (painter, mocks) = (ui.painter(), panels.view.verdict.is_some());
    let [ahead, up] = if mocks { [150.0, 345.0] } else { [-20.0, 325.0] };
    let Some(((line, _), mouth)) =
        panels.view.speech.zip(panels.point_on(Duel::MUGWUMP.into(), ahead, up))
    else {
        return;
    };
    let words = |size: Size, widest: f32| {
        Text::bold(line, theme::unless_low(ui, size, Size::Small)).dark().centred().wrap_at(widest)
    };
    if mocks {
        let words = words(Size::Heading, (mouth.x - sky.min.x - 110.0).clamp(200.0, 380.0));
        let bubble = Align2::RIGHT_CENTER
            .anchor_size(mouth - vec2(44.0, 16.0), words.size(painter) + vec2(44.0, 32.0));
        paint_bubble(painter, &words, bubble, bubble.right_center(), vec2(32.0, 20.0));
    } else {
        let words = words(Size::Body, (sky.width() / 2.0 - 220.0).clamp(110.0, 190.0));
        let size = words.size(painter) + vec2(28.0, 20.0);
        let left = (mouth.x - 30.0).max(sky.center().x + 220.0).min(sky.max.x - size.x - SMALL_GAP);
        let top = (mouth.y - 18.0 - size.y).max(sky.min.y + SMALL_GAP);
        let bubble = Rect::from_min_size(pos2(left, top), size);
        let root = pos2(mouth.x.max(bubble.min.x + 30.0).min(bubble.max.x - 30.0), bubble.max.y);
        paint_bubble(painter, &words, bubble, root, vec2(-12.0, 20.0));
    }
}
