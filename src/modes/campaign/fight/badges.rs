//! Over each fighter's head: its hit points, its intent and its state. Each keeps to a column of its
//! own, so that none can cover another.

use bevy::prelude::Query;

use super::{
    attention::{Attention, Pointed, Sight},
    fates,
    marks::{beat_die, colour_of, paint_rank, traits_of},
};
use crate::{
    content::campaign::range_text,
    modes::campaign::view::FightView,
    rules::{
        HitPoints, Seat,
        fight::{Aim, Board, Effect, Fighter, Perk},
    },
    stage::Puppet,
    widgets::prelude::*,
};

const WIDEST: f32 = 96.0;
const WIDEST_FOR_A_BOSS: f32 = 170.0;
const BAR: f32 = 18.0;
const ROW: f32 = 24.0;
/// In a narrower column, traits are left to the foe's card.
const ROOM_FOR_TRAITS: f32 = 60.0;
const CART_HEIGHT: f32 = 125.0;

/// One thing in a badge's upper rows.
enum Chip {
    Turn(DieFace),
    /// Its place in the turn order, where there is no room for its die too.
    Rank,
    Status(&'static str, i32),
    Trait(&'static str),
}

impl Chip {
    fn width(&self) -> f32 {
        match self {
            Self::Turn(_) => 44.0,
            Self::Status(..) => 38.0,
            Self::Rank | Self::Trait(_) => ROW,
        }
    }
}

/// What a foe's intent deals or heals, if it has an amount.
pub fn amount_of(view: &FightView, foe: Seat) -> String {
    let Some(action) = view.intent_of(foe).filter(|action| !action.amount.is_nothing()) else {
        return String::new();
    };
    let sign = if matches!(action.effect, Effect::Heal | Effect::Repair) { "+" } else { "" };
    format!("{sign}{}", range_text(view.fight().span(&view.state, foe, action, 0)))
}

pub fn show(ui: &Ui, sky: Rect, sight: Sight, puppets: &Query<&Puppet>, attention: &mut Attention) {
    let (view, ground) = (sight.view, sight.view.ground());
    if view.field.won().is_some() {
        return;
    }
    let standing = || puppets.iter().filter(|puppet| view.stands(puppet.id));
    let cart = view.fight().cart(&view.field).filter(|&(place, _)| view.is_free(place));
    let all: Vec<f32> =
        standing().map(Puppet::x).chain(cart.map(|(place, _)| ground.x(place))).collect();
    // From the sky to the top of a figure of that `height`.
    let column = |x: f32, height: f32, widest: f32| {
        let gaps = all.iter().map(|other| (other - x).abs()).filter(|&gap| gap > 0.0);
        let room = gaps.fold(f32::MAX, f32::min).clamp(ground.metre, 3.0 * ground.metre);
        let (crown, edge) = (sight.project(x, height), sight.project(x + room / 2.0, 0.0).x);
        let half = (edge - crown.x - 2.0).min(widest / 2.0);
        let across = (crown.x - half).max(sky.min.x + 2.0)..=(crown.x + half).min(sky.max.x - 2.0);
        Rect::from_x_y_ranges(across, sky.min.y + 2.0..=(crown.y - 4.0).max(sky.min.y + 2.0))
    };
    if let Some(((place, left), Aim::Guard { hit_points, .. })) = cart.zip(view.fight().aim) {
        let room = column(ground.x(place), CART_HEIGHT * ground.size(), WIDEST);
        let (bar, left) = (
            room.with_min_y(room.max.y - BAR),
            HitPoints { current: left.into(), start: hit_points.into() },
        );
        show_bar(ui, bar, "The cart", left, [left.share(); 2], palette::BLUE);
        fates::paint(ui.painter(), room, bar, fates::of_cart(sight).as_slice());
    }
    for puppet in standing() {
        let who = puppet.id;
        let widest = if view.leader() == Some(who) { WIDEST_FOR_A_BOSS } else { WIDEST };
        let room = column(puppet.x(), puppet.size * view.sheet(who).drawing().height(), widest);
        let badge = show_badge(ui, room, sight, who);
        fates::paint(ui.painter(), room, badge, &fates::of_fighter(sight, who));
        let figure = badge.with_max_y(sight.project(puppet.x(), 0.0).y - 24.0).union(badge);
        if who.is_foe() && ui.interact(figure, Id::new(("figure", who)), Sense::hover()).hovered() {
            attention.pointed = Some(Pointed::Foe(who));
        }
    }
}

/// At the foot of `room` or, if it is too tall for that, hanging from its top. Returns its place.
fn show_badge(ui: &Ui, room: Rect, sight: Sight, who: Seat) -> Rect {
    let (view, rows) = (sight.view, chips(sight.view, who, room.width()));
    let intent =
        if view.intent_of(who).is_some() { theme::unless_low(ui, 32.0, 25.0) } else { 0.0 };
    let height = ROW * rows.len() as f32 + intent + if who.is_foe() { BAR + 2.0 } else { 0.0 };
    let top = (room.max.y - height).max(room.min.y);
    let badge = Rect::from_x_y_ranges(room.x_range(), top..=top + height);
    for (index, chips) in rows.iter().rev().enumerate() {
        let middle = badge.center_top() + vec2(0.0, ROW * (index as f32 + 0.5));
        paint_chips(ui.painter(), middle, chips, view, who);
    }
    if who.is_foe() {
        let bar = badge.with_min_y(badge.max.y - BAR);
        let place = Align2::CENTER_BOTTOM
            .anchor_size(bar.center_top() - vec2(0.0, 2.0), vec2(room.width().min(WIDEST), intent));
        paint_intent(ui.painter(), place, view, who);
        let fate = sight.preview.map(|preview| preview.forecast.fates[who.index()]);
        let name = format!("Foe {}, {}", who.index(), view.kit(who).name);
        show_bar(ui, bar, &name, view[who].hit_points, view.bar(who, fate), palette::RED);
    }
    badge
}

/// In rows of that `width`, the lowest first.
fn chips(view: &FightView, who: Seat, width: f32) -> Vec<Vec<Chip>> {
    let Fighter { condition, stats, .. } = view[who];
    let phases = view.fight().later_kits(view.kit(who)).count() as i32;
    let statuses = [
        ("shield", condition.guard),
        ("flame", condition.burn),
        ("brace", stats.defense()),
        ("mask", phases),
    ];
    let statuses = statuses
        .into_iter()
        .filter(|&(icon, amount)| amount > 0 && (icon != "mask" || width >= ROOM_FOR_TRAITS));
    let traits = traits_of(view, who).filter(|_| width >= ROOM_FOR_TRAITS);
    let all = (beat_die(view, who)
        .map(|die| if width < 44.0 { Chip::Rank } else { Chip::Turn(die) })
        .into_iter())
    .chain(statuses.map(|(icon, amount)| Chip::Status(icon, amount)))
    .chain(traits.map(|(icon, _)| Chip::Trait(icon)));
    let mut rows: Vec<Vec<Chip>> = Vec::new();
    for chip in all {
        let has_room = |row: &&mut Vec<Chip>| {
            row.iter().chain([&chip]).map(Chip::width).sum::<f32>() <= width + 4.0
        };
        match rows.iter_mut().find(has_room) {
            Some(row) => row.push(chip),
            None => rows.push(vec![chip]),
        }
    }
    rows
}

fn paint_chips(painter: &Painter, middle: Pos2, chips: &[Chip], view: &FightView, who: Seat) {
    let mut at = middle - vec2(chips.iter().map(Chip::width).sum::<f32>() / 2.0, 0.0);
    for chip in chips {
        let cell = Align2::LEFT_CENTER.anchor_size(at, vec2(chip.width(), ROW)).shrink(0.5);
        let [left, right] =
            [cell.left_center() + vec2(11.0, 0.0), cell.right_center() - vec2(10.0, 0.0)];
        match *chip {
            Chip::Turn(die) => {
                die.paint(painter, right - vec2(3.0, 0.0), ROW + 1.0);
                paint_rank(painter, view, who, left - vec2(2.0, 0.0));
            }
            Chip::Rank => paint_rank(painter, view, who, cell.center()),
            Chip::Status(icon, _) | Chip::Trait(icon) => {
                painter.rect_filled(cell, theme::SMALL_RADIUS, palette::INK);
                Picture::icon(icon).paint(painter, left, 19.0);
            }
        }
        if let Chip::Status(_, amount) = chip {
            Text::label(amount).colour(palette::WHITE).paint_centred(painter, right);
        }
        at.x += chip.width();
    }
}

/// A foe's damage is white on red, as none of the player's numbers is. Its own emblem is the first
/// to go where room is short, since a blow that burns or ignores guard must always say so.
fn paint_intent(painter: &Painter, place: Rect, view: &FightView, foe: Seat) {
    let Some(action) = view.intent_of(foe) else { return };
    let fill = if action.hurts() { palette::RED.dark } else { palette::INK };
    painter.rect(place, 9, fill, Stroke::new(2.5, colour_of(foe)), StrokeKind::Inside);
    let size = match place.width() {
        ..44.0 => Size::Tiny,
        ..70.0 => Size::Small,
        _ => Size::Large,
    };
    let amount = Text::display(amount_of(view, foe), size).colour(palette::WHITE);
    let pierces =
        action.hurts() && action.bypasses() && view.fight().warrior().perks[Perk::Canopy] == 0;
    let after =
        [(pierces, "pierce"), (!action.burn.is_nothing() && action.icon != "flame", "flame")];
    let after: Vec<&str> =
        after.into_iter().filter_map(|(has, icon)| has.then_some(icon)).collect();
    let (words, largest) = (amount.size(painter).x, place.height() - 7.0);
    let side_for = |emblems: usize| ((place.width() - words - 8.0) / emblems as f32).min(largest);
    let has_own = side_for(after.len() + 1) >= 14.0;
    let emblems = after.len() + usize::from(has_own);
    let side = side_for(emblems.max(1)).max(12.0);
    let mut at = place.center() - vec2((words + side * emblems as f32) / 2.0, 0.0);
    let paint_emblem = |icon: &str, at: &mut Pos2| {
        let middle = *at + vec2(side / 2.0, 0.0);
        painter.circle_filled(middle, side / 2.0, palette::INK);
        Picture::icon(icon).paint(painter, middle, side - 1.0);
        at.x += side;
    };
    has_own.then(|| paint_emblem(&action.icon, &mut at));
    at.x = amount.paint(painter, at, Align2::LEFT_CENTER).max.x;
    after.into_iter().for_each(|icon| paint_emblem(icon, &mut at));
}

fn show_bar(
    ui: &Ui,
    whole: Rect,
    name: &str,
    left: HitPoints,
    [share, chunk]: [f32; 2],
    livery: palette::Livery,
) {
    let painter = ui.painter();
    let (figure, bar) =
        whole.split_left_right_at_x(whole.min.x + if left.start < 100 { 25.0 } else { 34.0 });
    painter.rect_filled(whole.expand(1.0), theme::SMALL_RADIUS, palette::INK);
    let number = Text::bold(left.current, Size::Body).colour(palette::WHITE);
    number.paint_centred(painter, figure.center());
    let health =
        HealthBar { share, chunk, chunk_colour: palette::CREAM, livery, from_the_right: false };
    health.paint(painter, bar);
    health.publish(
        ui,
        whole,
        &format!("{name}'s hit points"),
        &format!("{} / {}", left.current, left.start),
    );
}
