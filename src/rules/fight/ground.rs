//! What lies on the floor, and what it does to the fighters of either side.

use std::ops::BitOr;

use super::{Board, Event, Feature, Field, Fight, Gait, Harm, Luck, Perk, Places, Seat, Table};
use crate::rules::Position;

impl Fight {
    /// Those that are still there, between the walls.
    pub fn features(&self, field: &Field) -> impl Iterator<Item = (Feature, Position)> {
        let left = field.floor().outside(field.blown);
        self.ground.features.iter().copied().filter(move |&(_, place)| left.has(place))
    }

    pub fn feature(&self, field: &Field, place: Position) -> Option<Feature> {
        self.features(field).find(|&(_, at)| at == place).map(|(feature, _)| feature)
    }

    pub fn unlit_barrels(&self, field: &Field) -> Places {
        let barrels = self.features(field).filter(|&(feature, _)| feature == Feature::Barrel);
        barrels.map(|(_, place)| place).collect::<Places>().outside(field.lit)
    }
}

impl<B: Board, L: Luck, S: FnMut(Event)> Table<'_, B, L, S> {
    pub(super) fn feature(&self, place: Position) -> Option<Feature> {
        self.fight.feature(self.state.field(), place)
    }

    /// All that befalls a fighter on the place that it has just come to.
    pub(super) fn arrive(&mut self, who: Seat) {
        self.spring_trap(who);
        self.ride_belt(who);
        if self.feature(self.state.fighter(who).position) == Some(Feature::Pit) {
            self.wound(who, Harm::Pit, self.fight.ground.harm.into());
            self.foil(who);
        }
    }

    fn spring_trap(&mut self, who: Seat) {
        let place = self.state.fighter(who).position;
        if let Some(trap) = self.state.field().trap(place).filter(|_| self.is_exposed(who)) {
            self.tell(Event::Trapped { place, trap: None });
            self.wound(who, Harm::Trap, trap.damage.into());
        }
    }

    fn ride_belt(&mut self, who: Seat) {
        let to = self.end_of_ride(who, self.state.fighter(who).position);
        if self.is_exposed(who) && self.carry(who, to, Gait::Belt) {
            self.spring_trap(who);
        }
    }

    /// Where a fighter that stops on `place` comes to rest.
    pub(super) fn end_of_ride(&self, who: Seat, mut place: Position) -> Position {
        let belt = |place: Position| self.feature(place).and_then(Feature::belt);
        let is_open =
            |place: Position| self.state.is_free(place) || self.state.at(place) == Some(who);
        if let Some(side) = belt(place).filter(|_| self.perk(who, Perk::Anchored) == 0) {
            while belt(place) == Some(side) && is_open(Position(place.0 + side.sign())) {
                place.0 += side.sign();
            }
        }
        place
    }

    pub(super) fn light_barrels(&mut self, struck: Places) {
        let barrels = self.fight.unlit_barrels(self.state.field()).within(struck);
        if !barrels.is_empty() {
            self.tell(Event::Lit { barrels });
        }
    }

    /// The end of the round: lit barrels blow up, with any that their blast reaches, and
    /// furnaces burn.
    pub(super) fn stir_ground(&mut self) {
        let (field, harm) = (self.state.field(), self.fight.ground.harm.into());
        let (mut barrels, mut places) = (field.lit, Places::default());
        while let Some(more) =
            barrels.iter().map(|at| Places::around(at, Feature::BLAST)).reduce(BitOr::bitor)
            && more != places
        {
            (barrels, places) = (barrels | self.fight.unlit_barrels(field).within(more), more);
        }
        if !barrels.is_empty() && !self.is_decided() {
            self.tell(Event::Exploded { barrels, places: places.within(field.floor()) });
        }
        for who in Seat::FOES.into_iter().chain([Seat::WARRIOR]) {
            let place = self.state.fighter(who).position;
            if places.has(place) {
                self.wound(who, Harm::Blast, harm);
            }
            if self.feature(place) == Some(Feature::Furnace) {
                self.wound(who, Harm::Furnace, harm);
            }
        }
    }
}
