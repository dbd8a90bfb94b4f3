//! The foes in the order that they will act, and where the Warrior's die falls among them.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::{
    Attention, Pointed, Sight,
    badges::{beat_die, colour_of, intent_of, turn_of},
};
use crate::{
    content::percent,
    rules::fight::{Order, Seat},
    shell::palette,
    stage::art::{Look, Sheet},
    ui::{
        battle::bars::paint_round,
        theme,
        widgets::{Control, DieFace, Picture, cut_left, cut_right, outlined, rows, write},
    },
};

const WIDEST: f32 = 240.0;
/// Between the cards, for the Warrior's die.
const GAP: f32 = 40.0;

pub fn show(ui: &Ui, mut rect: Rect, sight: Sight, attention: &mut Attention) {
    let (painter, watched) = (ui.painter(), sight.watched);
    let (fight, state) = (watched.fight(), &watched.state);
    let round = cut_right(&mut rect, 56.0, 8.0).center();
    if state.field.round > 0 {
        paint_round(painter, round - vec2(0.0, 18.0), state.field.round);
    }
    if state.field.won().is_some() {
        return;
    }

    let mut foes: Vec<Seat> = state.foes().collect();
    foes.sort_by_key(|&foe| turn_of(watched, foe).unwrap_or(u8::MAX));
    let width = ((rect.width() - GAP) / foes.len().max(1) as f32 - GAP).min(WIDEST);
    let left = rect.max.x - (width + GAP) * foes.len() as f32;
    let card = |index: usize| {
        Rect::from_min_size(
            pos2(left + (width + GAP) * index as f32, rect.min.y),
            vec2(width, rect.height()),
        )
    };
    for (index, &foe) in foes.iter().enumerate() {
        show_card(ui, card(index), sight, foe, attention);
    }

    if left - rect.min.x > 130.0 {
        let at = pos2(left - GAP - 6.0, rect.center().y);
        outlined(
            painter,
            at,
            Align2::RIGHT_CENTER,
            "TURN\nORDER",
            theme::display(16.0),
            palette::CREAM,
        );
    }

    let (face, beat) = match sight.preview.map(|preview| preview.order) {
        Some(Order::Play(play)) => {
            let face = state.field.face(play.slot).unwrap_or(0);
            (face, fight.beat(fight.action(state, Seat::WARRIOR, play.action), face))
        }
        Some(_) if sight.pointed == Some(Pointed::Order(Order::End)) => return,
        Some(_) if let Some(face) = state.field.face(sight.selected) => (face, face),
        _ => return,
    };
    let waits = |foe: Seat| state[foe].condition.intent.is_some_and(|intent| intent.beat >= beat);
    let before = foes.iter().take_while(|&&foe| turn_of(watched, foe).is_some() && !waits(foe));
    let x = card(before.count()).min.x - GAP / 2.0;
    let x = ui.ctx().animate_value_with_time(ui.id().with("your turn"), x, 0.12);
    let head = Picture::of(ui.ctx(), Sheet::Warrior, "head", &Look::default(), 50.0);
    head.paint(painter, pos2(x, rect.min.y + 18.0), 42.0, 0.0, palette::WHITE);
    DieFace::six(face, palette::GOLD).paint(painter, pos2(x, rect.max.y - 14.0), 30.0);
}

fn show_card(ui: &Ui, rect: Rect, sight: Sight, foe: Seat, attention: &mut Attention) {
    let (painter, watched) = (ui.painter(), sight.watched);
    let control = Control::new(ui, rect, &format!("Foe {}", foe.index()), None, sight.is_asking());
    attention.note(&control, Pointed::Foe(foe));
    let intent = intent_of(watched, foe);
    let edge = Stroke::new(2.5, if intent.is_some() { colour_of(foe) } else { palette::TWILIGHT });
    painter.rect(
        rect.expand(2.0),
        theme::RADIUS + 2,
        palette::INK,
        Stroke::NONE,
        StrokeKind::Inside,
    );
    painter.rect(rect, theme::RADIUS, palette::NIGHT, edge, StrokeKind::Inside);
    control.paint_focus(painter, rect);

    let mut rest = rect.shrink2(vec2(8.0, 5.0));
    if rest.width() > 150.0 {
        let head = Picture::of(ui.ctx(), watched.sheet(foe), "head", &Look::default(), 50.0);
        head.paint(painter, cut_left(&mut rest, 44.0, 6.0).center(), -48.0, 0.0, palette::WHITE);
    }
    let [name, mut second, third] = rows(rest, [20.0, 19.0, 19.0], 0.0);
    write(
        painter,
        name,
        Align2::LEFT_CENTER,
        &watched.kit(foe).name,
        theme::display(16.0),
        palette::CREAM,
    );
    let corner = cut_right(&mut second, 32.0, 2.0);
    beat_die(watched, foe).inspect(|die| die.paint(painter, corner.center_bottom(), 34.0));
    let third = third.with_max_x(second.max.x);
    let Some((_, action, amount)) = intent else {
        let words = match turn_of(watched, foe).is_some() {
            true => "Has had its turn",
            false if sight.is_asking() => "Waits",
            false => "",
        };
        write(
            painter,
            second.union(corner),
            Align2::LEFT_CENTER,
            words,
            theme::text(14.0),
            palette::MIST,
        );
        return;
    };
    let odds = watched.state[foe]
        .condition
        .intent
        .map(|intent| watched.fight().action(&watched.state, foe, intent.action));
    let odds = odds
        .filter(|action| action.needs > 0)
        .map(|action| format!(" at {}", percent(action.chance())));
    write(painter, second, Align2::LEFT_CENTER, action, theme::bold(14.0), colour_of(foe));
    write(
        painter,
        third,
        Align2::LEFT_CENTER,
        &format!("{amount}{}", odds.unwrap_or_default()),
        theme::bold(15.0),
        palette::CREAM,
    );
}
