//! What a fight asks besides beating every foe, and who joins it late.

use super::{
    Aim, Board, Event, Field, Fight, Gait, Luck, Perk, Places, Reinforcement, Seat, Side, Table,
};
use crate::rules::Position;

impl Fight {
    /// So far. `None` if winning is all that is asked.
    pub fn meets_aim(&self, field: &Field) -> Option<bool> {
        match self.aim? {
            Aim::HoldOut { .. } => None,
            Aim::Guard { .. } => Some(self.cart(field).is_some()),
            Aim::Stop => Some(!field.has_fled),
        }
    }

    /// Its place and the hit points that it has left, unless it is wrecked.
    pub fn cart(&self, field: &Field) -> Option<(Position, u8)> {
        let Aim::Guard { cart, hit_points } = self.aim? else { return None };
        (hit_points > field.cart_damage).then(|| (cart, hit_points - field.cart_damage))
    }

    /// The place that a foe means to strike.
    pub(super) fn quarry(&self, state: &impl Board, foe: Seat) -> Position {
        let cart = self.cart(state.field()).map(|(place, _)| place);
        cart.filter(|&cart| {
            self.kit(state, foe).perks[Perk::Raider] > 0 && state.field().floor().has(cart)
        })
        .unwrap_or(state.fighter(Seat::WARRIOR).position)
    }

    /// The reinforcements that have yet to come, the next first.
    pub fn reserves(&self, field: &Field) -> &[Reinforcement] {
        self.reinforcements.get(usize::from(field.arrived)..).unwrap_or_default()
    }
}

impl<B: Board, L: Luck, S: FnMut(Event)> Table<'_, B, L, S> {
    pub(super) fn reinforce(&mut self) {
        while let Some(&Reinforcement { round, kit, place }) =
            self.fight.reserves(self.state.field()).first()
            && u32::from(round) <= self.state.field().round
            && let Some((who, place)) =
                self.state.free_seat().zip(self.state.nearest_free(place, Side::Right))
        {
            let fighter =
                self.fight.newcomer(kit, place, self.state.fighter(Seat::WARRIOR).position);
            self.tell(Event::Arrived { who, fighter });
            self.arrive(who);
        }
    }

    /// Whether a blow that falls on those places reaches the cart.
    pub(super) fn reaches_cart(&self, by: Seat, struck: Places) -> bool {
        let is_open = |place: Position| struck.has(place) && self.state.at(place).is_none();
        by.is_foe() && self.fight.cart(self.state.field()).is_some_and(|(place, _)| is_open(place))
    }

    pub(super) fn strike_cart(&mut self, damage: i32) {
        if let Some((_, left)) = self.fight.cart(self.state.field()).filter(|_| damage > 0) {
            self.tell(Event::CartStruck { damage: damage.min(left.into()) as u8 });
        }
    }

    pub(super) fn flee(&mut self, who: Seat, metres: u8) {
        let (from, side) =
            (self.state.fighter(who).position, self.state.fighter(who).condition.facing);
        if !self.state.field().floor().has(Position(from.0 + i32::from(metres) * side.sign())) {
            return self.tell(Event::Left { who });
        }
        self.shift(who, self.state.landing(who, side, metres), Gait::Walk);
    }

    pub(super) fn end_siege(&mut self) {
        if let Some(Aim::HoldOut { rounds }) = self.fight.aim
            && self.state.field().round >= rounds.into()
            && !self.is_decided()
        {
            for who in self.state.snapshot().foes() {
                self.tell(Event::Left { who });
            }
        }
    }
}
