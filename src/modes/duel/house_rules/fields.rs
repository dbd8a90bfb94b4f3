//! The duel's dice, numbers and weights, as a table to edit.

use std::{cell::Cell, ops::RangeInclusive};

use bevy_egui::egui::DragValue;

use crate::{
    content::{self, percent},
    rules::{
        Dice, Die, FighterId, Formula,
        duel::{Action, ActionId, Duel, Effect},
    },
    widgets::prelude::*,
};

const USUAL_DICE: [u32; 9] = [2, 3, 4, 6, 8, 10, 12, 20, 100];

/// A row of the table: its name, and a cell each for its dice, its number to hit and its weight.
fn line(ui: &mut Ui, name: Text, mut cell: impl FnMut(&mut Ui, usize)) {
    // The name has a line of its own where it would squeeze the numbers.
    let is_stacked = ui.available_width() < 700.0;
    is_stacked.then(|| name.clone().show(ui));
    row(ui, |row| {
        row.gap = GAP;
        (!is_stacked).then(|| name.show(&mut row.grow(1.3)));
        (0..).zip([2.3, 1.55, 1.05]).for_each(|(index, share)| cell(&mut row.grow(share), index));
    });
}

pub fn show(ui: &mut Ui, duel: &mut Duel) {
    let total: u32 = duel.mugwump.actions.iter().map(|action| action.weight).sum();
    let titles = ["Dice: click to type, as 2d6+3", "Hits on", &format!("Weights: {total}")];
    theme::patch(palette::NIGHT).inner_margin(vec2(GAP, 0.0)).show(ui, |ui| {
        line(ui, Text::remark(""), |ui, index| {
            let colour = if index == 2 && total != 100 { palette::GOLD } else { palette::MIST };
            Text::label(titles[index]).colour(colour).centred().show(ui);
        })
    });
    for (who, livery) in FighterId::BOTH.into_iter().zip([palette::BLUE, palette::PLUM]) {
        theme::patch(theme::heat(livery, 0.55)).show(ui, |ui| {
            let name = format!("{}'s hit points", content::classic_duel().duelist(who).name);
            line(ui, Text::label(&name).colour(livery.light), |ui, index| {
                (index == 0).then(|| edit_dice(ui, &name, &mut duel.duelist_mut(who).hit_points));
            });
            ActionId::OF[who].iter().for_each(|&id| show_action(ui, duel, id));
        });
    }
    theme::patch(palette::DUSK).show(ui, |ui| {
        for (name, die) in
            [("Initiative die", &mut duel.initiative), ("Die to hit", &mut duel.to_hit)]
        {
            line(ui, Text::label(name), |ui, index| {
                (index == 0).then(|| edit_die(ui, &name.to_lowercase(), die));
            });
        }
    });
}

fn show_action(ui: &mut Ui, duel: &mut Duel, id: ActionId) {
    let never = duel.to_hit.sides() + 1;
    let chance = match duel.action(id).needs() <= never {
        true => Text::remark(percent(duel.chance(duel.action(id)))),
        false => Text::remark("too high").gold(),
    };
    let Action { name, dice, effect, weight, .. } = duel.action_mut(id);
    line(ui, Text::label(name), |ui, index| match (index, &mut *effect) {
        (0, _) => edit_dice(ui, id.name(), dice),
        (1, Effect::Attack { needs }) => row(ui, |row| {
            let next = [needs.saturating_sub(1), *needs + 1];
            // A smaller die leaves it too high, which is for the player to mend.
            let range = 1..=never.max(*needs);
            edit(&mut row.grow(1.0), &format!("{} needs", id.name()), "", needs, range, next);
            chance.clone().show(&mut row.fixed(46.0));
        }),
        (2, _) if id.owner() == Duel::MUGWUMP => {
            let next = [weight.saturating_sub(1) / 5 * 5, *weight / 5 * 5 + 5];
            edit(ui, &format!("{} weight", id.name()), "", weight, 0..=100, next);
        }
        _ => {}
    });
}

/// As text, between buttons that take a die from a plain handful, or add one.
fn edit_dice(ui: &mut Ui, what: &str, dice: &mut Formula) {
    let (what, written) = (format!("{what} dice"), dice.to_string());
    let next = [-1, 1].map(|step: i32| {
        let plain = dice.plain()?;
        Dice::new(plain.count.checked_add_signed(step)?, plain.die.sides())
    });
    let typed = Cell::new(None);
    let parse = |text: &str| {
        typed.set(text.parse().ok());
        None
    };
    let step = Stepper::counting(&what, next.map(|next| next.is_some())).show(ui, |ui| {
        let field = DragValue::from_get_set(|_| 0.0).speed(0.0).update_while_editing(false);
        show_field(ui, &what, field.custom_formatter(|_, _| written.clone()).custom_parser(parse));
    });
    let stepped = next[usize::from(step > 0)].filter(|_| step != 0).map(Formula::from);
    *dice = stepped.or(typed.get()).unwrap_or(*dice);
}

fn edit_die(ui: &mut Ui, what: &str, die: &mut Die) {
    let mut sides = die.sides();
    let smaller = USUAL_DICE.into_iter().rfind(|&usual| usual < sides).unwrap_or(0);
    let larger = USUAL_DICE.into_iter().find(|&usual| usual > sides).unwrap_or(0);
    edit(ui, &format!("{what} sides"), "d", &mut sides, 2..=100, [smaller, larger]);
    *die = Die::new(sides.into());
}

/// A number to type after its `prefix`, between buttons that take it to the `next` down and up.
fn edit(
    ui: &mut Ui,
    what: &str,
    prefix: &str,
    value: &mut u32,
    range: RangeInclusive<u32>,
    next: [u32; 2],
) {
    let enabled = next.map(|next| next != *value && range.contains(&next));
    let parse = |text: &str| text.trim().trim_matches(['d', '+', '%']).parse().ok();
    let step = Stepper::counting(what, enabled).show(ui, |ui| {
        let number = DragValue::new(value).range(range).speed(0.1).prefix(prefix);
        show_field(ui, what, number.custom_parser(parse));
    });
    if step != 0 {
        *value = next[usize::from(step > 0)];
    }
}

fn show_field(ui: &mut Ui, what: &str, field: DragValue) {
    let response = ui.add_sized(vec2(ui.available_width(), 30.0), field);
    note_control(ui, what, &response);
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(Id::NULL, Typing));
    }
}

#[derive(Clone, Default)]
struct Typing;

/// Whether a number was being typed when the form was last shown.
pub fn take_typing(ui: &Ui) -> bool {
    ui.data_mut(|data| data.remove_temp::<Typing>(Id::NULL)).is_some()
}
