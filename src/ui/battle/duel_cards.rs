//! The prompt for the Warrior's attack.

use bevy_egui::egui::{Align2, Key, Rect, Ui, vec2};

use crate::{
    content::{chance_to_win, percent},
    odds::Odds,
    rules::{
        Order,
        duel::{Action, ActionId, Duel},
    },
    shell::{Coach, palette},
    stage::{Playback, Shown, art::Sheet},
    ui::{
        damage, theme,
        widgets::{Advice, Card, Emblem, Lettering, Picture, columns, cut_top},
    },
};

/// `coach` is `None` when it is turned off.
pub fn show(
    ui: &Ui,
    mut rect: Rect,
    shown: &Shown,
    coach: Option<&Coach>,
    playback: &mut Playback,
) {
    let offered = playback.prompt().is_some();
    let prompt = cut_top(&mut rect, 14.0, 6.0);
    let (words, font, colour) = if offered {
        ("Your turn: choose an attack", theme::display(20.0), palette::GOLD)
    } else {
        ("Space skips the animation", theme::bold(14.0), palette::CREAM)
    };
    let words = Lettering::wrapped(ui.painter(), words, font, colour, f32::INFINITY);
    let plate =
        Align2::CENTER_BOTTOM.anchor_size(prompt.center_bottom(), words.size() + vec2(28.0, 4.0));
    ui.painter().rect_filled(plate, theme::RADIUS, palette::INK);
    words.paint(ui.painter(), plate.center(), Align2::CENTER_CENTER);

    let (duel, odds) = (shown.narrator.duel(), coach.and_then(Coach::odds));
    let left = shown.fighters[Duel::MUGWUMP].hit_points.current as usize;
    let battle = shown.battle();
    let orders = shown.narrator.rules.legal_orders(&battle, Duel::WARRIOR);
    for ((order, key), rect) in
        orders.zip([Key::Num1, Key::Num2]).zip(columns(rect, [1.0; 2], theme::GAP))
    {
        let Order::Act(id) = order else { continue };
        let action = duel.action(id);
        let (part, angle) =
            if action.id == ActionId::Sword { ("sword", 0.95) } else { ("shield", 0.0) };
        let dice = action.dice;
        let card = Card {
            name: &action.name,
            key,
            emblem: Emblem::Picture(Picture::alone(ui.ctx(), Sheet::Warrior, part, 100.0), angle),
            facts: &[
                (
                    percent(duel.chance(action)),
                    format!("to hit ({}+ on {})", action.needs(), duel.to_hit),
                ),
                (format!("{}–{}", dice.count, dice.highest()), format!("damage ({dice})")),
            ],
            tooltip: &|ui| {
                ui.label(sum(duel, action));
                odds.inspect(|odds| damage::show_attack(ui, odds.damage(id), left));
            },
            advice: coach.map(|_| advice(odds.filter(|_| offered), shown, id)),
            offered,
            obstacle: None,
        };
        if card.show(ui, rect) {
            playback.give(order);
        }
    }
}

fn sum(duel: &Duel, action: &Action) -> String {
    let (chance, dice, mean) = (duel.chance(action), action.dice, action.dice.mean());
    format!(
        "{0} of the {1}'s faces hit: {2}.\n{dice} averages {mean}, so a try deals {2} × {mean} = {3:.2}.",
        duel.winning_faces(action),
        duel.to_hit,
        percent(chance),
        chance * mean
    )
}

/// Blank without `odds`, as between turns.
fn advice(odds: Option<&Odds>, shown: &Shown, id: ActionId) -> Advice {
    let (situation, left) =
        (shown.situation, shown.fighters[Duel::MUGWUMP].hit_points.current as usize);
    let odds = odds.filter(|_| situation.is_warriors_turn());
    let figure = |of: &dyn Fn(&Odds) -> String| odds.map_or("–".to_owned(), of);
    Advice {
        facts: [
            (figure(&|odds| chance_to_win(odds.chance_with(situation, id))), "to win"),
            (figure(&|odds| percent(odds.damage(id).at_least(left))), "to kill now"),
        ],
        best: odds.is_some_and(|odds| odds.advantage(situation, id, odds.best(situation)) == 0.0),
    }
}
