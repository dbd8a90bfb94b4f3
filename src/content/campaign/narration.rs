//! A campaign fight's events in words, for its log.

use crate::{
    content::bonus_sum,
    rules::fight::{Board, Event, Fight, Gait, Harm, Order, Seat, Side, State},
};

/// `state` is as after the event. Some events are not worth a line.
pub fn narrate(fight: &Fight, state: &State, event: &Event) -> Option<String> {
    let name = |who: Seat| &fight.kit(state, who).name;
    let hero = name(Seat::WARRIOR);
    let action = |who: Seat, action: u8| &fight.action(state, who, action).name;
    Some(match *event {
        Event::RoundBegan { round, .. } => format!("Round {round}"),
        Event::Moved { who, from, to, by } => {
            let verb = match by {
                Gait::Walk => "moves",
                Gait::Run => "runs",
                Gait::Shove => "is forced",
                Gait::Swap => "is switched",
                Gait::Wall | Gait::Belt => "is carried",
                Gait::Spring => "springs",
            };
            let side = Side::toward(from, to).name();
            format!("{} {verb} {} m to the {side}.", name(who), from.distance_to(to))
        }
        Event::Initiative { who, roll, beat } => {
            let (intent, lag) = (state[who].condition.intent?, fight.kit(state, who).lag);
            let sum = if lag == 0 { String::new() } else { format!(" (d6: {roll}, {lag:+})") };
            format!("{} readies {}, at {beat}{sum}.", name(who), action(who, intent.action))
        }
        Event::Dealt { face, rolled: true, .. } => format!("You roll a {face}."),
        Event::Dealt { face, .. } => format!("A die becomes a {face}."),
        Event::Ordered { order: Order::Reroll(_) } if fight.winds_dice() => {
            "You wind a die.".to_owned()
        }
        Event::Ordered { order: Order::Reroll(_) } => "You reroll a die.".to_owned(),
        Event::Ordered { order: Order::End } => "You end your turn.".to_owned(),
        Event::Used { who, action: index, face: 0 } => {
            format!("{}: {}.", name(who), action(who, index))
        }
        Event::Used { who, action: index, face } => {
            format!("{}: {}, with a {face}.", name(who), action(who, index))
        }
        Event::Aimed { check, needs, .. } => {
            format!(
                "Rolls {check}, needs {needs}: {}.",
                if check >= needs.into() { "hit" } else { "miss" }
            )
        }
        Event::Rolled { ref roll, bonus, .. } => format!("Rolls {}.", bonus_sum(roll, bonus)),
        Event::Wounded { who, harm, damage, blocked, hit_points, .. } => {
            let cause = match harm {
                Harm::Blow if blocked > 0 => &format!(" ({blocked} blocked)"),
                Harm::Blow | Harm::Reflection => "",
                Harm::Thorns => " from the spikes",
                Harm::Slam => " from the slam",
                Harm::Trap => " from a trap",
                Harm::Burn => " from its burn",
                Harm::Bond => " from grief",
                Harm::Barbs => " from the barbs",
                Harm::Blast => " from the blast",
                Harm::Furnace => " from the furnace",
                Harm::Pit => " from the fall",
            };
            format!("{} takes {damage}{cause}, and has {hit_points} left.", name(who))
        }
        Event::Healed { who, regained, .. } => format!("{} regains {regained}.", name(who)),
        Event::Guarding { who, guard: guard @ 1.. } => format!("{} has {guard} guard.", name(who)),
        Event::Burning { who, burn: burn @ 1.. } => format!("{} has {burn} burn.", name(who)),
        Event::Reflected { at, .. } => format!("It is sent back at {}.", name(at)),
        Event::Foiled { who } => format!("{} is foiled.", name(who)),
        Event::Built { who, .. } => format!("A new {} is built.", name(who)),
        Event::Arrived { who, .. } => format!("{} joins the fight.", name(who)),
        Event::Changed { who, .. } => match &fight.kit(state, who).cry {
            Some(cry) => format!("{}: “{cry}”", name(who)),
            None => format!("{} jumps out.", name(who)),
        },
        Event::Left { who } => format!("{} runs off.", name(who)),
        Event::Steadied { who, .. } => format!("{} digs in until after the next round.", name(who)),
        Event::Resisted { who } => format!("{} does not budge.", name(who)),
        Event::Locked { slot: Some(slot) } => {
            format!("Your {} is locked.", state.field.face(slot)?)
        }
        Event::Locked { slot: None } => "Your die is free again.".to_owned(),
        Event::Stolen { who, .. } => format!("{} steals a die.", name(who)),
        Event::Eaten { .. } => "You eat a die.".to_owned(),
        Event::Lit { .. } => "A fuse is lit.".to_owned(),
        Event::Exploded { .. } => "The powder blows up.".to_owned(),
        Event::CartStruck { damage } => match fight.cart(&state.field) {
            Some((_, left)) => format!("The cart takes {damage}, and has {left} left."),
            None => "The cart is wrecked.".to_owned(),
        },
        Event::Fell { who } => format!("{} falls.", name(who)),
        Event::WallsClosed { .. } => "The walls close in.".to_owned(),
        Event::Ended { won: true } => format!("The {hero} wins!"),
        Event::Ended { .. } if state.stands(Seat::WARRIOR) => format!("The {hero} is overrun."),
        Event::Ended { .. } => format!("The {hero} is beaten."),
        _ => return None,
    })
}
