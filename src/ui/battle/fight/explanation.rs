//! What is pointed at, in words.

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use super::{Pointed, Sight};
use crate::{
    content::campaign::{action_rule, perk_rule},
    rules::fight::{HAND, Order, Perk, ROUND_LIMIT, Seat},
    shell::palette,
    stage::Watched,
    ui::{
        theme,
        widgets::{Lettering, plate},
    },
};

/// A foe's intent, plating and perks.
fn about_foe(watched: &Watched, who: Seat) -> Vec<String> {
    let (fight, state) = (watched.fight(), &watched.state);
    let condition = state[who].condition;
    let intent = condition.intent.map(|intent| {
        let action = fight.action(state, who, intent.action);
        let is_stopped = action.bypasses() && fight.warrior().perks[Perk::Canopy] > 0;
        let rule = action_rule(action, fight.bonus(state, who, action), true);
        let rule = if is_stopped { rule.replace(" Ignores guard.", "") } else { rule };
        let when = match intent.beat {
            0 => "It acts before any die but a quick one.".to_owned(),
            6 => "It acts when you end your turn.".to_owned(),
            beat => format!("It acts before any die over {beat}."),
        };
        format!("{}: {rule} {when}", action.name)
    });
    let burn = (condition.burn > 0)
        .then(|| format!("Burning: it takes {} at the end of the round.", condition.burn));
    let traits = Some(traits(watched, who)).filter(|traits| !traits.is_empty());
    [intent.or(Some("It does nothing more this round.".into())), traits, burn]
        .into_iter()
        .flatten()
        .collect()
}

fn traits(watched: &Watched, who: Seat) -> String {
    let (kit, plating) = (watched.kit(who), watched.state[who].stats.defense());
    let plating =
        (plating > 0).then(|| format!("Plating stops {plating} of each blow from the front."));
    let perks = kit
        .perks
        .iter()
        .filter(|&(perk, _)| perk != Perk::Leader || watched.state.foes().count() > 1);
    plating
        .into_iter()
        .chain(perks.map(|(perk, n)| perk_rule(perk, n)))
        .collect::<Vec<_>>()
        .join(" ")
}

/// In the sky: what is pointed at or, failing that, whatever the player should know.
pub fn show(ui: &Ui, stage: Rect, sight: Sight) {
    let (watched, painter) = (sight.watched, ui.painter());
    let (fight, state) = (watched.fight(), &watched.state);
    let about_action = |index: u8| {
        let action = fight.warrior().actions.get(usize::from(index))?;
        let extra = fight.bonus(state, Seat::WARRIOR, action);
        Some((action.name.clone(), action_rule(action, extra, false)))
    };
    let at = pos2(stage.center().x, stage.min.y + 92.0);
    let card = match sight.pointed.filter(|_| sight.is_asking() || !watched.live) {
        Some(Pointed::Foe(who)) if state.stands(who) => {
            Some((watched.kit(who).name.clone(), about_foe(watched, who).join(" ")))
        }
        Some(Pointed::Order(Order::Play(play))) => about_action(play.action),
        Some(Pointed::Action(index)) => about_action(index),
        Some(Pointed::Order(Order::Reroll(_))) => {
            Some(("Reroll".into(), "Rolls the chosen die again. No foe acts.".into()))
        }
        Some(Pointed::Order(Order::End)) => Some((
            "End your turn".into(),
            format!(
                "Every foe that has yet to act does. You keep your dice, and roll {} more.",
                usize::from(fight.terms.draw).min(HAND - state.field.dice().count())
            ),
        )),
        _ => None,
    };
    if let Some((title, words)) = card {
        let title =
            Lettering::wrapped(painter, &title, theme::display(17.0), palette::GOLD, f32::INFINITY);
        let room = (stage.width() - 80.0).min(1000.0) - title.size().x;
        let words = Lettering::flush_left(painter, &words, theme::text(15.0), palette::CREAM, room);
        let size = vec2(title.size().x + words.size().x + 36.0, words.size().y + 12.0);
        let card = Align2::CENTER_TOP.anchor_size(at, size);
        theme::paint_tray(painter, card);
        title.paint(painter, card.left_center() + vec2(12.0, 0.0), Align2::LEFT_CENTER);
        words.paint(painter, card.right_center() - vec2(12.0, 0.0), Align2::RIGHT_CENTER);
        return;
    }
    let (news, font) = match ROUND_LIMIT - state.field.round {
        _ if !sight.is_asking() => (watched.captions.heading.clone(), theme::display(20.0)),
        left @ ..5 => (
            format!("Win by round {ROUND_LIMIT} or be overrun: {} to go.", left + 1),
            theme::bold(15.0),
        ),
        _ if fight.walls_close(&state.field) => {
            ("The walls close in after this round.".to_owned(), theme::bold(15.0))
        }
        _ => (
            watched.leader().map(|boss| traits(watched, boss)).unwrap_or_default(),
            theme::bold(15.0),
        ),
    };
    if !news.is_empty() {
        let words = Lettering::wrapped(painter, &news, font, palette::CREAM, stage.width() - 80.0);
        plate(painter, at, Align2::CENTER_TOP, &words);
    }
}
