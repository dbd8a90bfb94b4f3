//! What the previewed order would do to each fighter, and to the cart, by the end of the round.

use super::attention::Sight;
use crate::{
    content::{campaign::range_text, percent},
    rules::{
        Seat,
        fight::{Event, Fate, Harm},
    },
    widgets::prelude::*,
};

const LINE: f32 = 22.0;

/// Such as "takes" and "4–7". Where both do not fit, the figure stands alone.
pub struct Pill {
    verb: &'static str,
    figure: String,
    fill: Color32,
}

/// What foes lose is on gold, like the player's own dice, and what they deal is on red.
pub fn of_fighter(sight: Sight, who: Seat) -> Vec<Pill> {
    let Some(preview) = sight.preview else { return Vec::new() };
    let Fate { loss: [least, most], falls, flees, .. } = preview.forecast.fates[who.index()];
    let fill = if who.is_foe() { palette::GOLD } else { palette::RED.dark };
    let change = match (least, most) {
        _ if falls == 1.0 => None,
        (0, 0) => None,
        (_, ..=0) => Some(Pill {
            verb: "",
            figure: format!("+{}", range_text([-most, -least])),
            fill: palette::LEAF_LIGHT,
        }),
        _ => Some(Pill { verb: "takes", figure: range_text([least.max(0), most]), fill }),
    };
    let by_chance = |verb: &'static str, chance: f64, fill: Color32| {
        let figure = if chance < 0.9999 { percent(chance) } else { String::new() };
        (chance > 0.0).then_some(Pill { verb, figure, fill })
    };
    let fall =
        by_chance(if sight.view.kit(who).next.is_some() { "breaks" } else { "falls" }, falls, fill);
    let setbacks = preview.forecast.events.iter().find_map(|event| match *event {
        Event::Resisted { who: foe } if foe == who => by_chance("resists", 1.0, palette::CREAM),
        Event::Stolen { .. } if !who.is_foe() => by_chance("−1 die", 1.0, fill),
        _ => None,
    });
    // The cart has no column of its own while someone stands on its place.
    let cart = sight
        .view
        .fight()
        .cart(&sight.view.field)
        .filter(|&(at, _)| at == sight.view[who].position);
    let cart = cart.and(of_cart(sight)).map(|pill| Pill {
        verb: "",
        figure: format!("cart −{}", pill.figure),
        ..pill
    });
    // What no foe's badge would account for.
    let causes = preview.forecast.events.iter().filter_map(|event| match *event {
        Event::Wounded { who: Seat::WARRIOR, harm, damage, .. } if !who.is_foe() && falls < 1.0 => {
            Some(Pill {
                verb: "",
                figure: format!("{} {damage}", cause_of(harm)?),
                fill: palette::RED.light,
            })
        }
        _ => None,
    });
    let others = [fall, by_chance("flees", flees, palette::CREAM), setbacks, cart];
    change.into_iter().chain(causes).chain(others.into_iter().flatten()).collect()
}

fn cause_of(harm: Harm) -> Option<&'static str> {
    match harm {
        Harm::Blow | Harm::Thorns | Harm::Bond => None,
        Harm::Reflection => Some("mirror"),
        Harm::Slam => Some("slam"),
        Harm::Trap => Some("trap"),
        Harm::Burn => Some("burn"),
        Harm::Barbs => Some("barbs"),
        Harm::Blast => Some("blast"),
        Harm::Furnace => Some("fire"),
        Harm::Pit => Some("pit"),
    }
}

pub fn of_cart(sight: Sight) -> Option<Pill> {
    let damage = Some(sight.preview?.forecast.cart_damage).filter(|&[_, most]| most > 0)?;
    Some(Pill { verb: "takes", figure: range_text(damage), fill: palette::RED.dark })
}

/// Over the `badge` if its `column` has the room, and otherwise under it.
pub fn paint(painter: &Painter, column: Rect, badge: Rect, pills: &[Pill]) {
    let over = badge.min.y - LINE * pills.len() as f32 - 1.0;
    let top = if over >= column.min.y { over } else { badge.max.y + 2.0 };
    for (line, Pill { verb, figure, fill }) in pills.iter().enumerate() {
        let whole = format!("{verb} {figure}");
        let colour = if *fill == palette::RED.dark { palette::WHITE } else { palette::INK };
        let text = |words: &str, size: Size| Text::bold(words.trim(), size).colour(colour);
        let fits = |text: &Text| text.size(painter).x + 6.0 <= column.width();
        let words = [Size::Small, Size::Tiny].map(|size| text(&whole, size)).into_iter().find(fits);
        let words = words
            .unwrap_or_else(|| text(if figure.is_empty() { verb } else { figure }, Size::Tiny));
        let size = vec2((words.size(painter).x + 12.0).min(column.width() + 4.0), LINE - 1.0);
        let pill =
            Align2::CENTER_TOP.anchor_size(pos2(column.center().x, top + LINE * line as f32), size);
        painter.rect(pill, 8, *fill, Stroke::new(2.0, palette::INK), StrokeKind::Inside);
        words.paint_centred(painter, pill.center());
    }
}
