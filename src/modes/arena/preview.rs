//! What an order would do as things stand: its reach on the floor, its odds and its damage.

use super::floor::Lit;
use crate::{
    analysis::advice::Tip,
    content::{action_rule, percent, span_text},
    rules::{
        FighterId, Order, Position,
        arena::{Action, Effect},
    },
    screens::{battle::plate, one_on_one::View},
    widgets::prelude::*,
};

/// Where `who` would end up.
fn destination(view: &View, who: FighterId, order: Order) -> Position {
    let run =
        view.arena().ordered(who, order).map_or(0, |action| action.run(view.fighters[who].stats));
    let after_run = view.field.floor.stop(who, view.state.places(), run * who.forward());
    view.walk_end(who, order).unwrap_or(after_run)
}

/// For a shot or a lunge, the strength is the chance to hit a foe that stood there.
pub fn lit(view: &View, who: FighterId, order: Order) -> Lit {
    let (arena, [me, foe]) = (view.arena(), [who, who.foe()].map(|id| view.fighters[id]));
    Lit(std::array::from_fn(|place| {
        let place = Position(place as i32);
        let ahead = (place.0 - me.position.0) * who.forward();
        let light = match arena.ordered(who, order) {
            None => (palette::LEAF_LIGHT, f32::from(place == destination(view, who, order))),
            Some(action) => match action.effect {
                Effect::Shot { .. } | Effect::Lunge { .. } if ahead > 0 => {
                    (palette::GOLD, arena.chance(action, me.stats, ahead) as f32)
                }
                Effect::Lob { radius } if place.distance_to(foe.position) <= radius.into() => {
                    (palette::RED.light, 1.0)
                }
                _ => (palette::BLUE.light, f32::from(ahead == 0 && !action.is_aimed())),
            },
        };
        Some(light).filter(|&(_, strength)| strength > 0.0)
    }))
}

/// Its rule goes at the top of `middle`. `above` gives the point at a height over a place.
pub fn show(
    ui: &mut Ui,
    [sky, middle]: [Rect; 2],
    view: &View,
    (who, order): (FighterId, Order),
    tip: Option<&Tip>,
    above: &dyn Fn(Position, f32) -> Pos2,
) {
    let (arena, me) = (view.arena(), view.fighters[who]);
    let (end, action) = (destination(view, who, order), arena.ordered(who, order));
    let arrow = |from: Position, to: Position, colour| {
        paint_arrow(ui, [from, to].map(|place| above(place, 4.0)), colour)
    };
    arrow(me.position, end, palette::LEAF_LIGHT);

    if let Some(action) = action {
        let foe = view.fighters[who.foe()];
        let hits = arena.chance(action, me.stats, view.distance()) > 0.0;
        if let Effect::Lunge { push, .. } = action.effect
            && hits
        {
            let (places, shove) = (view.places(), i32::from(push) * who.forward());
            arrow(
                foe.position,
                view.field.floor.stop(who.foe(), places, shove),
                palette::RED.light,
            );
        }
        let may_move = action.is_aimed() && view.field.actor == Some(who.foe());
        let proviso = may_move.then(|| format!("\nif {} stays put", view.name(who.foe())));
        let is_on_self = matches!(action.effect, Effect::Guard | Effect::Heal);
        let on = if is_on_self { me.position } else { foe.position };
        let words =
            Text::label(outcome(view, who, action) + proviso.as_deref().unwrap_or("")).gold();
        let (foot, half) = (above(on, 22.0), words.size(ui.painter()).x / 2.0 + 2.0 * GAP);
        let x = foot.x.min(sky.max.x - half).max(sky.min.x + half);
        let area = Rect::from_x_y_ranges(x - half..=x + half, sky.min.y..=foot.y);
        plate(ui, area, Align2::CENTER_BOTTOM, words);
    }

    let rule = action
        .map_or_else(|| move_rule(view, who, end), |action| action_rule(arena, action, me.stats));
    let advice = tip.map(|tip| format!("\n{}% of the coach's mix. {}", tip.percent, tip.reason));
    let rule = rule + advice.as_deref().unwrap_or("");
    let title =
        Text::display(view.order_name(who, order), theme::unless_low(ui, Size::Large, Size::Small))
            .colour(view.liveries()[who].light);
    pinned(ui, middle, Align2::CENTER_TOP, |ui| {
        ui.set_width(middle.width().min(560.0));
        let rule =
            Text::plain(rule, theme::unless_low(ui, Size::Small, Size::Tiny)).centred().announced();
        ui.vertical_centered_justified(|ui| {
            theme::tray().show(ui, |ui| two_lines(ui, title.centred(), rule))
        });
    });
}

fn outcome(view: &View, who: FighterId, action: &Action) -> String {
    let (stats, left) = (view.fighters[who].stats, view.fighters[who.foe()].hit_points.current);
    let (arena, battle) = (view.arena(), view.state);
    let wall = arena.slams(&battle, who, action).then(|| format!(" + {} wall", arena.terms.slam));
    let span = span_text(action, stats) + wall.as_deref().unwrap_or("");
    let chance = arena.chance(action, stats, view.distance());
    match action.effect {
        Effect::Lob { .. } => format!("{span} if still here"),
        Effect::Guard => format!("{span} to an attacker"),
        Effect::Heal => format!("+{span}"),
        _ if chance == 0.0 => "Out of reach".to_owned(),
        _ => match arena.damage(&battle, who, action).at_least(left as usize) {
            0.0 => format!("{} for {span}", percent(chance)),
            kills => format!("{} for {span}\n({} to finish it)", percent(chance), percent(kills)),
        },
    }
}

/// What the foe could do about it there.
fn move_rule(view: &View, who: FighterId, end: Position) -> String {
    let (arena, foe, floor) = (view.arena(), view.fighters[who.foe()], &view.field.floor);
    let distance = end.distance_to(foe.position);
    // Whoever moves second is only there for the next round.
    let second = view.field.actor != Some(who);
    let mut then = view.state;
    then.field.round += u32::from(second);
    let orders = view.replay.rules.legal_orders(&then, who.foe());
    let aimed = orders
        .filter_map(|order| arena.ordered(who.foe(), order))
        .filter(|action| action.is_aimed());
    let chance = |action: &Action| percent(arena.chance(action, foe.stats, distance));
    let threats: Vec<String> =
        aimed.map(|action| format!("{} {}", action.name, chance(action))).collect();
    let shelled = if floor.is_shelled(end) { " A shell will land there!" } else { "" };
    let when = match second {
        true => "The foe acts first. Its chances to hit next round:",
        false => "The foe's chances to hit there:",
    };
    let (place, threats) = (end.0, threats.join(", "));
    format!("Ends on place {place}, with a gap of {distance} m.{shelled} {when} {threats}.")
}
