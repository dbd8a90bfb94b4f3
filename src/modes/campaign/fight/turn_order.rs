//! The foes in the order that they will act, and where the Warrior's die falls among them.

use super::{
    attention::{Attention, Pointed, Sight},
    badges::amount_of,
    marks::{beat_die, colour_of, paint_rank, traits_of},
};
use crate::{
    content::percent,
    rules::{
        Seat,
        fight::{Board, Effect, Order},
    },
    screens::battle::show_round,
    stage::art::Mood,
    widgets::prelude::*,
};

const WIDEST: f32 = 240.0;

pub fn show(ui: &mut Ui, sight: Sight, attention: &mut Attention) {
    let view = sight.view;
    let mut foes: Vec<Seat> = view.foes().filter(|_| view.verdict.is_none()).collect();
    foes.sort_by_key(|&foe| view.turn_of(foe).unwrap_or(u8::MAX));
    // Between the cards, for the Warrior's die.
    let (gap, room) = (theme::unless_low(ui, 40.0, 26.0), ui.available_width() - 62.0);
    let width = ((room - gap) / foes.len().max(1) as f32 - gap).min(WIDEST);
    let gaps: Vec<Rect> = row(ui, |row| {
        row.gap = 0.0;
        let mut spare = row.grow(1.0);
        if spare.available_width() > 90.0 && !foes.is_empty() {
            Text::display("TURN\nORDER", Size::Body).outlined().right().show(&mut spare);
        }
        drop(spare);
        let mut gaps = vec![space(&mut row.fixed(gap), 1.0)];
        for &foe in &foes {
            show_card(&mut row.fixed(width.floor()), sight, foe, attention);
            gaps.push(space(&mut row.fixed(gap), 1.0));
        }
        let ui = &mut row.fixed(62.0);
        (view.round() > 0).then(|| show_round(ui, view.round()));
        gaps
    });
    if let Some((face, beat)) = warriors_die(sight) {
        let waits =
            |foe: Seat| view[foe].condition.intent.is_some_and(|intent| intent.beat >= beat);
        let place = gaps
            [foes.iter().take_while(|&&foe| view.turn_of(foe).is_some() && !waits(foe)).count()];
        let x = ui.ctx().animate_value_with_time(Id::new("your turn"), place.center().x, 0.12);
        let (painter, at) = (ui.painter(), pos2(x, place.center().y));
        Picture::head(view.sheet(Seat::WARRIOR), Mood::Calm).paint(
            painter,
            at - vec2(0.0, 0.4 * gap),
            gap,
        );
        DieFace::six(face, palette::GOLD).paint(painter, at + vec2(0.0, 0.5 * gap), 0.75 * gap);
    }
}

/// The one that is previewed or selected, and the initiative that it gives him.
fn warriors_die(sight: Sight) -> Option<(u8, u8)> {
    let (fight, state) = (sight.view.fight(), &sight.view.state);
    match sight.preview?.order {
        Order::Play(play) => {
            let face = state.field.face(play.slot)?;
            Some((face, fight.beat(fight.action(state, Seat::WARRIOR, play.action), face)))
        }
        _ if sight.pointed == Some(Pointed::Order(Order::End)) => None,
        _ => state.field.face(sight.selected).map(|face| (face, face)),
    }
}

fn show_card(ui: &mut Ui, sight: Sight, foe: Seat, attention: &mut Attention) {
    let (view, width, intent) = (sight.view, ui.available_width(), sight.view.intent_of(foe));
    let (large, size, side) = match width {
        ..150.0 if view.kit(foe).name.len() > 14 => (Size::Tiny, Size::Tiny, 22.0),
        ..150.0 => (Size::Small, Size::Tiny, 22.0),
        _ => (Size::Body, Size::Small, 32.0),
    };
    let odds = intent
        .filter(|action| action.needs > 0)
        .map(|action| format!("hits {}", percent(action.chance())));
    let knacks = intent.into_iter().flat_map(|action| {
        [
            (action.effect == Effect::Seek, "follows you"),
            (action.pulls, "pulls"),
            (!action.shove.is_nothing(), "shoves"),
        ]
    });
    let knacks = knacks.filter_map(|(has, knack)| has.then_some(knack));
    let traits = traits_of(view, foe).map(|(_, name)| name);
    let traits = traits.filter(|&name| !view.kit(foe).name.to_lowercase().starts_with(name));
    let notes = odds
        .as_deref()
        .into_iter()
        .chain(knacks.chain(traits).map(|name| -> &str { name }))
        .collect::<Vec<_>>()
        .join(", ");
    let (doing, colour) = match intent {
        Some(action) => (action.name.as_str(), colour_of(foe)),
        None if view.turn_of(foe).is_some() => ("Has had its turn", palette::MIST),
        None => (if sight.is_asking() { "Waits" } else { "" }, palette::MIST),
    };
    let cells = |row: &mut Flex| {
        if width > 185.0 {
            Picture::head(view.sheet(foe), Mood::Calm).show(&mut row.fit(), -46.0);
        }
        row.grow(1.0).scope(|ui| {
            let name = Text::display(&view.kit(foe).name, large).at_most(3);
            two_lines(ui, name, Text::bold(doing, size).colour(colour).at_most(2));
            Text::plain(&notes, size)
                .quiet()
                .wrap_at(ui.available_width() - side + SMALL_GAP)
                .show(ui);
        });
    };
    let edge = if intent.is_some() { colour_of(foe) } else { palette::TWILIGHT };
    let frame = theme::patch(palette::NIGHT).stroke((2.5, edge)).inner_margin(vec2(SMALL_GAP, 3.0));
    let rect = frame.show(ui, |ui| row(ui, cells)).response.rect;
    beat_die(view, foe).inspect(|die| {
        die.paint(ui.painter(), rect.right_bottom() - Vec2::splat(side / 2.0 + 4.0), side)
    });
    paint_rank(ui.painter(), view, foe, rect.left_top() + Vec2::splat(2.0));
    let control = Control::new(ui, rect, &format!("Foe {}", foe.index()), None, sight.is_asking());
    control.describe(
        format!("{}: {doing} {} {notes}", view.kit(foe).name, amount_of(view, foe)).trim_end(),
    );
    control.paint_focus(ui.painter(), rect);
    attention.note(&control, Pointed::Foe(foe));
}
