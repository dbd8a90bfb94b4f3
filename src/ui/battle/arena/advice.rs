//! The coach in the Arena: the champion's estimate and its hint.

use bevy::prelude::{Res, ResMut};

use crate::{
    rules::{FighterId, Order, Outcome, Phase},
    shell::{Coach, Estimate},
    stage::{Playback, Shown},
    store::Settings,
    ui::battle::gauge::Reading,
};

/// It is asked about the battle as it has been shown, so it gives nothing away.
pub fn consult(
    shown: Res<Shown>,
    playback: Res<Playback>,
    settings: Res<Settings>,
    mut coach: ResMut<Coach>,
) {
    if shown.is_estimated {
        let side = playback.prompt().or(shown.player).unwrap_or(FighterId::LEFT);
        let waiting = shown.field.phase == Phase::Orders && shown.field.actor.is_some();
        coach.consult(
            &shown.narrator.rules,
            (settings.coach && waiting).then(|| (shown.battle(), side)),
        );
    }
}

fn current<'a>(shown: &Shown, coach: &'a Coach) -> Option<&'a Estimate> {
    coach.estimate().filter(|estimate| estimate.battle == shown.battle())
}

/// The order that it would most often give now in `who`'s place.
pub fn hint(shown: &Shown, coach: &Coach, who: FighterId) -> Option<Order> {
    Some(current(shown, coach).filter(|estimate| estimate.side == who)?.plan.mix.first()?.0)
}

pub fn reading(shown: &Shown, coach: &Coach) -> Reading {
    let side =
        coach.estimate().map(|estimate| estimate.side).or(shown.player).unwrap_or(FighterId::LEFT);
    let (chance, figure) =
        match (shown.verdict.as_ref().map(|verdict| verdict.outcome), coach.estimate()) {
            (Some(Outcome::Victory(winner)), _) => (
                Some(f64::from(winner == side)),
                ["Lost", "Won"][usize::from(winner == side)].to_owned(),
            ),
            (Some(Outcome::Draw(_)), _) => (Some(0.5), "Drawn".to_owned()),
            // No finer than it can be trusted.
            (None, Some(Estimate { plan, .. })) => (
                Some(plan.value.into()),
                format!("≈{}%", 5.0 * (20.0 * plan.value).round().clamp(1.0, 19.0)),
            ),
            (None, None) => (None, "?".to_owned()),
        };
    let mix = current(shown, coach).map_or(&[][..], |estimate| &estimate.plan.mix);
    let shares: Vec<String> = mix
        .iter()
        .map(|&(order, share)| {
            format!("{} {:.0}%", shown.narrator.order(side, order), 100.0 * share)
        })
        .collect();
    let hint = match shares[..] {
        [] => String::new(),
        _ => format!(" To be hard to read, it would choose at random: {}.", shares.join(", ")),
    };
    Reading {
        heading: if shown.player.is_some() {
            "Coach: an estimate".into()
        } else {
            format!("Estimate: {}", shown.narrator.names[side])
        },
        figure,
        remark: mix
            .first()
            .filter(|_| shown.people[side])
            .map(|&(order, _)| format!("Try\n{}", shown.narrator.order(side, order)))
            .unwrap_or_default(),
        side,
        chance,
        explanation: format!(
            "A rough chance to win, from playing the rest of the battle thousands of times. The star marks its favourite order.{hint}"
        ),
    }
}
