//! The keys of a house rules file: one for each die, number and weight of the duel.

use crate::rules::{
    Dice, Die, FighterId, Formula,
    duel::{ActionId, Duel, Effect},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Initiative,
    ToHit,
    HitPoints(FighterId),
    Needs(ActionId),
    Amount(ActionId),
    Weight(ActionId),
}

impl Key {
    /// In the order that a file lists them.
    pub fn all() -> impl Iterator<Item = Self> {
        let actions = ActionId::OF.into_iter().flatten().flat_map(|&id| {
            let weighted = id.owner() == Duel::MUGWUMP;
            [
                (id != ActionId::Lick).then_some(Self::Needs(id)),
                Some(Self::Amount(id)),
                weighted.then_some(Self::Weight(id)),
            ]
        });
        [Self::Initiative, Self::ToHit]
            .into_iter()
            .chain(FighterId::BOTH.map(Self::HitPoints))
            .chain(actions.flatten())
    }

    pub fn name(self) -> String {
        match self {
            Self::Initiative => "initiative".into(),
            Self::ToHit => "to_hit".into(),
            Self::HitPoints(who) => format!("{}.hit_points", ["warrior", "mugwump"][who]),
            Self::Needs(id) => format!("{}.needs", id.name()),
            Self::Amount(ActionId::Lick) => "lick.healing".into(),
            Self::Amount(id) => format!("{}.damage", id.name()),
            Self::Weight(id) => format!("{}.weight", id.name()),
        }
    }

    /// Its value in `duel`, as TOML.
    pub fn value(self, duel: &Duel) -> String {
        match self {
            Self::Initiative => format!("\"{}\"", duel.initiative),
            Self::ToHit => format!("\"{}\"", duel.to_hit),
            Self::HitPoints(who) => format!("\"{}\"", duel.duelist(who).hit_points),
            Self::Amount(id) => format!("\"{}\"", duel.action(id).dice),
            Self::Needs(id) => duel.action(id).needs().to_string(),
            Self::Weight(id) => duel.action(id).weight.to_string(),
        }
    }

    /// The error says what would be accepted.
    pub fn set(self, duel: &mut Duel, text: &str) -> Result<(), String> {
        let dice = || text.parse::<Formula>().map_err(|error| error.to_string());
        let number = |unit: char, example: &str| {
            whole_number(text, unit)
                .ok_or_else(|| format!("{text:?} is not a whole number, such as {example}"))
        };
        match self {
            Self::Initiative => duel.initiative = die(text)?,
            Self::ToHit => duel.to_hit = die(text)?,
            Self::HitPoints(who) => duel.duelist_mut(who).hit_points = dice()?,
            Self::Amount(id) => duel.action_mut(id).dice = dice()?,
            Self::Needs(id) => {
                duel.action_mut(id).effect = Effect::Attack { needs: number('+', "12 or 12+")? }
            }
            Self::Weight(id) => duel.action_mut(id).weight = number('%', "75 or 75%")?,
        }
        Ok(())
    }
}

pub fn die(text: &str) -> Result<Die, String> {
    let die = text.parse::<Dice>().ok().filter(|dice| dice.count == 1).map(|dice| dice.die);
    die.ok_or_else(|| format!("{text:?} is not one die: write d2 to d100"))
}

/// It may end in its `unit`.
pub fn whole_number(text: &str, unit: char) -> Option<u32> {
    text.trim_end_matches(unit).trim().parse().ok()
}
