//! What the Warrior may do, and what any action would reach.

use serde::{Deserialize, Serialize};

use super::{Action, Effect, Fight, Perk, Phase, Places, Seat, Side, State};
use crate::rules::{IllegalOrder, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Play(Play),
    /// The die in that slot.
    Reroll(u8),
    /// Keeps whatever dice are left.
    End,
}

/// The die in a `slot`, spent on an `action`. One without a side is played to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub action: u8,
    pub slot: u8,
    pub side: Side,
}

impl Fight {
    /// The one list of orders that buttons and brains choose from.
    pub fn legal_orders(&self, state: &State) -> impl Iterator<Item = Order> {
        let actions = 0..self.warrior().actions.len() as u8;
        let plays = actions.flat_map(|action| {
            state.field.dice().flat_map(move |(slot, _)| {
                Side::BOTH.map(|side| Order::Play(Play { action, slot, side }))
            })
        });
        let rerolls = state.field.dice().map(|(slot, _)| Order::Reroll(slot));
        plays.chain(rerolls).chain([Order::End]).filter(|&order| self.allows(state, order))
    }

    /// Whatever the phase.
    pub fn allows(&self, state: &State, order: Order) -> bool {
        match order {
            Order::Play(play) => self.allows_play(state, play),
            Order::Reroll(slot) => state.field.rerolls > 0 && state.field.face(slot).is_some(),
            Order::End => true,
        }
    }

    fn allows_play(&self, state: &State, Play { action: index, slot, side }: Play) -> bool {
        let (Some(action), Some(face)) =
            (self.warrior().actions.get(usize::from(index)), state.field.face(slot))
        else {
            return false;
        };
        let warrior = &state[Seat::WARRIOR];
        let has_use = || match action.effect {
            Effect::Step => state.landing(Seat::WARRIOR, side, face) != warrior.position,
            Effect::Guard | Effect::Flip => true,
            Effect::Split => state.field.free_slot().is_some(),
            Effect::Heal => warrior.hit_points.current < warrior.hit_points.start,
            Effect::Repair | Effect::Build { .. } => false,
            _ => {
                let places = state.reach(Seat::WARRIOR, action, side, face);
                let has_target = state.foes().any(|foe| places.has(state[foe].position));
                has_target || (action.traps && places != Places::default())
            }
        };
        action.takes(face)
            && u32::from(state.field.ready[usize::from(index)]) <= state.field.round
            && (action.has_side() || side == Side::Right)
            && has_use()
    }

    pub fn give_order(&self, state: &mut State, order: Order) -> Result<(), IllegalOrder> {
        if state.field.phase != Phase::Orders {
            return Err(IllegalOrder::OutOfTurn);
        }
        if !self.allows(state, order) {
            return Err(IllegalOrder::Impossible);
        }
        state.field.phase = Phase::Play(order);
        Ok(())
    }

    /// Foes with a lower initiative act before the Warrior's `action` with that `face`.
    pub fn beat(&self, action: &Action, face: u8) -> u8 {
        match action.effect {
            _ if action.is_quick() => 0,
            Effect::Step => face.saturating_sub(self.warrior().perks[Perk::Nimble] as u8),
            _ => face,
        }
    }

    /// The places on which a foe's intent would strike the Warrior, if he stood there.
    pub fn marks(&self, state: &State, foe: Seat) -> Places {
        let Some(intent) = state[foe].condition.intent else { return Places::default() };
        let mut without_him = *state;
        without_him[Seat::WARRIOR].hit_points.current = 0;
        let action = self.action(state, foe, intent.action);
        without_him.reach(foe, action, state[foe].condition.facing, intent.metres)
    }

    pub fn all_marks(&self, state: &State) -> Places {
        state.foes().fold(Places::default(), |all, foe| all | self.marks(state, foe))
    }

    /// All of an action's amount but its roll, before anything that depends on its target.
    pub fn strength(&self, state: &State, who: Seat, action: &Action, face: u8) -> i32 {
        action.amount.fixed(face, state[who].condition.guard) + self.bonus(state, who, action)
    }

    /// What its user adds to an action's amount.
    pub fn bonus(&self, state: &State, who: Seat, action: &Action) -> i32 {
        let (fighter, perks) = (&state[who], &self.kit(state, who).perks);
        match action.effect {
            Effect::Guard => perks[Perk::Canopy],
            _ if !action.strikes() || action.amount.is_nothing() => 0,
            _ if self.is_furious(state, who) => fighter.stats.attack() + perks[Perk::Fury],
            _ => fighter.stats.attack(),
        }
    }

    /// The lowest that it can roll, and the highest.
    pub fn span(&self, state: &State, who: Seat, action: &Action, face: u8) -> [i32; 2] {
        let rolls = action.amount.roll.map_or([0; 2], |dice| [dice.count, dice.highest()]);
        rolls.map(|roll| roll as i32 + self.strength(state, who, action, face))
    }

    pub fn is_furious(&self, state: &State, who: Seat) -> bool {
        let left = state[who].hit_points;
        self.kit(state, who).perks[Perk::Fury] > 0 && 2 * left.current <= left.start
    }
}

impl State {
    /// Where a step ends: that many metres on or, failing that, the last free place before it.
    pub fn landing(&self, who: Seat, side: Side, metres: u8) -> Position {
        let from = self[who].position;
        let mut places = (1..=i32::from(metres)).map(|gone| Position(from.0 + gone * side.sign()));
        places.rfind(|&place| self.is_free(place)).unwrap_or(from)
    }

    /// The free metres ahead, up to `most`.
    pub fn room(&self, who: Seat, side: Side, most: i32) -> i32 {
        let from = self[who].position.0;
        (1..=most).take_while(|gone| self.is_free(Position(from + gone * side.sign()))).count()
            as i32
    }

    /// The places that `action` would strike now. `metres` is how far it steps or is lobbed.
    pub fn reach(&self, who: Seat, action: &Action, side: Side, metres: u8) -> Places {
        let from = self[who].position;
        let on = |metres: i32| from.0 + metres * side.sign();
        let around = |middle: i32, reach: u8| {
            Places::between(middle - i32::from(reach), middle + i32::from(reach))
        };
        let places = match action.effect {
            Effect::Step if action.strikes() => {
                Places::between(from.0, self.landing(who, side, metres).0)
            }
            Effect::Lunge { reach } | Effect::Shot { reach } => {
                Places::between(from.0, on(self.room(who, side, i32::from(reach) - 1) + 1))
            }
            Effect::Sweep { reach } => Places::between(from.0, on(reach.into())),
            Effect::Ring { reach } => around(from.0, reach),
            Effect::Lob { radius } => around(on(metres.into()), radius),
            _ => Places::default(),
        };
        places.within(self.field.floor()).without(from)
    }
}
