//! Who is in a fight and on what terms, and whether that can be played.

use bevy_ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{
    Action, Aim, Board, Condition, Field, Fighter, Ground, HAND, HAND_DIE, MOST_ACTIONS, Perk,
    Perks, ROUND_LIMIT, Reinforcement, Seat, Side, State, is_default, limits::LARGEST,
};
use crate::rules::{HitPoints, Position, Stats};

/// The walls never leave fewer places.
const NARROWEST: i32 = 6;
const LONGEST_NAME: usize = 40;
const LONGEST_CRY: usize = 120;

/// A kind of fighter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub name: String,
    /// Names its drawing.
    pub look: String,
    #[serde(default)]
    pub elite: bool,
    pub hit_points: u16,
    /// Attack adds to its blows, defense is plating in front, and speed is how far a foe walks.
    pub stats: Stats,
    /// Added to a foe's initiative die: the higher, the later it acts.
    #[serde(default)]
    pub lag: i8,
    /// The distance that a foe likes to keep.
    #[serde(default)]
    pub keeps: u8,
    #[serde(default)]
    pub perks: Perks,
    /// A foe takes them in turn.
    pub actions: Vec<Action>,
    /// The kit that it goes on as when it is beaten, which is an earlier one in the list.
    #[serde(default, skip_serializing_if = "is_default")]
    pub next: Option<u8>,
    /// What it says on becoming this kit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cry: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    /// Dice that the Warrior rolls each round.
    pub draw: u8,
    /// For being shoved into a wall or a fighter.
    pub slam: u8,
    /// The walls close in at the end of this round, and of each after it.
    pub walls_from: u8,
}

/// One that was read from outside is played only once it has passed `check`.
#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    pub terms: Terms,
    /// The first place and the last.
    pub walls: [Position; 2],
    /// What the Warrior brings to it.
    pub hit_points: HitPoints,
    /// Each seat's kit and place.
    pub line_up: Vec<(u8, Position)>,
    /// The Warrior's first.
    pub kits: Vec<Kit>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ground: Ground,
    #[serde(default, skip_serializing_if = "is_default")]
    pub aim: Option<Aim>,
    /// In the order that they come.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reinforcements: Vec<Reinforcement>,
}

impl Fight {
    pub fn warrior(&self) -> &Kit {
        &self.kits[0]
    }

    /// The dice that the Warrior rolls each round.
    pub fn draw(&self) -> i32 {
        i32::from(self.terms.draw) + self.warrior().perks[Perk::Plenty]
    }

    /// Whether a reroll turns the die up by one instead.
    pub fn winds_dice(&self) -> bool {
        self.warrior().perks[Perk::Ratchet] > 0
    }

    pub fn kit(&self, state: &impl Board, who: Seat) -> &Kit {
        &self.kits[usize::from(state.fighter(who).condition.kit)]
    }

    pub fn action(&self, state: &impl Board, who: Seat, action: u8) -> &Action {
        &self.kit(state, who).actions[usize::from(action)]
    }

    /// The kits that a foe has yet to go through.
    pub fn later_kits(&self, kit: &Kit) -> impl Iterator<Item = &Kit> + use<'_> {
        let after = |kit: &Kit| kit.next.map(|next| &self.kits[usize::from(next)]);
        std::iter::successors(after(kit), move |kit| after(kit))
    }

    pub fn start(&self) -> State {
        let mut state = State::default();
        state.field.walls = self.walls;
        for (who, &(kit, place)) in Seat::ALL.into_iter().zip(&self.line_up) {
            state[who] = self.newcomer(kit, place, self.line_up[0].1);
        }
        let warrior = &mut state[Seat::WARRIOR];
        warrior.hit_points = self.hit_points;
        warrior.condition.facing = Side::toward(self.line_up[0].1, self.line_up[1].1);
        state
    }

    pub(super) fn newcomer(&self, kit: u8, position: Position, facing: Position) -> Fighter {
        let Kit { hit_points, stats, .. } = self.kits[usize::from(kit)];
        Fighter {
            hit_points: HitPoints::full(hit_points.into()),
            stats,
            position,
            condition: Condition {
                kit,
                facing: Side::toward(position, facing),
                ..Condition::default()
            },
        }
    }

    /// Whether the walls move in at the end of this round.
    pub fn walls_close(&self, field: &Field) -> bool {
        field.round >= self.terms.walls_from.into() && field.width() >= NARROWEST + 2
    }

    pub fn check(&self) -> Result<(), &'static str> {
        let is_line = |words: &str, longest: usize| {
            words.chars().count() <= longest && !words.contains(char::is_control)
        };
        let is_name = |name: &str| is_line(name, LONGEST_NAME);
        let is_sound = |(number, kit): (usize, &Kit)| {
            let can_be =
                |action: &Action| is_name(&action.name) && action.is_sound(self.kits.len());
            is_name(&kit.name)
                && kit.cry.as_ref().is_none_or(|cry| is_line(cry, LONGEST_CRY))
                && kit.next.is_none_or(|next| (1..number).contains(&next.into()))
                && (1..=MOST_ACTIONS).contains(&kit.actions.len())
                && kit.actions.iter().all(can_be)
        };
        let is_seated = |(seat, &(kit, _)): (usize, &(u8, Position))| {
            usize::from(kit) < self.kits.len() && (kit == 0) == (seat == 0)
        };
        let can_come = |&Reinforcement { kit, place, .. }: &Reinforcement| {
            (1..self.kits.len()).contains(&kit.into()) && place.is_on_the_line()
        };
        if !self.kits.iter().enumerate().all(is_sound) {
            Err("one of its fighters or actions cannot be")
        } else if !self.ground.is_sound()
            || matches!(self.aim, Some(Aim::Guard { cart, .. }) if !cart.is_on_the_line())
        {
            Err("its ground cannot be")
        } else if self.reinforcements.len() > ROUND_LIMIT as usize
            || !self.reinforcements.iter().all(can_come)
        {
            Err("its reinforcements cannot be")
        } else if !(2..=Seat::ALL.len()).contains(&self.line_up.len())
            || !self.line_up.iter().enumerate().all(is_seated)
            || !self.admits(&self.start())
            || self.start().standing().count() != self.line_up.len()
            || !self.start().is_spaced()
        {
            Err("its line-up cannot be")
        } else {
            Ok(())
        }
    }

    /// Whether every number in `state` is one that can be shown.
    pub fn admits(&self, state: &State) -> bool {
        let Field { walls, hand, round, locked, .. } = state.field;
        let fits = |fighter: &Fighter| {
            let Condition { kit, guard, burn, wounds, intent, .. } = fighter.condition;
            let HitPoints { current, start } = fighter.hit_points;
            let has = |kit: &Kit| {
                intent.is_none_or(|intent| usize::from(intent.action) < kit.actions.len())
            };
            self.kits.get(usize::from(kit)).is_some_and(has)
                && fighter.position.is_on_the_line()
                && start <= LARGEST.into()
                && (0..=start).contains(&current)
                && [guard, burn, wounds].iter().all(|amount| (0..=LARGEST).contains(amount))
        };
        walls.iter().all(|wall| wall.is_on_the_line())
            && state.field.width() >= NARROWEST
            && round <= ROUND_LIMIT
            && locked.is_none_or(|slot| usize::from(slot) < HAND)
            && hand.iter().flatten().all(|&face| HAND_DIE.has(face.into()))
            && state.fighters.iter().all(fits)
            && state[Seat::WARRIOR].condition.kit == 0
    }
}
