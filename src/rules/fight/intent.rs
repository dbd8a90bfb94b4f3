//! How foes choose: each walks to the best place for its next action, and commits to it.

use super::{
    Action, Board, Effect, Event, Feature, Fighter, Gait, Luck, Places, Seat, Side, Table,
};
use crate::rules::Position;

/// What a foe minds about a place. Each metre from the distance that it likes counts 1.
const A_FALL: i32 = 200;
const MISSING: i32 = 100;
const HITTING_A_FRIEND: i32 = 60;
const DANGER: i32 = 40;

impl<B: Board, L: Luck, S: FnMut(Event)> Table<'_, B, L, S> {
    pub(super) fn commit_foes(&mut self) {
        for who in Seat::FOES {
            if self.state.stands(who) && !self.is_decided() {
                self.commit(who);
            }
        }
    }

    fn commit(&mut self, who: Seat) {
        let (kit, quarry) = (self.fight.kit(self.state, who), self.fight.quarry(self.state, who));
        let next = match self.state.fighter(who).condition.last_action {
            Some(last) => usize::from(last) + 1,
            // Or two of a kind would always act alike.
            None => who.index() - 1,
        };
        let mut in_turn = (next..next + kit.actions.len()).map(|turn| turn % kit.actions.len());
        let Some(index) = in_turn.find(|&index| self.has_use(who, &kit.actions[index])) else {
            return;
        };
        let (action, before) = (&kit.actions[index], self.state.fighter(who).condition.kit);
        if !matches!(action.effect, Effect::Flee { .. }) {
            let to = self.best_place(who, action, quarry);
            let moved = self.carry(who, to, Gait::Walk);
            self.turn_toward(who, quarry);
            if moved {
                self.arrive(who);
                self.turn_toward(who, quarry);
            }
        }
        let Fighter { position, condition, .. } = self.state.fighter(who);
        let (hits, friends) = prospect(self.state, who, action, [position, quarry]);
        // It holds back from hurting only its friends, and from bursting on nobody.
        let is_pointless = !hits && (friends > 0 || action.bursts);
        if self.state.stands(who) && condition.kit == before && !is_pointless {
            let (index, metres) = (index as u8, position.distance_to(quarry) as u8);
            self.tell(Event::Committed { who, action: index, metres });
        }
    }

    fn best_place(&self, who: Seat, action: &Action, quarry: Position) -> Position {
        let (kit, from) = (self.fight.kit(self.state, who), self.state.fighter(who).position);
        let marked = self.fight.all_marks(self.state);
        let dislike = |step: Position| {
            let place = if step == from { from } else { self.end_of_ride(who, step) };
            let (hits, friends) = prospect(self.state, who, action, [place, quarry]);
            let mined = self.state.field().trap(place).is_some_and(|trap| trap.foes);
            let ground = match self.feature(place) {
                Some(Feature::Furnace) => DANGER,
                Some(Feature::Pit) if place != from => A_FALL,
                _ => 0,
            };
            MISSING * i32::from(!hits)
                + HITTING_A_FRIEND * friends * i32::from(hits)
                + DANGER * i32::from(mined || marked.has(place))
                + ground
                + (place.distance_to(quarry) - i32::from(kit.keeps)).abs()
        };
        let places = Places::around(from, kit.stats.speed() as u8).iter();
        places
            .filter(|&place| place == from || self.state.is_free(place))
            .min_by_key(|&place| (dislike(place), place.distance_to(from)))
            .unwrap_or(from)
    }

    fn has_use(&self, who: Seat, action: &Action) -> bool {
        match action.effect {
            Effect::Heal => self.state.lost(who) > 0,
            Effect::Repair => self.state.most_hurt_foe().is_some(),
            Effect::Build { .. } => self.state.free_seat().is_some(),
            _ => true,
        }
    }
}

/// From `place`: whether `action` would strike the `quarry`'s place, and how many friends.
fn prospect(
    state: &impl Board,
    who: Seat,
    action: &Action,
    [place, quarry]: [Position; 2],
) -> (bool, i32) {
    let mut there = state.snapshot();
    there[who].position = place;
    let struck =
        there.reach(who, action, Side::toward(place, quarry), place.distance_to(quarry) as u8);
    let friends = there.foes().filter(|&foe| struck.has(there[foe].position));
    (struck.has(quarry), friends.count() as i32)
}
