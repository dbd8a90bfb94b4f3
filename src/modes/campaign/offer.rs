//! A large card for something that is offered between fights.

use crate::{
    campaign::Run,
    content::campaign::{Gear, Item, gear_rule, item_rule},
    rules::fight::Action,
    widgets::prelude::*,
};

const NARROWEST: f32 = 155.0;
const WIDEST: f32 = 380.0;

#[derive(Default)]
pub struct Offer {
    pub icon: String,
    pub name: String,
    /// A line under its name.
    pub kind: String,
    pub words: String,
    /// Why it cannot be chosen.
    pub hitch: Option<String>,
    /// In coins.
    pub price: Option<u32>,
}

/// Side by side, or in more rows where that would squeeze them. Returns the one that was chosen.
pub fn show_all(ui: &mut Ui, offers: &[Offer], marked: Option<usize>) -> Option<usize> {
    let rows = (NARROWEST * offers.len() as f32 / ui.available_width()).ceil().max(1.0);
    let (across, mut chosen) = (offers.len().div_ceil(rows as usize).max(1), None);
    for (first, offers) in (0..).step_by(across).zip(offers.chunks(across)) {
        centred(ui, WIDEST * across as f32, |ui| {
            row(ui, |row| {
                for (index, offer) in (first..).zip(offers) {
                    let ui = &mut row.grow(1.0);
                    let control = offer.show(ui, DIGITS[index % DIGITS.len()]);
                    (marked == Some(index))
                        .then(|| paint_mark(ui.painter(), control.response.rect));
                    chosen = control.activated.then_some(index).or(chosen);
                }
            })
        });
    }
    chosen
}

/// A pile of coins and its number, on a dark pill.
pub fn show_coins(ui: &mut Ui, coins: u32) {
    theme::patch(palette::INK).inner_margin(vec2(SMALL_GAP, 1.0)).show(ui, |ui| {
        row(ui, |row| {
            Picture::icon("coins").show(&mut row.fit(), 24.0);
            Text::display(coins, Size::Large).gold().show(&mut row.fit());
        })
    });
}

fn paint_mark(painter: &Painter, card: Rect) {
    painter.rect_stroke(card, theme::RADIUS, (5.0, palette::GOLD), StrokeKind::Middle);
    Text::icon(icon::CHECK_CIRCLE, Size::Heading).gold().paint_on_disc(
        painter,
        card.right_top() + vec2(-12.0, 10.0),
        13.0,
    );
}

impl Offer {
    /// `action` is the gear's, as it would be.
    pub fn of_gear(gear: &Gear, action: Option<Action>) -> Self {
        let words = gear_rule(gear, action.as_ref());
        let name = action.map_or(gear.name.clone(), |action| action.name);
        let kind = match gear.school {
            Some(school) => {
                format!("{} {}, {}", gear.rarity.name(), gear.kind().name(), school.name())
            }
            None => gear.rarity.name().to_owned(),
        };
        Self { icon: gear.id.clone(), name, kind, words, ..Self::default() }
    }

    /// With the numbers that it would have in this hero's hands.
    pub fn in_hand(run: &Run, gear: &Gear) -> Self {
        let mut action = run.pack.action(gear);
        if let Some(action) = &mut action {
            let bonus = run.knacks().perks().bonus_to(action).min(u8::MAX.into()) as u8;
            action.amount.plus = action.amount.plus.saturating_add(bonus);
        }
        Self::of_gear(gear, action)
    }

    pub fn of_item(item: &Item) -> Self {
        let (icon, name) = (item.id.clone(), item.name.clone());
        let kind = if item.curse { "Mishap" } else { "Item, used at the map" }.to_owned();
        Self { icon, name, kind, words: item_rule(item), ..Self::default() }
    }

    fn show(&self, ui: &mut Ui, key: Key) -> Control {
        let is_roomy = ui.available_width() > 240.0 && !theme::is_low(ui);
        let (size, enabled) =
            (if is_roomy { Size::Body } else { Size::Small }, self.hitch.is_none());
        let facts = [(self.kind.clone(), String::new())];
        let foot = |ui: &mut Ui, _: &[Control]| {
            ui.add_space(SMALL_GAP);
            if self.price.is_some() || !enabled {
                row(ui, |row| {
                    self.price.inspect(|&coins| show_coins(&mut row.fit(), coins));
                    self.hitch
                        .iter()
                        .for_each(|hitch| _ = Text::label(hitch).gold().show(&mut row.grow(1.0)));
                });
            }
            Text::plain(&self.words, size).colour(Card::finish(enabled).text).show(ui);
            ui.add_space(SMALL_GAP);
        };
        let card = Card {
            emblem: Some(Emblem::Picture(Picture::icon(&self.icon))),
            foot: Some(&foot),
            ..Card::new(&self.name, key, enabled, &facts)
        };
        card.show(ui)
    }
}
