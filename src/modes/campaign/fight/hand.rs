//! The Warrior's dice, with the reroll, undo, the end of the turn, and what that would cost.

use bevy_egui::egui::Modifiers;

use super::attention::{Attention, Pointed, Sight};
use crate::{
    modes::campaign::view::FightView,
    rules::fight::{Event, HAND, Order, Perk},
    screens::battle::TOOLS_WIDTH,
    widgets::prelude::*,
};

/// The `raised` die is the one that would be spent. Returns each slot's place.
pub fn show_tray(ui: &mut Ui, view: &FightView, raised: Option<u8>) -> Vec<Rect> {
    let side = theme::unless_low(ui, 54.0, 36.0);
    let (tray, painter) =
        (ui.allocate_space(vec2(HAND as f32 * side, side) + Vec2::splat(8.0)).1, ui.painter());
    painter.rect_filled(tray, theme::RADIUS, palette::INK);
    let slots: Vec<Rect> = cells(tray.shrink(4.0), HAND, 0.0).collect();
    for ((index, &cell), face) in (0..).zip(&slots).zip(view.field.hand) {
        let Some(face) = face else {
            painter.rect_filled(cell.shrink(0.2 * side), 8, palette::NIGHT);
            continue;
        };
        if raised == Some(index) {
            painter.rect_stroke(cell, 10, Stroke::new(3.0, palette::GOLD), StrokeKind::Middle);
        }
        let colour = match Some(index) {
            slot if slot == view.field.locked => palette::HAZE,
            slot if slot == raised => palette::GOLD,
            _ => palette::BLUE.light,
        };
        let tumble =
            view.tumble(|event| matches!(*event, Event::Dealt { slot, .. } if slot == index));
        let die = DieFace { tumble, index: index.into(), ..DieFace::six(face, colour) };
        die.paint(painter, cell.center(), side - 4.0);
        if view.field.locked == Some(index) {
            Picture::icon("lock").paint(
                painter,
                cell.right_bottom() - Vec2::splat(0.22 * side),
                0.55 * side,
            );
        }
    }
    slots
}

/// With the `toolbar` at its end. Returns the slot of the die that is now selected.
pub fn show(
    ui: &mut Ui,
    sight: Sight,
    attention: &mut Attention,
    toolbar: impl FnOnce(&mut Ui),
) -> u8 {
    let (field, kept, is_narrow) =
        (&sight.view.field, sight.view.field.dice().count(), theme::is_narrow(ui));
    let dice = if kept == 1 { " die" } else { " dice" };
    let fight = sight.view.fight();
    let fate = if fight.warrior().perks[Perk::Glutton] > 0 { "Eat" } else { "Keep" };
    let keeping = format!("{fate} {kept}{}", if is_narrow { "" } else { dice });
    let (premise, verdict, colour) = outlook(sight);
    let has_no_middle = ui.available_width() < theme::unless_low(ui, 1080.0, 990.0);
    if has_no_middle {
        Text::label(format!("{premise} {verdict}")).colour(colour).centred().announced().show(ui);
    }
    row(ui, |row| {
        let selected = choose_die(&mut row.fit(), sight);
        let name = if fight.winds_dice() { "Wind" } else { "Reroll" };
        let reroll =
            (name, format!("{} left", field.rerolls), Key::R, Order::Reroll(sight.selected));
        if is_narrow {
            let enabled =
                sight.is_asking() && sight.view.fight().allows(&sight.view.state, reroll.3);
            let button =
                Button::stacked(icon::DICE_FIVE, name, name).key(Key::R).finish(Finish::TEAL);
            let control = button.enabled(enabled).show_control(&mut row.fixed(52.0));
            attention.note(&control, Pointed::Order(reroll.3));
        } else {
            show_order(&mut row.fixed(116.0), sight, reroll, attention);
        }
        attention.undoes = show_undo(&mut row.fixed(if is_narrow { 50.0 } else { 56.0 }), sight);
        let mut middle = row.grow(1.0);
        if !has_no_middle {
            let size = if middle.available_width() < 330.0 { Size::Body } else { Size::Heading };
            let verdict = Text::display(verdict, size).colour(colour).centred().announced();
            two_lines(&mut middle, Text::label(premise).quiet().centred(), verdict);
        }
        drop(middle);
        let end = ("End turn", keeping, Key::E, Order::End);
        show_order(&mut row.fixed(if is_narrow { 112.0 } else { 140.0 }), sight, end, attention);
        toolbar(&mut row.fixed(TOOLS_WIDTH));
        selected
    })
}

/// Whether it was pressed.
fn show_undo(ui: &mut Ui, sight: Sight) -> bool {
    let button = Button::stacked(icon::ARROW_COUNTER_CLOCKWISE, "Undo", "Undo").key(Key::U);
    let button =
        button.explained("Takes back your last order, unless a die has been rolled since (U).");
    let is_typed = pressed_with(ui, Modifiers::COMMAND, Key::Z);
    button.finish(Finish::TEAL).enabled(sight.can_undo).show(ui) || (is_typed && sight.can_undo)
}

fn choose_die(ui: &mut Ui, sight: Sight) -> u8 {
    let (field, asking, mut selected) = (&sight.view.field, sight.is_asking(), sight.selected);
    let spent = match sight.pointed {
        Some(Pointed::Order(Order::Play(play))) => play.slot,
        _ => selected,
    };
    let slots = show_tray(ui, sight.view, asking.then_some(spent));
    for (slot, face) in field.free_dice() {
        let cell = slots[usize::from(slot)];
        let control = Control::new(ui, cell, &format!("Die {}: {face}", slot + 1), None, asking);
        control.paint_focus(ui.painter(), cell);
        selected = if control.activated { slot } else { selected };
    }
    let corner = slots[0].left_top() - Vec2::splat(GAP - 2.0);
    paint_key_cap(ui.painter(), corner, Align2::LEFT_TOP, Key::D);
    if asking && pressed(ui, Key::D) {
        let mut round_again =
            field.free_dice().filter(|&(slot, _)| slot > selected).chain(field.free_dice());
        selected = round_again.next().map_or(0, |(slot, _)| slot);
    }

    selected
}

fn show_order(
    ui: &mut Ui,
    sight: Sight,
    (name, detail, key, order): (&str, String, Key, Order),
    attention: &mut Attention,
) {
    let enabled = sight.is_asking() && sight.view.fight().allows(&sight.view.state, order);
    let finish = if enabled { Finish::TEAL } else { Finish::DIMMED };
    let sizes = theme::unless_low(ui, [Size::Body, Size::Small], [Size::Small, Size::Tiny]);
    let tile = Tile { key: Some(key), enabled, ..Tile::new(&name, finish) };
    let control = small_card(ui, tile, &detail, sizes);
    attention.note(&control, Pointed::Order(order));
}

/// What the previewed order would come to: the start of a sentence, its end, and a colour for that.
fn outlook(sight: Sight) -> (String, String, Color32) {
    let Some(preview) = sight.preview else {
        return ("Space skips the animation".into(), String::new(), palette::MIST);
    };
    let premise = match (preview.order, &preview.sooner[..]) {
        (Order::End, _) => "If you end your turn now,".to_owned(),
        (_, []) => "If you do that and no more,".to_owned(),
        (_, &[foe]) => format!("{} acts before that, and", sight.view.kit(foe).name),
        (_, foes) => format!("{} foes act before that, and", foes.len()),
    };
    let (verdict, colour) = preview.verdict();
    (premise, verdict, colour)
}
