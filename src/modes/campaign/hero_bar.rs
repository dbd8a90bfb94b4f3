//! The hero's corner of the screen: its hit points, and what it carries.

use super::{
    offer::{Offer, show_coins},
    view::FightView,
};
use crate::{
    campaign::{Choice, Run},
    content::campaign::{Kind, campaign, knacks_rule, perk_rule},
    rules::{HitPoints, Seat, fight::Fate},
    stage::art::Sheet,
    widgets::prelude::*,
};

/// Something carried.
type Chip = (Offer, Tag);

#[derive(Clone, Copy)]
enum Tag {
    None,
    /// An item that can be used now.
    Use(Choice),
    /// One that has been, for the next fight.
    Ready,
}

struct Bar {
    sheet: Sheet,
    /// Its name, and all that holds for it.
    about: String,
    left: HitPoints,
    /// What is left, and where the lost chunk reaches.
    shares: [f32; 2],
    coins: Option<u32>,
}

/// `shown` is the run whose hit points and belongings are shown. Returns an item that was used.
pub fn show_on_the_road(ui: &mut Ui, shown: &Run) -> Option<Choice> {
    let (pack, choices) = (&shown.pack, shown.choices());
    let gear =
        [Kind::Action, Kind::Trinket, Kind::Relic].into_iter().flat_map(|kind| pack.of_kind(kind));
    let gear = gear.map(|gear| (Offer::in_hand(shown, gear), Tag::None));
    let primed = pack.primed().map(|item| (Offer::of_item(item), Tag::Ready));
    let items = pack.items().enumerate().map(|(index, item)| {
        let choice = Some(Choice::Use(index)).filter(|it| choices.contains(it));
        (Offer::of_item(item), choice.map_or(Tag::None, Tag::Use))
    });
    let bar = Bar {
        sheet: Sheet::of_look(&shown.outset.hero),
        about: format!(
            "{}\n{}",
            shown.outset.hero().name,
            knacks_rule(shown.outset.knacks().iter())
        ),
        left: pack.hit_points,
        shares: [pack.hit_points.share(); 2],
        coins: Some(pack.coins),
    };
    bar.show(ui, gear.chain(primed).chain(items))
}

pub fn show_in_fight(ui: &mut Ui, view: &FightView, fate: Option<Fate>) {
    let (kit, content) = (view.fight().warrior(), campaign());
    let chips = view.replay.setting.carried.iter().filter_map(|id| {
        let gear = content.gear(id).map(|gear| Offer::of_gear(gear, None));
        Some((gear.or(content.item(id).map(Offer::of_item))?, Tag::None))
    });
    let perks: Vec<String> = kit.perks.iter().map(|(perk, n)| perk_rule(perk, n)).collect();
    let bar = Bar {
        sheet: view.sheet(Seat::WARRIOR),
        about: format!("{}\n{}", kit.name, perks.join(" ")),
        left: view[Seat::WARRIOR].hit_points,
        shares: view.bar(Seat::WARRIOR, fate),
        coins: None,
    };
    bar.show(ui, chips);
}

impl Bar {
    fn show(self, ui: &mut Ui, chips: impl Iterator<Item = Chip>) -> Option<Choice> {
        let (livery, size, [share, chunk]) =
            (palette::BLUE, theme::unless_low(ui, 70.0, 46.0), self.shares);
        let bar = HealthBar {
            share,
            chunk,
            chunk_colour: palette::RED.main,
            livery,
            from_the_right: false,
        };
        row(ui, |cells| {
            cells.align = Align::Min;
            let mut face = cells.fit();
            portrait(&mut face, self.sheet, livery, self.left.is_alive(), size);
            explain_place(&face, face.min_rect(), "Your hero", &self.about, false);
            drop(face);
            let ui = &mut cells.grow(1.0);
            ui.add_space(3.0);
            let figures = format!("{} / {}", self.left.current, self.left.start);
            row(ui, |row| {
                let width = (row.width() - self.coins.map_or(0.0, |_| 90.0)).min(260.0);
                bar.show(&mut row.fixed(width), "Your hit points", &figures);
                self.coins.inspect(|&coins| show_coins(&mut row.fit(), coins));
            });
            ui.spacing_mut().item_spacing.x = 2.0;
            let pressed = |ui: &mut Ui| {
                chips
                    .enumerate()
                    .filter_map(|(index, chip)| show_chip(ui, index, chip, 0.46 * size))
                    .last()
            };
            ui.horizontal_wrapped(pressed).inner
        })
    }
}

/// Even one that is not `enabled` takes the focus, for its tooltip.
fn explain_place(ui: &Ui, place: Rect, name: &str, words: &str, enabled: bool) -> Control {
    let control = Control::new(ui, place, name, None, enabled);
    control.paint_focus(ui.painter(), place);
    control.describe(words);
    control.explain(words);
    control
}

fn show_chip(ui: &mut Ui, index: usize, (offer, tag): Chip, side: f32) -> Option<Choice> {
    let (choice, badge) = match tag {
        Tag::None => (None, None),
        Tag::Use(choice) => (Some(choice), Some(("Use", palette::GOLD))),
        Tag::Ready => (None, Some(("Next fight", palette::LEAF_LIGHT))),
    };
    let Offer { icon, name, words, .. } = offer;
    let badge = badge.map(|(word, fill)| (Text::bold(word, Size::Small).dark(), fill));
    let width = side + badge.as_ref().map_or(0.0, |(word, _)| word.size(ui.painter()).x + GAP);
    let (chip, painter) = (ui.allocate_space(vec2(width, side)).1, ui.painter());
    let plate = chip.with_max_x(chip.min.x + side);
    if let Some((word, fill)) = badge {
        painter.rect(chip, theme::SMALL_RADIUS, fill, (2.0, palette::INK), StrokeKind::Inside);
        word.paint_centred(painter, chip.with_min_x(plate.max.x).center());
    }
    painter.rect_filled(plate, theme::SMALL_RADIUS, palette::INK);
    Picture::icon(&icon).paint(painter, plate.center(), side - 4.0);
    let forgings =
        Text::bold(&name[name.trim_end_matches('+').len()..], Size::Body).gold().outlined();
    forgings.paint(painter, plate.right_bottom() + vec2(1.0, 5.0), Align2::RIGHT_BOTTOM);
    // Numbered, since two items may be alike.
    let label = format!("{} {name} ({})", if choice.is_some() { "Use" } else { "Your" }, index + 1);
    let control = explain_place(ui, chip, &label, &format!("{name}\n{words}"), choice.is_some());
    choice.filter(|_| tapped_twice(control).activated)
}
