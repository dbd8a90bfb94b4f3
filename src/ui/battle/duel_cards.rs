//! The prompt for the Warrior's attack.

use bevy_egui::egui::{Align2, Key, Rect, Ui};

use crate::{
    rules::{
        Order,
        duel::{ActionId, Duel},
    },
    shell::palette,
    stage::{Playback, Shown, art::Sheet},
    ui::{
        theme,
        widgets::{Card, Emblem, Picture, columns, cut_top, outlined},
    },
};

pub fn show(ui: &Ui, mut rect: Rect, shown: &Shown, playback: &mut Playback) {
    let offered = playback.prompt().is_some();
    let prompt = cut_top(&mut rect, 14.0, 6.0);
    let (words, font, colour) = if offered {
        ("Your turn: choose an attack", theme::display(22.0), palette::GOLD)
    } else {
        ("Space skips the animation", theme::bold(14.0), palette::CREAM)
    };
    outlined(ui.painter(), prompt.center_bottom(), Align2::CENTER_BOTTOM, words, font, colour);

    let orders = shown.narrator.rules.legal_orders(shown.fighters[Duel::WARRIOR].stats);
    for ((order, key), rect) in
        orders.zip([Key::Num1, Key::Num2]).zip(columns(rect, [1.0; 2], theme::GAP))
    {
        let Order::Act(index) = order else { continue };
        let action = shown.narrator.action(Duel::WARRIOR, index);
        let (part, angle) =
            if action.id == ActionId::Sword { ("sword", 0.95) } else { ("shield", 0.0) };
        let (chance, dice) = (action.chance(), action.dice);
        let card = Card {
            name: &action.name,
            key,
            emblem: Emblem::Picture(Picture::alone(ui.ctx(), Sheet::Warrior, part, 100.0), angle),
            facts: &[
                (
                    format!("{:.0}%", chance * 100.0),
                    format!("to hit ({}+ on {})", action.needs(), Duel::TO_HIT),
                ),
                (format!("{}–{}", dice.count, dice.highest()), format!("damage ({dice})")),
            ],
            tooltip: format!(
                "{} of the {}'s faces hit: {:.0}%.\n{dice} averages {}, so a try is worth\n{chance} × {} = {:.2} damage.",
                action.winning_faces(),
                Duel::TO_HIT,
                chance * 100.0,
                dice.mean(),
                dice.mean(),
                chance * dice.mean()
            ),
            offered,
            obstacle: None,
        };
        if card.show(ui, rect) {
            playback.give(order);
        }
    }
}
