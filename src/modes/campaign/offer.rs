//! A large card for something that is offered between fights.

use crate::{
    content::campaign::{Gear, action_rule, perk_rule},
    rules::fight::Action,
    widgets::prelude::*,
};

const NARROWEST: f32 = 155.0;
const WIDEST: f32 = 380.0;

pub struct Offer {
    pub icon: String,
    pub name: String,
    /// A line under its name.
    pub kind: String,
    pub words: String,
}

/// `action` is the gear's, as it is now.
pub fn rule_of(gear: &Gear, action: Option<&Action>) -> String {
    let perks = gear.perks.iter().map(|(perk, n)| perk_rule(perk, n));
    let rules = action.map(|action| action_rule(action, 0, false)).into_iter().chain(perks);
    rules.collect::<Vec<_>>().join(" ")
}

/// Side by side, or in two rows where that would squeeze them. Returns the one that was chosen.
pub fn show_all(ui: &mut Ui, offers: &[Offer], marked: Option<usize>) -> Option<usize> {
    let is_squeezed = ui.available_width() < NARROWEST * offers.len() as f32;
    let (across, mut chosen) =
        (offers.len().div_ceil(if is_squeezed { 2 } else { 1 }).max(1), None);
    for (first, offers) in (0..).step_by(across).zip(offers.chunks(across)) {
        centred(ui, WIDEST * across as f32, |ui| {
            row(ui, |row| {
                for (index, offer) in (first..).zip(offers) {
                    let ui = &mut row.grow(1.0);
                    let control = offer.show(ui, DIGITS[index]);
                    (marked == Some(index))
                        .then(|| paint_mark(ui.painter(), control.response.rect));
                    chosen = control.activated.then_some(index).or(chosen);
                }
            })
        });
    }
    chosen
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
    pub fn of_gear(gear: &Gear, action: Option<Action>, kind: &str) -> Self {
        let words = rule_of(gear, action.as_ref());
        let name = action.map_or(gear.name.clone(), |action| action.name);
        Self { icon: gear.id.clone(), name, kind: kind.to_owned(), words }
    }

    fn show(&self, ui: &mut Ui, key: Key) -> Control {
        let is_roomy = ui.available_width() > 240.0 && !theme::is_low(ui);
        let size = if is_roomy { Size::Body } else { Size::Small };
        let facts = [(self.kind.clone(), String::new())];
        let card = Card {
            emblem: Some(Emblem::Picture(Picture::icon(&self.icon))),
            foot: Some(&|ui, _| {
                ui.add_space(SMALL_GAP);
                Text::plain(&self.words, size).dark().show(ui);
                ui.add_space(SMALL_GAP);
            }),
            ..Card::new(&self.name, key, true, &facts)
        };
        card.show(ui)
    }
}
