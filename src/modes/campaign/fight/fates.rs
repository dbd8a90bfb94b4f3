//! What the previewed order would do to each fighter, and to the cart, by the end of the round.

use super::attention::Sight;
use crate::{
    content::{campaign::range_text, percent},
    rules::{
        Seat,
        fight::{Event, Fate},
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
    let Fate { loss: [least, most], falls, .. } = preview.forecast.fates[who.index()];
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
    let verb = if sight.view.kit(who).next.is_some() { "breaks" } else { "falls" };
    let fall = (falls > 0.0).then(|| Pill {
        verb,
        figure: if falls < 1.0 { percent(falls) } else { String::new() },
        fill,
    });
    let leaves = preview.forecast.events.contains(&Event::Left { who });
    let leaves =
        leaves.then(|| Pill { verb: "flees", figure: String::new(), fill: palette::CREAM });
    [change, fall, leaves].into_iter().flatten().collect()
}

pub fn of_cart(sight: Sight) -> Vec<Pill> {
    let damage =
        sight.preview.map(|preview| preview.forecast.cart_damage).filter(|&[_, most]| most > 0);
    Vec::from_iter(damage.map(|damage| Pill {
        verb: "takes",
        figure: range_text(damage),
        fill: palette::RED.dark,
    }))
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
