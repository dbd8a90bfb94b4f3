//! How foes choose: each walks to the best place for its next action, and commits to it.

use super::{Action, Board, Effect, Event, Gait, Luck, Places, Seat, Side, Table};
use crate::rules::Position;

/// What a foe minds about a place. Each metre from the distance that it likes counts 1.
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
        let (kit, warrior) =
            (self.fight.kit(self.state, who), self.state.fighter(Seat::WARRIOR).position);
        let next = match self.state.fighter(who).condition.last_action {
            Some(last) => usize::from(last) + 1,
            // Or two of a kind would always act alike.
            None => who.index() - 1,
        };
        let mut in_turn = (next..next + kit.actions.len()).map(|turn| turn % kit.actions.len());
        let Some(index) = in_turn.find(|&index| self.has_use(who, &kit.actions[index])) else {
            return;
        };
        let (action, from) = (&kit.actions[index], self.state.fighter(who).position);
        let (marked, stride) = (self.fight.all_marks(self.state), kit.stats.speed());
        let places = Places::between(from.0 - stride, from.0 + stride).iter();
        let to = places
            .filter(|&place| place == from || self.state.is_free(place))
            .min_by_key(|&place| {
                let (hits, friends) = prospect(self.state, who, action, place);
                let mined = self.state.field().trap(place).is_some_and(|trap| trap.foes);
                let dislike = MISSING * i32::from(!hits)
                    + HITTING_A_FRIEND * friends * i32::from(hits)
                    + DANGER * i32::from(mined || marked.has(place))
                    + (place.distance_to(warrior) - i32::from(kit.keeps)).abs();
                (dislike, place.distance_to(from))
            })
            .unwrap_or(from);
        self.carry(who, to, Gait::Walk);
        self.face(who, Side::toward(to, warrior));
        self.spring_trap(who);

        let (hits, friends) = prospect(self.state, who, action, to);
        // It holds back from hurting only its friends, and from bursting on nobody.
        let is_pointless = !hits && (friends > 0 || action.bursts);
        if self.state.stands(who) && !is_pointless {
            let (index, metres) = (index as u8, to.distance_to(warrior) as u8);
            self.tell(Event::Committed { who, action: index, metres });
        }
    }

    fn has_use(&self, who: Seat, action: &Action) -> bool {
        match action.effect {
            Effect::Heal => self.state.lost(who) > 0,
            Effect::Repair => self.state.most_hurt_foe().is_some(),
            Effect::Build { .. } => self.state.foes().count() < Seat::FOES.len(),
            _ => true,
        }
    }
}

/// From `place`: whether `action` would strike the Warrior, and how many friends.
fn prospect(state: &impl Board, who: Seat, action: &Action, place: Position) -> (bool, i32) {
    let (mut there, warrior) = (state.snapshot(), state.fighter(Seat::WARRIOR).position);
    there[who].position = place;
    let struck =
        there.reach(who, action, Side::toward(place, warrior), place.distance_to(warrior) as u8);
    let friends = there.foes().filter(|&foe| struck.has(there[foe].position));
    (struck.has(warrior), friends.count() as i32)
}
