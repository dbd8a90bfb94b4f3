//! Perks, the run's rules and whatever has them, in words made from their numbers.

use super::{
    gear::{Gear, Item},
    knacks::{Knack, RunRule},
    words::action_rule,
};
use crate::{
    content::counted,
    rules::fight::{Action, HAND, Perk},
};

/// `action` is the gear's, as it is now.
pub fn gear_rule(gear: &Gear, action: Option<&Action>) -> String {
    match (action, knacks_rule(gear.perks.iter()), knacks_rule(gear.price.iter())) {
        (Some(action), ..) => action_rule(action, 0, false),
        (_, gift, price) if price.is_empty() => gift,
        (_, gift, price) => format!("{gift}\nPrice: {price}"),
    }
}

pub fn item_rule(item: &Item) -> String {
    match item.heals {
        0 => format!("In the next fight only: {}", knacks_rule(item.perks.iter())),
        share => format!("Regain {share}% of your hit points."),
    }
}

pub fn knacks_rule(knacks: impl Iterator<Item = (Knack, u8)>) -> String {
    let rules = knacks.map(|(knack, n)| match knack {
        Knack::Perk(perk) => perk_rule(perk, n),
        Knack::Rule(rule) => run_rule(rule, n),
    });
    rules.collect::<Vec<_>>().join(" ")
}

fn run_rule(rule: RunRule, n: u8) -> String {
    match rule {
        RunRule::Tireless => format!("Actions that rest are ready {} sooner.", counted(n, "round")),
        RunRule::Echo => {
            "A blow that counts your die, and works once a round, works as often as you have dice."
                .to_owned()
        }
        RunRule::Dawdle => format!("Foes add {n} to their turn, and so act later."),
        RunRule::Mend => format!("Regain {} after every fight.", counted(n, "hit point")),
        RunRule::Purse => format!("Every fight earns {n} more coins."),
        RunRule::Frail => format!("You have {n} fewer hit points."),
        RunRule::Dread => format!("Foes have {n}% more hit points."),
        RunRule::Tyrants => format!("Bosses have {n}% more hit points."),
        RunRule::Fierce => format!("Foes deal {n} more."),
        RunRule::Alarm => format!("Foes take {n} from their turn, and so act sooner."),
        RunRule::Veterans => "In ordinary fights, one foe has a trait.".to_owned(),
        RunRule::Hurried => format!("The walls close in {} sooner.", counted(n, "round")),
        RunRule::Restless if n >= 100 => "Camps and events do not heal you.".to_owned(),
        RunRule::Restless => format!("Camps and events heal {n}% less."),
        RunRule::Scarce => format!("Spoils have {n} fewer to choose from."),
        RunRule::Dear => format!("Shops ask {n}% more."),
        RunRule::Pauper => "Fights earn no coins.".to_owned(),
    }
}

pub fn perk_rule(perk: Perk, n: u8) -> String {
    let (s, dice) = if n == 1 { ("", "die") } else { ("s", "dice") };
    match perk {
        Perk::Rerolls => format!("Reroll or wind {n} more time{s} every round."),
        Perk::HeadStart => {
            format!("Start a fight with {n} more {dice}, in a hand of {HAND} at most.")
        }
        Perk::Ripen => format!("A die that you keep for the next round goes up by {n}."),
        Perk::Rally => format!("Whenever a foe falls, roll {n} more {dice}."),
        Perk::Reflect => {
            format!(
                "While you have any guard, a shot, such as a missile, goes back to its sender, {n} stronger."
            )
        }
        Perk::Thorns => format!("A foe whose blow meets your guard takes {n} damage."),
        Perk::Bulwark => format!("Up to {n} of your guard lasts into the next round."),
        Perk::Canopy => {
            format!(
                "Your guard stops lobs and piercing blows too, and your shield blocks {n} more."
            )
        }
        Perk::Poise => format!("Gain {n} guard every time that you move with a die."),
        Perk::Nimble => {
            format!("When you move with a die, it counts as {n} lower in the turn order.")
        }
        Perk::Backstab => format!("Deal {n} more to a foe that has its back to you."),
        Perk::Marksman => {
            format!("Deal {n} more to a foe that is {} m away or further.", Perk::AFAR)
        }
        Perk::Crush => format!("A foe that slams into a wall or a fighter takes {n} more."),
        Perk::Discord => format!("Foes deal {n} more to each other."),
        Perk::Kindle => format!(
            "Every blow with a die of {} or more adds {n} burn, dealt each round and fading by 1.",
            Perk::HIGH
        ),
        Perk::Stoke => format!("A foe's burn grows by {n} each round, instead of fading."),
        Perk::Vigour => format!("{n} more hit points."),
        Perk::Plenty => format!("Roll {n} more {dice} every round."),
        Perk::Loaded => format!("No die that you roll shows less than {n}."),
        Perk::Fated => "You can neither reroll a die nor wind one.".to_owned(),
        Perk::Ratchet => {
            "In place of a reroll, you wind a die up by 1, or a 6 round to 1.".to_owned()
        }
        Perk::Glutton => format!("As your turn ends you eat your spare dice, for +{n} guard each."),
        Perk::Grounded => "You cannot leap over foes.".to_owned(),
        Perk::Stride => format!("A step goes {n}\u{a0}m at most."),
        Perk::Heavy => {
            format!("When you move with a die, it counts as {n} higher in the turn order.")
        }
        Perk::Surefoot => "Barrels, furnaces, pits, mines and barbs do you no harm.".to_owned(),
        Perk::Vigil => format!("Begin every round with {n} guard."),
        Perk::Warded => format!("Your shield blocks {n} more."),
        Perk::Might => format!("Your blows deal {n} more."),
        Perk::Gunner => format!("Your shots deal {n} more."),
        Perk::Underdog => format!("A blow with a die of {} or less deals {n} more.", Perk::LOW),
        Perk::Jackpot => format!("A blow with a 6 deals {n} more."),
        Perk::Desperate => format!("At half your hit points or fewer, your blows deal {n} more."),
        Perk::Opener => format!("Deal {n} more to a foe that is unhurt."),
        Perk::Finisher => format!("Deal {n} more to a foe at half its hit points or fewer."),
        Perk::Brawler => format!("Deal {n} more to a foe that is already next to you."),
        Perk::Pyre => format!("Deal {n} more to a foe that is burning."),
        Perk::Scorch => format!("Foes begin the fight with {n} burn."),
        Perk::Feast => format!("Whenever a foe falls, regain {n} hit point{s}."),
        Perk::Leader => "Beat it, and the fight is won.".to_owned(),
        Perk::Reckless => format!("It takes {n} damage if it charges into a wall."),
        Perk::Bond => format!("It takes {n} damage whenever one of its robots falls."),
        Perk::Fury => format!("At half its hit points it turns furious, and deals {n} more."),
        Perk::Vain => format!("{n} damage in a round spoils its wound-licking."),
        Perk::Anchored => "It cannot be moved.".to_owned(),
        Perk::Stubborn => {
            "Once moved or stunned, it cannot be again until after the next round.".to_owned()
        }
        Perk::Wary => "It turns round when you pass it.".to_owned(),
        Perk::Barbed => format!("You take {n} if you leap over it."),
        Perk::Locks => "It locks your highest die each round. Hurt it to free the die.".to_owned(),
        Perk::Inspires => format!("The other foes deal {n} more."),
        Perk::Skittish => format!("It springs {n}\u{a0}m away when you hurt it."),
        Perk::Mirrored => "It sends back any shot from the front.".to_owned(),
        Perk::Raider => "It goes for the cart.".to_owned(),
    }
}
