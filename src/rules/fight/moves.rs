//! Fighters being turned, moved and stunned, and those that will not be.

use super::{
    Action, Board, Event, Feature, Fight, Gait, Harm, Luck, Perk, Places, Seat, Side, Table,
};
use crate::rules::Position;

/// This round and the next.
const STUBBORN_ROUNDS: u8 = 2;

impl Fight {
    /// Whether a shove, a pull or a swap would leave it where it is.
    pub fn is_immovable(&self, state: &impl Board, who: Seat) -> bool {
        self.kit(state, who).perks[Perk::Anchored] > 0 || state.fighter(who).condition.steady > 0
    }
}

impl<B: Board, L: Luck, S: FnMut(Event)> Table<'_, B, L, S> {
    pub(super) fn face(&mut self, who: Seat, side: Side) {
        if self.state.fighter(who).condition.facing != side {
            self.tell(Event::Faced { who, side });
        }
    }

    pub(super) fn turn_toward(&mut self, who: Seat, place: Position) {
        self.face(who, Side::toward(self.state.fighter(who).position, place));
    }

    /// Whether it has moved. Nothing befalls it yet.
    pub(super) fn carry(&mut self, who: Seat, to: Position, by: Gait) -> bool {
        let from = self.state.fighter(who).position;
        if from != to {
            self.tell(Event::Moved { who, from, to, by });
        }
        from != to
    }

    /// With whatever befalls it there.
    pub(super) fn shift(&mut self, who: Seat, to: Position, by: Gait) {
        if self.carry(who, to, by) {
            self.arrive(who);
        }
    }

    /// It loses any intent that it has.
    pub(super) fn foil(&mut self, who: Seat) {
        if self.state.fighter(who).condition.intent.is_some() {
            self.tell(Event::Foiled { who });
        }
    }

    pub(super) fn brush_past(&mut self, who: Seat, passed: Places) {
        for foe in Seat::FOES {
            if self.state.stands(foe) && passed.has(self.state.fighter(foe).position) {
                self.wound(who, Harm::Barbs, self.perk(foe, Perk::Barbed));
            }
        }
    }

    /// Whatever stun, swap, pull or shove comes with a blow.
    pub(super) fn manhandle(&mut self, by: Seat, action: &Action, face: u8, target: Seat) {
        let [here, there] = [by, target].map(|who| self.state.fighter(who).position);
        let (side, metres) = match action.pulls {
            true => (Side::toward(there, here), there.distance_to(here) - 1),
            false => (Side::toward(here, there), action.shove.fixed(face, 0)),
        };
        let (condition, swaps) =
            (self.state.fighter(target).condition, action.swaps && self.state.stands(by));
        let (stuns, moves) = (action.stuns && condition.intent.is_some(), swaps || metres > 0);
        if (stuns && condition.steady > 0) || (moves && self.fight.is_immovable(self.state, target))
        {
            return self.tell(Event::Resisted { who: target });
        }
        if (stuns || moves) && self.perk(target, Perk::Stubborn) > 0 {
            self.tell(Event::Steadied { who: target, rounds: STUBBORN_ROUNDS });
        }
        if stuns {
            self.foil(target);
        }
        if swaps {
            self.carry(by, there, Gait::Swap);
            self.shift(target, here, Gait::Swap);
            self.arrive(by);
        } else if moves {
            self.shove(target, side, metres);
        }
    }

    fn shove(&mut self, who: Seat, side: Side, metres: i32) {
        let from = self.state.fighter(who).position;
        let on = |metres: i32| Position(from.0 + metres * side.sign());
        let room = self.state.room(who, side, metres);
        let pit = (1..=room).find(|&gone| self.feature(on(gone)) == Some(Feature::Pit));
        let moved = self.carry(who, on(pit.unwrap_or(room)), Gait::Shove);
        if room < metres && pit.is_none() {
            for who in [Some(who), self.state.at(on(room + 1))].into_iter().flatten() {
                let crush = if who.is_foe() { self.perk(Seat::WARRIOR, Perk::Crush) } else { 0 };
                self.wound(who, Harm::Slam, i32::from(self.fight.terms.slam) + crush);
            }
        }
        if moved {
            self.arrive(who);
        }
    }

    pub(super) fn spring_away(&mut self, who: Seat, from: Seat) {
        let metres = self.perk(who, Perk::Skittish) as u8;
        if metres > 0 && self.is_exposed(who) {
            let [there, here] = [from, who].map(|who| self.state.fighter(who).position);
            self.shift(
                who,
                self.state.landing(who, Side::toward(there, here), metres),
                Gait::Spring,
            );
        }
    }
}
