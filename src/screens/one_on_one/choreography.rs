//! The animations that the duel, ROBOWAR and the Arena share.

use super::{View, view::stage_x};
use crate::{
    rules::{Die, Event, FighterId, Order, Outcome, arena::Body},
    stage::{Animation, Cue, Effect, Sound, Tone},
};

/// Each figure at rest, at the stage x that `home` gives.
pub fn at_rest(home: impl Fn(FighterId) -> f32) -> Animation {
    let mut cues = Animation::default();
    for who in FighterId::BOTH {
        cues.pose(who, "rest", 0.0).slide(who, home(who), 0.0, 0.0);
    }
    cues
}

/// The same, on their places of the numbered line.
pub fn on_their_places(view: &View) -> Animation {
    at_rest(|who| stage_x(view.fighters[who].position))
}

/// Adds a forfeit or an ending, and only reveals any other event.
pub fn plain(cues: &mut Animation, view: &View, event: &Event) {
    match *event {
        Event::Forfeited { orders } => forfeit(cues, orders),
        Event::Ended { outcome } => ending(cues, view, outcome),
        _ => _ = cues.reveal(),
    }
}

/// Each adds its speed to its roll.
pub fn initiative(cues: &mut Animation, view: &View, event: &Event, die: Die) {
    let Event::Initiative { rolls, first } = *event else { return };
    let caption = |who: FighterId| match view.fighters[who].stats.speed() {
        0 => view.name(who).to_owned(),
        bonus => format!("{} +{bonus}", view.name(who)),
    };
    cues.tray("Initiative");
    for who in FighterId::BOTH {
        cues.throw(who, die, rolls[who], caption(who), 0.4);
    }
    cues.wait(0.4).reveal();
    match first {
        Some(first) => {
            cues.heading(format!("Initiative: {} first", view.name(first)));
            cues.caption(first.index(), caption(first), Tone::Hit)
        }
        None => cues.heading("A tie: roll again"),
    };
    cues.wait(0.5);
}

fn forfeit(cues: &mut Animation, orders: [Order; 2]) {
    cues.clear_tray().sound(Sound::Bump);
    for who in FighterId::BOTH.into_iter().filter(|&who| orders[who] == Order::Forfeit) {
        cues.pose(who, "kneel", 0.3).effect(who, Effect::Stars).float(who, "Forfeits", Tone::Miss);
    }
    cues.reveal().wait(0.3);
}

fn ending(cues: &mut Animation, view: &View, outcome: Outcome) {
    let fallen =
        || FighterId::BOTH.into_iter().filter(|&id| !view.fighters[id].hit_points.is_alive());
    for who in fallen() {
        cues.pose(who, "kneel", 0.25);
    }
    cues.wait(0.55).clear_tray();
    for who in fallen() {
        cues.pose(who, "fallen", 0.25);
    }
    cues.wait(0.2);
    for who in fallen() {
        let (effect, sound) = match view.replay.rules.bodies()[who] {
            Body::Robot => (Effect::Wreck, Sound::Wreck),
            Body::Warrior | Body::Mugwump => (Effect::Stars, Sound::Fall),
        };
        cues.sound(sound);
        cues.effect(who, effect).effect(who, Effect::Dust).jolt(0.8);
    }
    cues.wait(0.5);
    if let Outcome::Victory(winner) = outcome {
        cues.add(Cue::Cheer(winner.into()));
        // No gloating over a player who has lost.
        if view.replay.player() != Some(winner.foe()) {
            cues.effect(winner, Effect::Confetti);
        }
    }
    cues.reveal();
}
