//! A large card for something that is offered between fights.

use bevy_egui::egui::{Align2, Color32, Key, Rect, Ui, vec2};

use crate::{
    content::campaign::{Gear, action_rule, perk_rule},
    rules::fight::Action,
    shell::palette,
    ui::{
        theme,
        widgets::{
            Control, DIGITS, Finish, Lettering, centred_row, cut_left, cut_top, key_cap,
            paint_icon, rows, write,
        },
    },
};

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
    action
        .map(|action| action_rule(action, 0, false))
        .into_iter()
        .chain(perks)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Side by side. Returns the one that was chosen.
pub fn show_all(ui: &Ui, rect: Rect, offers: &[Offer]) -> Option<usize> {
    let places = centred_row(rect, offers.len(), WIDEST, theme::GAP).zip(DIGITS);
    let cards: Vec<_> =
        offers.iter().zip(places).map(|(offer, (card, key))| offer.show(ui, card, key)).collect();
    // All in the largest size that fits them all.
    let lettered = |size: f32| {
        offers.iter().zip(&cards).map(move |(offer, &(_, room))| {
            (
                Lettering::flush_left(
                    ui.painter(),
                    &offer.words,
                    theme::text(size),
                    palette::INK,
                    room.width(),
                ),
                room,
            )
        })
    };
    let fits = |&size: &f32| lettered(size).all(|(words, room)| words.size().y <= room.height());
    for (words, room) in
        lettered([17.0, 15.0, 14.0, 13.0, 12.0].into_iter().find(fits).unwrap_or(11.0))
    {
        words.paint(ui.painter(), room.min, Align2::LEFT_TOP);
    }
    cards.iter().position(|&(is_chosen, _)| is_chosen)
}

impl Offer {
    /// Whether it was chosen, and the room that is left for its words.
    fn show(&self, ui: &Ui, rect: Rect, key: Key) -> (bool, Rect) {
        let (painter, control) =
            (ui.painter(), Control::new(ui, rect, &self.name, Some(key), true));
        let mut face = Finish::PARCHMENT.paint(painter, rect, &control).shrink2(vec2(13.0, 10.0));
        let side = if face.width() > 230.0 { 60.0 } else { 38.0 };
        let mut head = cut_top(&mut face, side, 6.0);
        let plate = cut_left(&mut head, side, 10.0);
        painter.rect_filled(plate, 10, palette::TWILIGHT);
        paint_icon(
            painter,
            &self.icon,
            plate.center(),
            side * (0.82 + 0.12 * control.attention),
            Color32::WHITE,
        );
        key_cap(painter, plate.left_top() - vec2(6.0, 6.0), Align2::LEFT_TOP, key);
        let [name, kind] = rows(head, [0.56 * side, 0.44 * side], 0.0);
        write(painter, name, Align2::LEFT_BOTTOM, &self.name, theme::display(23.0), palette::INK);
        write(painter, kind, Align2::LEFT_TOP, &self.kind, theme::bold(15.0), palette::RED.dark);
        (control.activated, face)
    }
}
