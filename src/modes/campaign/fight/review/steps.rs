//! A line of play, cut into steps that each take a sentence or two.

use crate::{
    analysis::campaign::review::Line,
    content::campaign::narrate,
    rules::{
        Seat,
        fight::{Board, Event, Fight, Harm, Order, State},
    },
};

pub struct Telling {
    pub start: State,
    /// What happened, and how things stood after it.
    pub steps: Vec<(String, State)>,
    pub outcome: String,
    /// The Warrior's hit points.
    pub lost: i64,
}

impl Telling {
    pub fn of(fight: &Fight, line: &Line) -> Self {
        let (mut state, mut steps) = (line.start, Vec::<(String, State)>::new());
        for event in &line.events {
            let before = state;
            event.apply(&mut state);
            let (opening, sequel) = (opening(fight, &before, event), sequel(fight, &before, event));
            steps.extend(opening.map(|words| (words, state)));
            // A die leaves the hand before the step that it is spent on has begun.
            let is_early = matches!(event, Event::Spent { .. } | Event::Faced { .. });
            if let Some((words, after)) = steps.last_mut().filter(|_| !is_early) {
                words.extend(sequel.map(|sequel| format!(" {sequel}")));
                *after = state;
            }
        }
        let [lost, dealt] = line.toll();
        let fate = match lost {
            _ if !line.end.stands(Seat::WARRIOR) => "You fall".to_owned(),
            0 => "You are not hurt".to_owned(),
            lost => format!("You lose {lost}"),
        };
        let ending = if line.end.field.won() == Some(true) { ", and you win" } else { "" };
        Self {
            start: line.start,
            steps,
            outcome: format!("{fate}. The foes lose {dealt}{ending}."),
            lost,
        }
    }
}

/// For an event that begins a step. `state` is as before it.
fn opening(fight: &Fight, state: &State, event: &Event) -> Option<String> {
    match *event {
        Event::Used { who, action, face } => {
            let action = fight.action(state, who, action);
            let side = if action.has_side() {
                format!(" {}", state[who].condition.facing.name())
            } else {
                String::new()
            };
            Some(match who.is_foe() {
                true => format!("{}: {}.", fight.kit(state, who).name, action.name),
                false => format!("{}{side}, with the {face}.", action.name),
            })
        }
        Event::Ordered { order: Order::Play(play) } => {
            let action = Some(fight.action(state, Seat::WARRIOR, play.action))
                .filter(|action| action.is_trick())?;
            Some(format!("{}, on the {}.", action.name, state.field.face(play.slot)?))
        }
        Event::Ordered { order: Order::Reroll(slot) } => Some(format!(
            "{} the {}.",
            if fight.winds_dice() { "Wind" } else { "Reroll" },
            state.field.face(slot)?
        )),
        Event::Ordered { order: Order::End } => Some("End the turn.".to_owned()),
        Event::Exploded { .. } => narrate(fight, state, event),
        Event::Wounded { harm: Harm::Burn | Harm::Furnace, .. } => Some("Fire.".to_owned()),
        _ => None,
    }
}

/// For an event that is worth adding to its step.
fn sequel(fight: &Fight, state: &State, event: &Event) -> Option<String> {
    let name = |who: Seat| &fight.kit(state, who).name;
    match *event {
        Event::Wounded { who: Seat::WARRIOR, damage: 0, .. } => Some("Blocked.".to_owned()),
        Event::Wounded { who: Seat::WARRIOR, damage, .. } => Some(format!("You take {damage}.")),
        Event::Wounded { who, damage, .. } => Some(format!("{} takes {damage}.", name(who))),
        Event::Changed { who, .. } => Some(format!("{} breaks.", name(who))),
        Event::Aimed { check, needs, .. } if check < needs.into() => Some("It misses.".to_owned()),
        Event::CartStruck { damage } => Some(format!("The cart takes {damage}.")),
        Event::Dealt { .. }
        | Event::Fell { .. }
        | Event::Foiled { .. }
        | Event::Stolen { .. }
        | Event::Left { .. } => narrate(fight, state, event),
        _ => None,
    }
}
