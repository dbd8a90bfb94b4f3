//! A fight as its phases see it, whether it lives in the ECS or in a `State`.

use super::{Action, Condition, Effect, Field, Fighter, Intent, Places, Side, State};
use crate::rules::{HitPoints, Position, Seat, Stats};

/// A fighter's components, borrowed from an entity or from a [`Fighter`].
pub struct FighterMut<'a> {
    pub hit_points: &'a mut HitPoints,
    pub stats: &'a mut Stats,
    pub position: &'a mut Position,
    pub condition: &'a mut Condition,
}

/// A seat with no hit points is empty.
pub trait Board: Sized {
    fn fighter(&self, who: Seat) -> Fighter;
    fn fighter_mut(&mut self, who: Seat) -> FighterMut<'_>;
    fn field(&self) -> &Field;
    fn field_mut(&mut self) -> &mut Field;

    /// A copy, to save or to try something out on.
    fn snapshot(&self) -> State {
        State { fighters: Seat::ALL.map(|who| self.fighter(who)), field: *self.field() }
    }

    fn stands(&self, who: Seat) -> bool {
        self.fighter(who).hit_points.is_alive()
    }

    fn standing(&self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(|&who| self.stands(who))
    }

    fn foes(&self) -> impl Iterator<Item = Seat> {
        Seat::FOES.into_iter().filter(|&who| self.stands(who))
    }

    /// Whether the Warrior has won, once either side has nobody standing.
    fn decision(&self) -> Option<bool> {
        let stands = self.stands(Seat::WARRIOR);
        (!stands || self.foes().next().is_none()).then_some(stands)
    }

    fn at(&self, place: Position) -> Option<Seat> {
        self.standing().find(|&who| self.fighter(who).position == place)
    }

    fn is_free(&self, place: Position) -> bool {
        self.field().floor().has(place) && self.at(place).is_none()
    }

    /// Whether each fighter has a place of its own between the walls.
    fn is_spaced(&self) -> bool {
        self.standing().all(|who| {
            self.field().floor().has(self.fighter(who).position)
                && self.at(self.fighter(who).position) == Some(who)
        })
    }

    /// The foes that have yet to act, the soonest first.
    fn turn_order(&self) -> impl Iterator<Item = (Seat, Intent)> + use<Self> {
        let mut waiting = Seat::FOES.map(|who| Some((who, self.fighter(who).condition.intent?)));
        waiting.sort_by_key(|entry| entry.map(|(_, intent)| intent.beat));
        waiting.into_iter().flatten()
    }

    fn lost(&self, who: Seat) -> i64 {
        self.fighter(who).hit_points.start - self.fighter(who).hit_points.current
    }

    fn is_half_beaten(&self, who: Seat) -> bool {
        2 * self.lost(who) >= self.fighter(who).hit_points.start
    }

    fn most_hurt_foe(&self) -> Option<Seat> {
        self.foes().filter(|&foe| self.lost(foe) > 0).max_by_key(|&foe| self.lost(foe))
    }

    /// Where a step ends: that many metres on or, failing that, the last free place before it.
    fn landing(&self, who: Seat, side: Side, metres: u8) -> Position {
        let from = self.fighter(who).position;
        let mut places = (1..=i32::from(metres)).map(|gone| Position(from.0 + gone * side.sign()));
        places.rfind(|&place| self.is_free(place)).unwrap_or(from)
    }

    /// The free place that is closest to `wanted`, on that `side` of it rather than the other.
    fn nearest_free(&self, wanted: Position, side: Side) -> Option<Position> {
        let places = self.field().floor().iter().filter(|&place| self.is_free(place));
        places.min_by_key(|&place| (place.distance_to(wanted), Side::toward(wanted, place) != side))
    }

    fn free_seat(&self) -> Option<Seat> {
        Seat::FOES.into_iter().find(|&who| !self.stands(who))
    }

    /// The free metres ahead, up to `most`.
    fn room(&self, who: Seat, side: Side, most: i32) -> i32 {
        let from = self.fighter(who).position.0;
        (1..=most).take_while(|gone| self.is_free(Position(from + gone * side.sign()))).count()
            as i32
    }

    /// The places that `action` would strike now. `metres` is how far it steps or is lobbed.
    fn reach(&self, who: Seat, action: &Action, side: Side, metres: u8) -> Places {
        let from = self.fighter(who).position;
        let on = |metres: i32| from.0 + metres * side.sign();
        let floor = self.field().floor();
        let places = match action.effect {
            Effect::Step if action.strikes() => {
                Places::between(from.0, self.landing(who, side, metres).0)
            }
            Effect::Lunge { reach } | Effect::Shot { reach } => {
                Places::between(from.0, on(self.room(who, side, i32::from(reach) - 1) + 1))
            }
            Effect::Sweep { reach } => Places::between(from.0, on(reach.into())),
            Effect::Ring { reach } => Places::around(from, reach),
            Effect::Lob { radius } => Places::around(Position(on(metres.into())), radius),
            Effect::Stripes => {
                floor.iter().filter(|place| place.distance_to(from) % 2 == 1).collect()
            }
            Effect::Beyond { safe } => floor.outside(Places::around(from, safe)),
            Effect::Seek => Places::around(self.fighter(Seat::WARRIOR).position, 0),
            _ => Places::default(),
        };
        places.within(floor).without(from)
    }
}

impl Board for State {
    #[inline(always)]
    fn fighter(&self, who: Seat) -> Fighter {
        self[who]
    }

    #[inline(always)]
    fn fighter_mut(&mut self, who: Seat) -> FighterMut<'_> {
        let Fighter { hit_points, stats, position, condition } = &mut self[who];
        FighterMut { hit_points, stats, position, condition }
    }

    fn field(&self) -> &Field {
        &self.field
    }

    fn field_mut(&mut self) -> &mut Field {
        &mut self.field
    }

    fn snapshot(&self) -> State {
        *self
    }
}
