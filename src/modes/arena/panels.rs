//! The screen for an Arena battle.

use bevy::prelude::{Res, ResMut};

use super::{
    cards,
    coach::{self, Coach},
    floor::Lit,
    preview, readiness, speech, strip,
    view::Pointed,
};
use crate::{
    analysis::advice::Advice,
    content::{self, span_text},
    rules::{Event, FighterId, Position},
    screens::{
        battle::{Arrangement, plate, show_pause_and_step, show_throws},
        one_on_one::{Debugger, Panels, View, paint_floats, review, show_viewer, stage_x},
        workshop::Workshop,
    },
    stage::art::Sheet,
    widgets::prelude::*,
};

pub fn show<W: Workshop>(
    mut panels: Panels,
    coach: Res<Coach>,
    mut lit: ResMut<Lit>,
    mut debugger: Debugger,
) {
    let (view, mut pointed) = (&*panels.view, None);
    let person =
        panels.prompt().or(FighterId::BOTH.into_iter().find(|&who| view.replay.is_person(who)));
    let advice = person.filter(|_| panels.settings.coach).and_then(|who| coach.advice(view, who));
    let (tips, story) =
        (advice.map_or(&[][..], |advice| &advice.tips), coach.review().map(|review| &review.story));
    let hints = Some((if person.is_some() { "arena" } else { "arena-watch" }, view.round()));
    let flag = (*view.arena() != *content::arena(view.arena().bodies())).then_some("Other numbers");
    let has_gauge = view.is_estimated();
    let orders = |ui: &mut Ui, panels: &mut Panels| {
        let on_strip = if has_gauge { strip::show(ui, panels, &lit, tips) } else { None };
        match (&panels.view.verdict, person) {
            _ if !panels.view.is_live && has_gauge => {
                let is_choice = |event: &&Event| matches!(event, Event::Ordered { .. });
                let shown = panels.view.events().filter(is_choice).count();
                review::show_replay(ui, panels, story, shown)
            }
            _ if !panels.view.is_live => show_viewer(ui, panels, None),
            (Some(_), _) => W::ask_again(ui, panels),
            (_, Some(who)) => {
                panels.settings.coach.then(|| coach::show_reason(ui, tips));
                pointed = cards::show(ui, panels, who, tips)
            }
            (_, None) => show_pause_and_step(ui, &mut panels.playback.pace),
        }
        pointed = on_strip.or(pointed);
    };
    let gauge = |ui: &mut Ui, panels: &mut Panels| {
        if panels.view.is_live && panels.view.verdict.is_some() {
            review::show_button(ui, story, &mut panels.overlays);
        } else if has_gauge {
            coach::gauge(&panels.view, &coach).show(ui, &panels.view, &mut panels.settings.coach);
        }
    };
    let controls = |ui: &mut Ui, panels: &mut Panels| {
        // Only a replay or a script's battle has none, so nothing on it can be pointed at.
        (!has_gauge).then(|| strip::show(ui, panels, &lit, tips));
        panels.beside_tools(ui, 580.0, panels.replay(), orders, gauge)
    };
    let arrangement = Arrangement { floats: false, hints, headroom: 104.0 };
    let Some((mut ui, sky)) = panels.show(&mut debugger, arrangement, flag, controls) else {
        return;
    };
    if panels.view.verdict.is_none() {
        show_over_stage(&mut ui, sky, &panels, advice, &mut pointed);
    }
    *lit = pointed.map(|(who, order)| preview::lit(&panels.view, who, order)).unwrap_or_default();
    panels.show_verdict(&mut ui, sky, 760.0, true);
    pointed.is_none().then(|| speech::paint(&ui, sky, &panels));
    paint_floats(&ui, sky, &panels);
}

