//! The Warrior's corner of the screen: his hit points, and what he carries.

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, pos2, vec2};

use super::offer::rule_of;
use crate::{
    campaign::Run,
    content::campaign::{campaign, perk_rule},
    rules::{
        HitPoints,
        fight::{Fate, Seat},
    },
    shell::palette,
    stage::{Watched, art::Sheet},
    ui::{
        theme,
        widgets::{Control, HealthBar, outlined, paint_icon, paint_portrait},
    },
};

const CHIP: f32 = 32.0;

/// An emblem, a name and a rule.
type Chip<'a> = (&'a str, String, String);

pub fn show_on_the_road(ui: &Ui, rect: Rect, run: &Run, hit_points: HitPoints) {
    paint_health(ui, rect, hit_points, [hit_points.share(); 2]);
    let chips = run.pack.gear().map(|gear| {
        let action = run.pack.action(gear);
        (
            gear.id.as_str(),
            action.as_ref().map_or(&gear.name, |action| &action.name).clone(),
            rule_of(gear, action.as_ref()),
        )
    });
    show_chips(ui, rect.min + vec2(76.0, 44.0), 22, chips);
}

/// His trinkets are told by his perks, which are all that a replay holds of them.
pub fn show_in_fight(ui: &Ui, rect: Rect, watched: &Watched, fate: Option<Fate>) {
    let left = watched.state[Seat::WARRIOR].hit_points;
    paint_health(ui, rect, left, watched.bar(Seat::WARRIOR, fate));
    let chips = watched.fight().warrior().perks.iter().filter_map(|(perk, total)| {
        let own = u8::try_from(i32::from(total) - campaign().warrior.perks[perk])
            .ok()
            .filter(|&own| own > 0)?;
        let gear = campaign().gear.iter().find(|gear| gear.perks[perk] > 0)?;
        Some((gear.id.as_str(), gear.name.clone(), perk_rule(perk, own)))
    });
    show_chips(
        ui,
        rect.min + vec2(76.0, 44.0),
        ((rect.width() - 76.0) / (CHIP + 2.0)).max(1.0) as usize,
        chips,
    );
}

fn paint_health(ui: &Ui, rect: Rect, hit_points: HitPoints, [share, chunk]: [f32; 2]) {
    let (painter, livery) = (ui.painter(), palette::BLUE);
    let bar = Rect::from_min_max(rect.min + vec2(62.0, 8.0), pos2(rect.max.x, rect.min.y + 38.0));
    HealthBar { share, chunk, chunk_colour: palette::RED.main, livery, from_the_right: false }
        .paint(painter, bar);
    let figures = format!("{} / {}", hit_points.current, hit_points.start);
    HealthBar::label(painter, bar, &figures);
    paint_portrait(
        painter,
        Sheet::Warrior,
        livery,
        hit_points.is_alive(),
        rect.min + vec2(36.0, 36.0),
        72.0,
    );
}

fn show_chips<'a>(ui: &Ui, corner: Pos2, across: usize, chips: impl Iterator<Item = Chip<'a>>) {
    for (index, (icon, name, rule)) in chips.enumerate() {
        let cell = vec2((index % across) as f32, (index / across) as f32) * (CHIP + 2.0);
        let chip = Rect::from_min_size(corner + cell, vec2(CHIP, CHIP));
        // Not enabled, since there is nothing to press, but it takes the focus for its tooltip.
        let control = Control::new(ui, chip, &format!("Your {name}"), None, false);
        ui.painter().rect_filled(chip, 8, palette::INK);
        paint_icon(ui.painter(), icon, chip.center(), CHIP - 4.0, palette::WHITE);
        let forgings = &name[name.trim_end_matches('+').len()..];
        outlined(
            ui.painter(),
            chip.right_bottom() + vec2(1.0, 5.0),
            Align2::RIGHT_BOTTOM,
            forgings,
            theme::bold(17.0),
            palette::GOLD,
        );
        control.paint_focus(ui.painter(), chip);
        control.explain(format!("{name}\n{rule}"));
    }
}
