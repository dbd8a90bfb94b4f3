//! The Warrior's corner of the screen: his hit points, and what he carries.

use super::{offer::Offer, view::FightView};
use crate::{
    campaign::Run,
    content::campaign::{campaign, perk_rule},
    rules::{HitPoints, Seat, fight::Fate},
    stage::art::Sheet,
    widgets::prelude::*,
};

pub fn show_on_the_road(ui: &mut Ui, run: &Run, hit_points: HitPoints) {
    let chips = run.pack.gear().map(|gear| Offer::of_gear(gear, run.pack.action(gear), ""));
    show(ui, hit_points, [hit_points.share(); 2], chips);
}

/// His trinkets are told by his perks, which are all that a replay holds of them.
pub fn show_in_fight(ui: &mut Ui, view: &FightView, fate: Option<Fate>) {
    let chips = view.fight().warrior().perks.iter().filter_map(|(perk, total)| {
        let own = u8::try_from(i32::from(total) - campaign().warrior.perks[perk]).ok();
        let own = own.filter(|&own| own > 0)?;
        let gear = campaign().gear.iter().find(|gear| gear.perks[perk] > 0)?;
        Some(Offer { words: perk_rule(perk, own), ..Offer::of_gear(gear, None, "") })
    });
    show(ui, view[Seat::WARRIOR].hit_points, view.bar(Seat::WARRIOR, fate), chips);
}

fn show(ui: &mut Ui, left: HitPoints, [share, chunk]: [f32; 2], gear: impl Iterator<Item = Offer>) {
    let (livery, size) = (palette::BLUE, theme::unless_low(ui, 70.0, 46.0));
    let bar =
        HealthBar { share, chunk, chunk_colour: palette::RED.main, livery, from_the_right: false };
    row(ui, |row| {
        row.align = Align::Min;
        portrait(&mut row.fit(), Sheet::Warrior, livery, left.is_alive(), size);
        let ui = &mut row.grow(1.0);
        ui.add_space(3.0);
        let figures = format!("{} / {}", left.current, left.start);
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width().min(260.0));
            bar.show(ui, "Your hit points", &figures)
        });
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.horizontal_wrapped(|ui| gear.for_each(|chip| show_chip(ui, chip, 0.46 * size)));
    });
}

fn show_chip(ui: &mut Ui, Offer { icon, name, words: rule, .. }: Offer, side: f32) {
    let (chip, painter) = (square(ui, side), ui.painter());
    // Not enabled, since there is nothing to press, but it takes the focus for its tooltip.
    let control = Control::new(ui, chip, &format!("Your {name}"), None, false);
    painter.rect_filled(chip, theme::SMALL_RADIUS, palette::INK);
    Picture::icon(&icon).paint(painter, chip.center(), side - 4.0);
    let forgings =
        Text::bold(&name[name.trim_end_matches('+').len()..], Size::Body).gold().outlined();
    forgings.paint(painter, chip.right_bottom() + vec2(1.0, 5.0), Align2::RIGHT_BOTTOM);
    control.paint_focus(painter, chip);
    control.describe(&rule);
    control.explain(&format!("{name}\n{rule}"));
}
