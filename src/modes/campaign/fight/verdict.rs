//! How a fight ended, in words.

use crate::{
    app::palette,
    content::counted,
    modes::campaign::view::FightView,
    rules::{
        Seat,
        fight::{Aim, Board, ROUND_LIMIT},
    },
    stage::{Sound, Verdict},
};

pub fn verdict(view: &FightView, won: bool) -> Verdict {
    let (state, fight) = (&view.state, view.fight());
    let lost = fight.hit_points.current - state[Seat::WARRIOR].hit_points.current;
    let rounds = counted(state.field.round, "round");
    let message = match lost {
        _ if !won && state.stands(Seat::WARRIOR) => {
            format!("After {ROUND_LIMIT} rounds the rest of the army arrives.")
        }
        _ if !won => format!("The {} fell after {rounds}.", fight.warrior().name),
        ..=0 => format!("Won in {rounds}, and none the worse."),
        _ => format!("Won in {rounds}, at a cost of {}.", counted(lost, "hit point")),
    };
    let aim = match fight.aim.zip(fight.meets_aim(&state.field)).filter(|_| won) {
        Some((Aim::Stop, true)) => " The runner was stopped.",
        Some((Aim::Stop, false)) => " But the runner got away with the spoils.",
        Some((_, true)) => " The cart is safe.",
        Some((_, false)) => " But the cart is wrecked, and the spoils with it.",
        None => "",
    };
    let (title, colour, sting) = match view.leader() {
        _ if !won => ("DEFEAT".into(), palette::RED.light, Sound::Defeat),
        Some(boss) => (format!("{} falls!", view.kit(boss).name), palette::GOLD, Sound::Victory),
        None => ("VICTORY!".into(), palette::GOLD, Sound::Victory),
    };
    Verdict { title, colour, sting, message: Some(message + aim) }
}
