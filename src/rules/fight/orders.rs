//! What the Warrior may do, and what any action would reach.

use super::{Action, Board, Effect, Fight, HAND_DIE, Order, Perk, Phase, Places, Play, Seat, Side};
use crate::rules::{IllegalOrder, Position};

impl Fight {
    /// The one list of orders that buttons and brains choose from.
    pub fn legal_orders(&self, state: &impl Board) -> impl Iterator<Item = Order> {
        let actions = 0..self.warrior().actions.len() as u8;
        let plays = actions.flat_map(|action| {
            state.field().free_dice().flat_map(move |(slot, _)| {
                Side::BOTH.map(|side| Order::Play(Play { action, slot, side }))
            })
        });
        let rerolls = state.field().dice().map(|(slot, _)| Order::Reroll(slot));
        plays.chain(rerolls).chain([Order::End]).filter(|&order| self.allows(state, order))
    }

    /// Whatever the phase.
    pub fn allows(&self, state: &impl Board, order: Order) -> bool {
        match order {
            Order::Play(play) => self.allows_play(state, play),
            Order::Reroll(slot) => {
                state.field().rerolls > 0 && state.field().free_face(slot).is_some()
            }
            Order::End => true,
        }
    }

    fn allows_play(&self, state: &impl Board, Play { action: index, slot, side }: Play) -> bool {
        let (Some(action), Some(face)) =
            (self.warrior().actions.get(usize::from(index)), state.field().free_face(slot))
        else {
            return false;
        };
        let warrior = state.fighter(Seat::WARRIOR);
        let has_use = || match action.effect {
            Effect::Step => self.end_of_step(state, side, face) != warrior.position,
            Effect::Guard | Effect::Flip => true,
            Effect::Split => state.field().free_slot().is_some(),
            Effect::Heal => warrior.hit_points.current < warrior.hit_points.start,
            Effect::Repair | Effect::Build { .. } | Effect::Flee { .. } => false,
            _ => {
                let places = state.reach(Seat::WARRIOR, action, side, face);
                let has_target = state.foes().any(|foe| places.has(state.fighter(foe).position));
                let unlit = self.unlit_barrels(state.field());
                has_target || !(if action.traps { places } else { places.within(unlit) }).is_empty()
            }
        };
        action.takes(face)
            && u32::from(state.field().ready[usize::from(index)]) <= state.field().round
            && (action.has_side() || side == Side::Right)
            && has_use()
    }

    pub fn give_order(&self, state: &mut impl Board, order: Order) -> Result<(), IllegalOrder> {
        if state.field().phase != Phase::Orders {
            return Err(IllegalOrder::OutOfTurn);
        }
        if !self.allows(state, order) {
            return Err(IllegalOrder::Impossible);
        }
        state.field_mut().phase = Phase::Play(order);
        Ok(())
    }

    /// Foes with a lower initiative act before the Warrior's `action` with that `face`.
    pub fn beat(&self, action: &Action, face: u8) -> u8 {
        let perks = &self.warrior().perks;
        let delay = match action.effect {
            _ if action.is_quick() => return 0,
            Effect::Step => perks[Perk::Heavy] - perks[Perk::Nimble],
            _ => 0,
        };
        (i32::from(face) + delay - i32::from(action.haste)).clamp(0, HAND_DIE.sides() as i32) as u8
    }

    /// The most metres that a step with that `face` can go, on an empty floor.
    pub fn stride(&self, face: u8) -> u8 {
        match self.warrior().perks[Perk::Stride] {
            0 => face,
            most => face.min(most as u8),
        }
    }

    /// Where the Warrior's step with that `face` would end now.
    pub fn end_of_step(&self, state: &impl Board, side: Side, face: u8) -> Position {
        let metres = match self.warrior().perks[Perk::Grounded] {
            0 => self.stride(face),
            _ => state.room(Seat::WARRIOR, side, self.stride(face).into()) as u8,
        };
        state.landing(Seat::WARRIOR, side, metres)
    }

    /// The places on which a foe's intent would strike the Warrior, if he stood there.
    pub fn marks(&self, state: &impl Board, foe: Seat) -> Places {
        let Some(intent) = state.fighter(foe).condition.intent else { return Places::default() };
        let mut without_him = state.snapshot();
        without_him[Seat::WARRIOR].hit_points.current = 0;
        let action = self.action(state, foe, intent.action);
        without_him.reach(foe, action, state.fighter(foe).condition.facing, intent.metres)
    }

    pub fn all_marks(&self, state: &impl Board) -> Places {
        state.foes().fold(Places::default(), |all, foe| all | self.marks(state, foe))
    }

    /// All of an action's amount but its roll, before anything that depends on its target.
    pub fn strength(&self, state: &impl Board, who: Seat, action: &Action, face: u8) -> i32 {
        let perks = &self.kit(state, who).perks;
        let luck = match face {
            _ if !action.strikes() || action.amount.is_nothing() => 0,
            1..=Perk::LOW => perks[Perk::Underdog],
            _ => perks[Perk::Jackpot] * i32::from(u32::from(face) == HAND_DIE.sides()),
        };
        action.amount.fixed(face, state.fighter(who).condition.guard)
            + self.bonus(state, who, action)
            + luck
    }

    /// What its user adds to an action's amount.
    pub fn bonus(&self, state: &impl Board, who: Seat, action: &Action) -> i32 {
        let (fighter, perks) = (state.fighter(who), &self.kit(state, who).perks);
        let mood = match who {
            _ if !action.strikes() || action.amount.is_nothing() => return perks.bonus_to(action),
            Seat::WARRIOR => perks[Perk::Desperate] * i32::from(state.is_half_beaten(who)),
            _ => {
                let friends = state.foes().filter(|&foe| foe != who);
                perks[Perk::Fury] * i32::from(self.is_furious(state, who))
                    + friends.map(|foe| self.kit(state, foe).perks[Perk::Inspires]).sum::<i32>()
            }
        };
        fighter.stats.attack() + perks.bonus_to(action) + mood
    }

    /// The lowest that it can roll, and the highest.
    pub fn span(&self, state: &impl Board, who: Seat, action: &Action, face: u8) -> [i32; 2] {
        let rolls = action.amount.roll.map_or([0; 2], |dice| [dice.count, dice.highest()]);
        let own_guard = i32::from(action.amount.guard) * i32::from(action.guards);
        rolls.map(|roll| roll as i32 + own_guard + self.strength(state, who, action, face))
    }

    pub fn is_furious(&self, state: &impl Board, who: Seat) -> bool {
        self.kit(state, who).perks[Perk::Fury] > 0 && state.is_half_beaten(who)
    }
}
