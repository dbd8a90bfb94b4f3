//! What an order would do as things stand: its reach on the floor, its odds and its damage.

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, pos2, vec2};

use crate::{
    content::{action_rule, percent, span_text},
    rules::{
        FighterId, Order, Position,
        arena::{Action, Effect},
    },
    shell::palette,
    stage::{Lit, Shown},
    ui::{
        theme,
        widgets::{Lettering, paint_arrow, plate, write},
    },
};

/// Where `who` would end up.
fn destination(shown: &Shown, who: FighterId, order: Order) -> Position {
    let metres = match (order, shown.narrator.arena().ordered(who, order)) {
        (Order::Move(metres), _) => metres,
        (_, action) => {
            action.map_or(0, |action| action.run(shown.fighters[who].stats) * who.forward())
        }
    };
    shown.field.floor.stop(who, shown.battle().places(), metres)
}

/// For a shot or a lunge, the strength is the chance to hit a foe that stood there.
pub fn lit(shown: &Shown, who: FighterId, order: Order) -> Lit {
    let (arena, [me, foe]) =
        (shown.narrator.arena(), [who, who.foe()].map(|id| shown.fighters[id]));
    Lit(std::array::from_fn(|place| {
        let place = Position(place as i32);
        let ahead = (place.0 - me.position.0) * who.forward();
        let light = match arena.ordered(who, order) {
            None => (palette::LEAF_LIGHT, f32::from(place == destination(shown, who, order))),
            Some(action) => match action.effect {
                Effect::Shot { .. } | Effect::Lunge { .. } if ahead > 0 => {
                    (palette::GOLD, arena.chance(action, me.stats, ahead) as f32)
                }
                Effect::Lob { radius } => (
                    palette::RED.light,
                    f32::from(place.distance_to(foe.position) <= radius.into()),
                ),
                _ => (palette::BLUE.light, f32::from(ahead == 0 && !action.is_aimed())),
            },
        };
        Some(light).filter(|&(_, strength)| strength > 0.0)
    }))
}

/// `above` gives the point at a height over a place.
pub fn show(
    ui: &Ui,
    stage: Rect,
    shown: &Shown,
    who: FighterId,
    order: Order,
    above: &dyn Fn(Position, f32) -> Pos2,
) {
    let (painter, arena, me) = (ui.painter(), shown.narrator.arena(), shown.fighters[who]);
    let (end, action) = (destination(shown, who, order), arena.ordered(who, order));
    let arrow = |from: Position, to: Position, colour| {
        paint_arrow(ui, [from, to].map(|place| above(place, 4.0)), colour)
    };
    arrow(me.position, end, palette::LEAF_LIGHT);

    if let Some(action) = action {
        let foe = shown.fighters[who.foe()];
        let hits = arena.chance(action, me.stats, shown.distance()) > 0.0;
        if let Effect::Lunge { push, .. } = action.effect
            && hits
        {
            arrow(
                foe.position,
                shown.field.floor.stop(
                    who.foe(),
                    shown.battle().places(),
                    i32::from(push) * who.forward(),
                ),
                palette::RED.light,
            );
        }
        let proviso = if action.is_aimed() && shown.field.actor == Some(who.foe()) {
            format!("\nif {} stays put", shown.narrator.names[who.foe()])
        } else {
            String::new()
        };
        let on = if matches!(action.effect, Effect::Guard | Effect::Heal) {
            me.position
        } else {
            foe.position
        };
        let words = Lettering::wrapped(
            painter,
            &format!("{}{proviso}", outcome(shown, who, action)),
            theme::bold(15.0),
            palette::GOLD,
            f32::INFINITY,
        );
        let at = stage.shrink2(words.size() / 2.0 + vec2(20.0, 0.0)).clamp(above(on, 22.0));
        plate(painter, at, Align2::CENTER_BOTTOM, &words);
    }

    let rule = action
        .map_or_else(|| move_rule(shown, who, end), |action| action_rule(arena, action, me.stats));
    let width = (stage.width() - 560.0).clamp(200.0, 560.0);
    let rule = Lettering::wrapped(painter, &rule, theme::text(15.0), palette::CREAM, width - 24.0);
    let card = Align2::CENTER_TOP
        .anchor_size(pos2(stage.center().x, stage.min.y + 86.0), vec2(width, rule.size().y + 42.0));
    theme::paint_tray(painter, card);
    write(
        painter,
        card.shrink(7.0),
        Align2::CENTER_TOP,
        &shown.narrator.order(who, order),
        theme::display(18.0),
        shown.livery(who).light,
    );
    rule.paint(painter, card.center_bottom() - vec2(0.0, 9.0), Align2::CENTER_BOTTOM);
}

fn outcome(shown: &Shown, who: FighterId, action: &Action) -> String {
    let (stats, left) = (shown.fighters[who].stats, shown.fighters[who.foe()].hit_points.current);
    let (arena, battle) = (shown.narrator.arena(), shown.battle());
    let wall = if arena.slams(&battle, who, action) {
        format!(" + {} wall", arena.terms.slam)
    } else {
        String::new()
    };
    let (span, chance) = (
        format!("{}{wall}", span_text(action, stats)),
        arena.chance(action, stats, shown.distance()),
    );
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
fn move_rule(shown: &Shown, who: FighterId, end: Position) -> String {
    let (arena, foe, floor) =
        (shown.narrator.arena(), shown.fighters[who.foe()], &shown.field.floor);
    let distance = end.distance_to(foe.position);
    // Whoever moves second is only there for the next round.
    let second = shown.field.actor != Some(who);
    let mut then = shown.battle();
    then.field.round += u32::from(second);
    let threats: Vec<String> = shown
        .narrator
        .rules
        .legal_orders(&then, who.foe())
        .filter_map(|order| arena.ordered(who.foe(), order).filter(|action| action.is_aimed()))
        .map(|action| {
            format!("{} {}", action.name, percent(arena.chance(action, foe.stats, distance)))
        })
        .collect();
    let shelled = if floor.is_shelled(end) { " A shell will land there!" } else { "" };
    let when = if second {
        "It acts first. Next round, from where it is:"
    } else {
        "Its chances to hit there:"
    };
    format!(
        "To place {}, {distance} m from the foe.{shelled} {when} {}.",
        end.0,
        threats.join(", ")
    )
}