fn show_over_stage(
    ui: &mut Ui,
    sky: Rect,
    panels: &Panels,
    advice: Option<&Advice>,
    pointed: &mut Pointed,
) {
    let (view, prompt, framing) = (&*panels.view, panels.prompt(), &panels.framing);
    // Above that place on the floor, in stage units.
    let above = |place: Position, height: f32| {
        framing.project(bevy::math::vec2(stage_x(place), height * framing.floor_depth()))
    };
    let reach = readiness::show(ui, sky, view, prompt, pointed);
    // Between the fighters' actions if there is room, or else under them.
    let between = sky.shrink2(vec2(reach.x + GAP, 0.0));
    let under = sky.with_min_y(sky.min.y + reach.y + SMALL_GAP);
    let middle = if between.width() > 280.0 { between } else { under };
    let mut under_news = middle;
    let mut news = |ui: &mut Ui, news: &str| {
        let words =
            Text::display(news, theme::unless_low(ui, Size::Heading, Size::Body)).announced();
        if !news.is_empty() {
            under_news = plate(ui, middle, Align2::CENTER_TOP, words);
        }
    };
    match *pointed {
        Some((who, order)) => {
            let tips =
                advice.filter(|_| prompt == Some(who)).map_or(&[][..], |advice| &advice.tips);
            let tip =
                tips.iter().find(|tip| view.card_for(who, tip.order).unwrap_or(tip.order) == order);
            preview::show(ui, [sky, middle], view, (who, order), tip, &above)
        }
        None if view.replay.is_person(FighterId::LEFT) && prompt == Some(FighterId::RIGHT) => {
            let [left, right] = FighterId::BOTH.map(|who| view.name(who));
            news(ui, &format!("{left} has chosen.\nOver to {right}!"))
        }
        // The prompt takes the dice's place, and says what they came to.
        None if prompt.is_some() && theme::is_low(ui) => {}
        None if view.captions.throws.is_empty() => news(ui, &view.captions.heading),
        None => show_throws(ui, middle, &view.captions, view.liveries()),
    }
    paint_shells(&ui.painter().with_clip_rect(sky), view, &above);
    if let Some(who) = prompt.filter(|_| pointed.is_none() || !theme::is_low(ui)) {
        let whose =
            view.replay.player().map_or(format!("{}'s", view.name(who)), |_| "Your".to_owned());
        let walls = if view.walls_close() { ". Then the walls close in" } else { "" };
        let turn = if view.field.actor == Some(who) { "first" } else { "second" };
        let size = theme::unless_low(ui, Size::Body, Size::Small);
        let words = Text::display(format!("{whose} order: going {turn}{walls}"), size);
        let foot = (sky.translate(vec2(0.0, 3.0)), Align2::CENTER_BOTTOM);
        let (area, anchor) = theme::unless_low(ui, foot, (under_news, Align2::CENTER_TOP));
        plate(ui, area, anchor, words.gold().announced());
    }
}

/// A sign on the floor where each will land.
fn paint_shells(painter: &Painter, view: &View, above: &dyn Fn(Position, f32) -> Pos2) {
    let mut last: Option<Rect> = None;
    for who in FighterId::BOTH {
        let Some(shell) = view.field.floor.shells[who] else { continue };
        let action = view.arena().action(who, shell.action);
        let when = if shell.lands > view.field.round { "next" } else { "this" };
        let words = format!("{} {when} round", span_text(action, view.fighters[who].stats));
        let words = Text::label(words);
        let size = words.size(painter) + vec2(48.0, 10.0);
        let mut sign = Rect::from_center_size(above(shell.place, -2.0), size);
        if last.replace(sign).is_some_and(|other| other.intersects(sign)) {
            sign = sign.translate(vec2(0.0, -32.0));
        }
        // From afar it covers the red plates, so it is red itself.
        painter.rect(sign, theme::RADIUS, palette::RED.dark, theme::OUTLINE, StrokeKind::Outside);
        let emblem = Picture::alone(Sheet::Emblems, action.id.name());
        emblem.paint(painter, sign.left_center() + vec2(18.0, -2.0), 32.0);
        words.paint(painter, sign.right_center() - vec2(10.0, 0.0), Align2::RIGHT_CENTER);
    }
}
