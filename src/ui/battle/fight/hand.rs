//! The Warrior's dice, with the reroll, the end of the turn, and what that would cost.

use bevy_egui::egui::{Align2, Key, Rect, Stroke, StrokeKind, Ui, vec2};

use super::{Attention, Pointed, Sight};
use crate::{
    rules::fight::{HAND, Order},
    shell::palette,
    stage::Watched,
    ui::{
        theme,
        widgets::{
            Control, DieFace, Finish, columns, cut_left, cut_right, key_cap, pressed, rows, write,
        },
    },
};

const SLOT: f32 = 54.0;
pub const DICE_WIDTH: f32 = HAND as f32 * SLOT + 8.0;

fn slots(tray: Rect) -> [Rect; HAND] {
    columns(tray.shrink(4.0), [1.0; HAND], 0.0)
}

pub fn paint_dice(ui: &Ui, tray: Rect, watched: &Watched) {
    paint_tray(ui, tray, watched, None);
}

/// The `raised` die is the one that would be spent.
fn paint_tray(ui: &Ui, tray: Rect, watched: &Watched, raised: Option<u8>) {
    let painter = ui.painter();
    painter.rect_filled(tray, theme::RADIUS, palette::INK);
    for (index, (cell, face)) in slots(tray).into_iter().zip(watched.state.field.hand).enumerate() {
        let Some(face) = face else {
            painter.rect_filled(cell.shrink(10.0), 8, palette::NIGHT);
            continue;
        };
        let is_raised = raised == Some(index as u8);
        if is_raised {
            painter.rect_stroke(cell, 10, Stroke::new(3.0, palette::GOLD), StrokeKind::Middle);
        }
        let colour = if is_raised { palette::GOLD } else { palette::BLUE.light };
        let die =
            DieFace { tumble: watched.hand_tumbles[index], index, ..DieFace::six(face, colour) };
        die.paint(painter, cell.center(), SLOT - 4.0);
    }
}

/// Returns the slot of the die that is now selected.
pub fn show(ui: &Ui, mut row: Rect, sight: Sight, attention: &mut Attention) -> u8 {
    let (field, asking, mut selected) =
        (&sight.watched.state.field, sight.is_asking(), sight.selected);
    let tray = cut_left(&mut row, DICE_WIDTH, 8.0);
    let spent = match sight.pointed {
        Some(Pointed::Order(Order::Play(play))) => play.slot,
        _ => selected,
    };
    paint_tray(ui, tray, sight.watched, asking.then_some(spent));
    for (slot, face) in field.dice() {
        let cell = slots(tray)[usize::from(slot)];
        let control = Control::new(ui, cell, &format!("Die {}: {face}", slot + 1), None, asking);
        control.paint_focus(ui.painter(), cell);
        selected = if control.activated { slot } else { selected };
    }
    key_cap(ui.painter(), tray.left_top() - vec2(8.0, 8.0), Align2::LEFT_TOP, Key::D);
    if asking && pressed(ui, Key::D) {
        let mut round_again = field.dice().filter(|&(slot, _)| slot > selected).chain(field.dice());
        selected = round_again.next().map_or(0, |(slot, _)| slot);
    }

    let kept = field.dice().count();
    let buttons = [
        (
            cut_left(&mut row, 118.0, 8.0),
            "Reroll",
            format!("{} left", field.rerolls),
            Key::R,
            Order::Reroll(sight.selected),
        ),
        (
            cut_right(&mut row, 138.0, 8.0),
            "End turn",
            format!("Keep {kept} {}", if kept == 1 { "die" } else { "dice" }),
            Key::E,
            Order::End,
        ),
    ];
    for (rect, name, detail, key, order) in buttons {
        let enabled = asking && sight.watched.fight().allows(&sight.watched.state, order);
        let control = Control::new(ui, rect, name, Some(key), enabled);
        let finish = if enabled { Finish::TEAL } else { Finish::DIMMED };
        let mut face = finish.paint(ui.painter(), rect, &control).shrink2(vec2(9.0, 5.0));
        key_cap(ui.painter(), cut_right(&mut face, 24.0, 4.0).center(), Align2::CENTER_CENTER, key);
        let [upper, lower] = rows(face, [face.height() / 2.0; 2], 0.0);
        write(ui.painter(), upper, Align2::LEFT_CENTER, name, theme::display(18.0), finish.text);
        write(ui.painter(), lower, Align2::LEFT_CENTER, &detail, theme::text(14.0), finish.text);
        attention.note(&control, Pointed::Order(order));
    }

    let [upper, lower] = rows(row, [26.0, 30.0], 0.0);
    let Some(preview) = sight.preview else {
        write(
            ui.painter(),
            row,
            Align2::CENTER_CENTER,
            "Space skips the animation",
            theme::text(14.0),
            palette::MIST,
        );
        return selected;
    };
    let premise = match (preview.order, &preview.sooner[..]) {
        (Order::End, _) => "If you end your turn now,".to_owned(),
        (_, []) => "If you do that and no more,".to_owned(),
        (_, &[foe]) => format!("{} acts before that, and", sight.watched.kit(foe).name),
        (_, foes) => format!("{} foes act before that, and", foes.len()),
    };
    let (verdict, colour) = preview.verdict();
    write(ui.painter(), upper, Align2::CENTER_BOTTOM, &premise, theme::bold(15.0), palette::MIST);
    write(ui.painter(), lower, Align2::CENTER_TOP, &verdict, theme::display(23.0), colour);
    selected
}
