//! The coach's judgement of one choice in a duel.

use super::story::{Choice, Grade};
use crate::{
    content::{counted, percent},
    odds::{Odds, Situation},
    rules::{
        Order,
        duel::{ActionId, Duel},
    },
};

pub fn judge(duel: &Duel, odds: &Odds, situation: Situation, action: ActionId) -> Choice {
    let other = if action == ActionId::Sword { ActionId::Shield } else { ActionId::Sword };
    let advantage = odds.advantage(situation, action, other);
    let grade = match advantage {
        0.0 => Grade::Best,
        0.0.. if odds.damage(action).mean() < odds.damage(other).mean() => Grade::Sharp,
        0.0.. => Grade::Best,
        -0.005.. => Grade::Close,
        -0.03.. => Grade::Slip,
        _ => Grade::Mistake,
    };
    let left = situation.hit_points[Duel::MUGWUMP].current as usize;
    let against = format!("Against {}", counted(left, "hit point"));
    let reason = match advantage {
        0.0 => "Either attack gave the same chance.".to_owned(),
        0.0.. => {
            format!("{against}, the {} {}.", action.name(), lead(duel, odds, left, [action, other]))
        }
        _ => format!(
            "The {} was better. {against} it {}.",
            other.name(),
            lead(duel, odds, left, [other, action])
        ),
    };
    let (order, name) = (Order::Act(action), duel.action(action).name.clone());
    Choice { order, name, cost: advantage.min(0.0), grade, reason }
}

/// The plainest fact in which the better attack leads, against a Mugwump with `left` hit points.
fn lead(duel: &Duel, odds: &Odds, left: usize, attacks: [ActionId; 2]) -> String {
    let worse = attacks[1].name();
    let damage = attacks.map(|attack| odds.damage(attack));
    let kills = damage.map(|damage| damage.at_least(left));
    let means = damage.map(|damage| damage.mean());
    let hits = attacks.map(|attack| duel.chance(duel.action(attack)));
    let leads = |[ours, theirs]: [f64; 2]| ours > theirs + 0.001;
    // A long shot at a kill is not what makes the bigger weapon better.
    if leads(kills) && (!leads(means) || kills[0] > kills[1] + 0.1) {
        let [ours, theirs] = kills.map(percent);
        format!("kills {ours} of the time, the {worse} {theirs}")
    } else if leads(means) {
        format!("averages {:.2} a try, the {worse} {:.2}", means[0], means[1])
    } else if leads(hits) {
        let [ours, theirs] = hits.map(percent);
        format!("is enough, and lands {ours} to the {worse}'s {theirs}")
    } else if damage[0].highest() > damage[1].highest() {
        let [ours, theirs] = damage.map(|damage| damage.highest());
        format!("is worth the gamble: it can deal {ours}, the {worse} {theirs}")
    } else {
        "is the likelier to add up in time".to_owned()
    }
}
