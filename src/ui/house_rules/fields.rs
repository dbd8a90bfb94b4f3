//! The duel's dice, numbers and weights, as a table to edit.

use std::{cell::Cell, ops::RangeInclusive};

use bevy_egui::egui::{Align2, Color32, DragValue, Id, Rect, Ui, vec2};

use crate::{
    content::{self, percent},
    rules::{
        Dice, Die, FighterId,
        duel::{ActionId, Duel, Effect},
    },
    shell::palette,
    ui::{
        theme,
        widgets::{Lettering, Stepper, columns, cut_left, cut_top, note_control},
    },
};

const USUAL_DICE: [u32; 9] = [2, 3, 4, 6, 8, 10, 12, 20, 100];
const ROWS: f32 = 9.0;

/// A row's name, dice, number to hit and weight.
fn cells(row: Rect) -> [Rect; 4] {
    columns(row.shrink2(vec2(10.0, 2.0)), [1.3, 2.25, 1.5, 1.05], 14.0)
}

pub fn show(ui: &mut Ui, mut rect: Rect, duel: &mut Duel) {
    let total: u32 = duel.mugwump.actions.iter().map(|action| action.weight).sum();
    let titles = ["", "Dice", "Hits on", &format!("Weights: {total}")];
    for (index, (cell, title)) in
        cells(cut_top(&mut rect, 20.0, 2.0)).into_iter().zip(titles).enumerate()
    {
        let middle =
            if index == 2 { cell.with_max_x(cell.max.x - 54.0).center() } else { cell.center() };
        let colour = if index == 3 && total != 100 { palette::GOLD } else { palette::MIST };
        ui.painter().text(middle, Align2::CENTER_CENTER, title, theme::bold(14.0), colour);
    }
    let (height, classic) = ((rect.height() - 12.0) / ROWS, content::classic_duel());
    let mut block = |ui: &Ui, rows: usize, fill: Color32| {
        let block = cut_top(&mut rect, height * rows as f32, 6.0);
        ui.painter().rect_filled(block, 10, fill);
        (0..rows).map(move |row| {
            cells(Rect::from_min_size(
                block.min + vec2(0.0, height * row as f32),
                vec2(block.width(), height),
            ))
        })
    };

    for who in FighterId::BOTH {
        let (livery, name) = (palette::DUELISTS[who], &classic.duelist(who).name);
        let mut rows = block(ui, 1 + ActionId::OF[who].len(), theme::heat(livery, 0.55));
        for [label, dice, ..] in rows.by_ref().take(1) {
            paint_label(ui, label, &format!("{name}'s hit points"), livery.light);
            edit_dice(
                ui,
                dice,
                &format!("{name}'s hit points"),
                &mut duel.duelist_mut(who).hit_points,
            );
        }
        for (&id, [label, dice, mut needs, weight]) in ActionId::OF[who].iter().zip(rows) {
            let never = duel.to_hit.sides() + 1;
            let chance =
                (duel.action(id).needs() <= never).then(|| percent(duel.chance(duel.action(id))));
            let action = duel.action_mut(id);
            paint_label(ui, label, &action.name, palette::CREAM);
            edit_dice(ui, dice, id.name(), &mut action.dice);
            if let Effect::Attack { needs: number } = &mut action.effect {
                let (width, next) = (needs.width() - 54.0, [number.saturating_sub(1), *number + 1]);
                // A smaller die leaves it too high, which is for the player to mend.
                edit(
                    ui,
                    cut_left(&mut needs, width, 6.0),
                    &format!("{} needs", id.name()),
                    number,
                    1..=never.max(*number),
                    next,
                );
                ui.painter().text(
                    needs.left_center(),
                    Align2::LEFT_CENTER,
                    chance.as_deref().unwrap_or("too high"),
                    theme::text(14.0),
                    if chance.is_some() { palette::MIST } else { palette::GOLD },
                );
            }
            if who == Duel::MUGWUMP {
                let next = [action.weight.saturating_sub(1) / 5 * 5, action.weight / 5 * 5 + 5];
                edit(
                    ui,
                    weight,
                    &format!("{} weight", id.name()),
                    &mut action.weight,
                    0..=100,
                    next,
                );
            }
        }
    }
    let dice = [("Initiative die", &mut duel.initiative), ("Die to hit", &mut duel.to_hit)];
    for ((name, die), [label, cell, ..]) in dice.into_iter().zip(block(ui, 2, palette::DUSK)) {
        paint_label(ui, label, name, palette::CREAM);
        edit_die(ui, cell, &name.to_lowercase(), die);
    }
}

fn paint_label(ui: &Ui, cell: Rect, text: &str, colour: Color32) {
    Lettering::fitted(ui.painter(), text, theme::bold(15.0), colour, cell.width() + 8.0).paint(
        ui.painter(),
        cell.left_center(),
        Align2::LEFT_CENTER,
    );
}

fn edit_dice(ui: &mut Ui, rect: Rect, what: &str, dice: &mut Dice) {
    let ([count, _], next) = (columns(rect, [1.0; 2], 24.0), [dice.count - 1, dice.count + 1]);
    let typed = edit(ui, count, &format!("{what} dice"), &mut dice.count, 1..=Dice::MOST, next);
    *dice = typed.unwrap_or(*dice);
    edit_die(ui, rect, what, &mut dice.die);
}

/// In the right half of `rect`.
fn edit_die(ui: &mut Ui, rect: Rect, what: &str, die: &mut Die) {
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        "d",
        theme::display(20.0),
        palette::GOLD,
    );
    let ([_, half], mut sides) = (columns(rect, [1.0; 2], 24.0), die.sides());
    let next = [
        USUAL_DICE.into_iter().rfind(|&usual| usual < sides),
        USUAL_DICE.into_iter().find(|&usual| usual > sides),
    ];
    edit(
        ui,
        half,
        &format!("{what} sides"),
        &mut sides,
        2..=100,
        next.map(|usual| usual.unwrap_or(0)),
    );
    *die = Die::new(sides.into());
}

/// A number to type, between buttons that take it to the `next` down and up. Returns any dice
/// that were typed in its place.
fn edit(
    ui: &mut Ui,
    rect: Rect,
    what: &str,
    value: &mut u32,
    range: RangeInclusive<u32>,
    next: [u32; 2],
) -> Option<Dice> {
    let (enabled, dice) =
        (next.map(|next| next != *value && range.contains(&next)), Cell::new(None));
    let parse = |text: &str| {
        dice.set(text.parse::<Dice>().ok());
        text.trim().trim_end_matches(['+', '%']).parse().ok()
    };
    let step = Stepper::counting(what, enabled).show_around(ui, rect, |ui, middle| {
        ui.spacing_mut().interact_size = middle.size();
        let response =
            ui.place(middle, DragValue::new(value).range(range).speed(0.1).custom_parser(parse));
        note_control(ui, what, &response);
        if response.has_focus() {
            ui.data_mut(|data| data.insert_temp(Id::NULL, Typing));
        }
    });
    if step != 0 {
        *value = next[usize::from(step > 0)];
    }
    dice.get()
}

#[derive(Clone, Default)]
struct Typing;

/// Whether a number was being typed when the form was last shown.
pub fn take_typing(ui: &Ui) -> bool {
    ui.data_mut(|data| data.remove_temp::<Typing>(Id::NULL)).is_some()
}
