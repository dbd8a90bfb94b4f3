//! The dice tray: dice tumble, land on the real roll, and stand over what they mean.

use crate::{
    app::palette::Livery,
    content::roll_sum,
    rules::Dice,
    stage::{Captions, Throw},
    widgets::prelude::*,
};

const LARGE_DIE: f32 = 64.0;
const SMALL_DIE: f32 = 40.0;
const DICE_IN_A_ROW: usize = 5;
/// Room for the longest caption, so that nothing jumps when a result is written.
const SLOT: f32 = 164.0;

/// A flat amount stands where a die would.
fn cells_of(throw: &Throw) -> usize {
    throw.roll.faces.len().max(1)
}

/// The size of a throw's dice, and how many stand in a row.
fn arrangement(throw: &Throw) -> (f32, usize) {
    match cells_of(throw) {
        count @ ..=3 => (LARGE_DIE, count),
        count @ ..=10 => (SMALL_DIE, count.div_ceil(count.div_ceil(DICE_IN_A_ROW))),
        // House rules' handfuls shrink to fit the same space.
        count => {
            let rows = (2.0 * count as f32 / DICE_IN_A_ROW as f32).sqrt().ceil();
            let across = count.div_ceil(rows as usize);
            ((SMALL_DIE * (2.0 / rows).min(DICE_IN_A_ROW as f32 / across as f32)).floor(), across)
        }
    }
}

/// At the top of `sky`.
pub fn show_throws(ui: &mut Ui, sky: Rect, captions: &Captions, liveries: [Livery; 2]) {
    // In a low window each caption is beside its dice, so that the tray hides no heads.
    let (scale, beside) = theme::unless_low(ui, (1.0, 0.0), (0.55, 100.0));
    let extent = |throw: &Throw| {
        let (size, across) = arrangement(throw);
        vec2(across as f32, cells_of(throw).div_ceil(across) as f32) * size * scale
    };
    let height = captions.throws.iter().map(|throw| extent(throw).y).fold(0.0, f32::max);
    let widest = (sky.width() - 4.0 * GAP) / captions.throws.len() as f32;
    let slot = |throw: &Throw| (extent(throw).x + beside).max(SLOT).min(widest);
    let heading = Text::display(&captions.heading, theme::unless_low(ui, Size::Large, Size::Small));
    let slots: f32 = captions.throws.iter().map(|throw| slot(throw) + SMALL_GAP).sum();
    let width = slots.max(heading.size(ui.painter()).x + SMALL_GAP).min(sky.width() - 3.0 * GAP);
    let content = |ui: &mut Ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.vertical_centered_justified(|ui| heading.centred().show(ui));
        row(ui, |slots| {
            slots.align = Align::Min;
            for throw in &captions.throws {
                let ui = &mut slots.grow(slot(throw));
                let dice = |ui: &mut Ui| {
                    let place = Rect::from_center_size(space(ui, height).center(), extent(throw));
                    paint_dice(ui, place, throw, liveries);
                };
                let size = theme::unless_low(ui, Size::Body, Size::Small);
                let caption = Text::bold(&throw.caption, size).colour(throw.tone.colour());
                if theme::is_low(ui) {
                    row(ui, |row| {
                        dice(&mut row.fixed(extent(throw).x));
                        caption.show(&mut row.grow(1.0));
                    });
                } else {
                    dice(ui);
                    caption.centred().show(ui);
                }
            }
        });
    };
    pinned(ui, sky, Align2::CENTER_TOP, |ui| theme::tray().show(ui, content));
}

fn paint_dice(ui: &Ui, place: Rect, throw: &Throw, liveries: [Livery; 2]) {
    let across = arrangement(throw).1;
    let size = place.width() / across as f32;
    for index in 0..throw.roll.faces.len() {
        let cell = vec2((index % across) as f32 + 0.5, (index / across) as f32 + 0.5) * size;
        face_of(throw, index, liveries).paint(ui.painter(), place.min + cell, size);
    }
    if throw.roll.faces.is_empty() {
        let amount =
            Text::display(throw.roll.total, theme::unless_low(ui, Size::Title, Size::Large));
        amount.colour(liveries[throw.owner].light).paint_centred(ui.painter(), place.center());
    } else if throw.tumble == 0.0 {
        let chance = |dice: Dice| format!("\nEach face has 1 chance in {}.", dice.die.sides());
        let sum = roll_sum(&throw.roll)
            + throw.roll.dice.plain().map(chance).unwrap_or_default().as_str();
        tooltip(ui, place.expand(GAP), &sum);
    }
}

pub fn face_of(throw: &Throw, index: usize, liveries: [Livery; 2]) -> DieFace {
    let &Throw { tumble, owner, .. } = throw;
    let (die, face) = throw.roll.landed().nth(index).unwrap_or_default();
    let colour = liveries[owner].light;
    DieFace { die, face, colour, tumble, toward: owner.forward() as f32, index }
}
