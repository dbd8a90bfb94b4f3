//! What a fight reports. The rules and every watcher change their state only by following these.

use serde::{Deserialize, Serialize};

use super::{
    Board, Fighter, FighterMut, Intent, Order, Phase, Places, Seat, Side, Trap, limits::LARGEST,
};
use crate::rules::{Position, Roll};

/// Replays and saved runs store these, so a name that changes here needs a migration there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    RoundBegan {
        round: u32,
        rerolls: u8,
    },
    Moved {
        who: Seat,
        from: Position,
        to: Position,
        by: Gait,
    },
    Faced {
        who: Seat,
        side: Side,
    },
    Committed {
        who: Seat,
        action: u8,
        metres: u8,
    },
    Initiative {
        who: Seat,
        roll: u8,
        beat: u8,
    },
    /// A die in the hand now shows `face`, whether it was `rolled` or turned.
    Dealt {
        slot: u8,
        face: u8,
        rolled: bool,
    },
    Ordered {
        order: Order,
    },
    Rerolled {
        left: u8,
    },
    /// The Warrior's `action` is `ready` again in that round.
    Spent {
        slot: u8,
        action: u8,
        ready: u16,
    },
    /// An action begins. `face` is 0 for a foe's.
    Used {
        who: Seat,
        action: u8,
        face: u8,
    },
    /// Its blow falls.
    Struck {
        who: Seat,
        places: Places,
    },
    /// The d20, for an action that can miss.
    Aimed {
        who: Seat,
        check: u32,
        needs: u8,
    },
    /// The amount is its total and the `bonus`.
    Rolled {
        who: Seat,
        roll: Roll,
        bonus: i32,
    },
    /// `blocked` is what guard and plating stopped, besides the `damage`.
    Wounded {
        who: Seat,
        harm: Harm,
        damage: i32,
        blocked: i32,
        hit_points: i64,
        guard: i32,
    },
    Healed {
        who: Seat,
        regained: i64,
        hit_points: i64,
    },
    Guarding {
        who: Seat,
        guard: i32,
    },
    Burning {
        who: Seat,
        burn: i32,
    },
    Reflected {
        who: Seat,
        at: Seat,
    },
    /// It loses its intent.
    Foiled {
        who: Seat,
    },
    Trapped {
        place: Position,
        trap: Option<Trap>,
    },
    Built {
        who: Seat,
        fighter: Fighter,
    },
    /// The next of the reinforcements.
    Arrived {
        who: Seat,
        fighter: Fighter,
    },
    /// Beaten, it goes on as its next kit.
    Changed {
        who: Seat,
        fighter: Fighter,
    },
    Fell {
        who: Seat,
    },
    /// It quits the fight alive.
    Left {
        who: Seat,
    },
    /// It cannot be moved or stunned for that many `rounds`, this one included.
    Steadied {
        who: Seat,
        rounds: u8,
    },
    /// It was neither moved nor stunned.
    Resisted {
        who: Seat,
    },
    /// With no slot, the die is free again.
    Locked {
        slot: Option<u8>,
    },
    Stolen {
        who: Seat,
        slot: u8,
    },
    /// The Warrior gives up a spare die.
    Eaten {
        slot: u8,
    },
    Lit {
        barrels: Places,
    },
    Exploded {
        barrels: Places,
        places: Places,
    },
    CartStruck {
        damage: u8,
    },
    WallsClosed {
        walls: [Position; 2],
    },
    Ended {
        won: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    Walk,
    Run,
    Shove,
    Swap,
    Wall,
    Spring,
    Belt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Harm {
    Blow,
    Reflection,
    Thorns,
    Slam,
    Trap,
    Burn,
    Bond,
    Barbs,
    Blast,
    Furnace,
    Pit,
}

impl Event {
    /// Gives `board` the values that this event carries. No rule is run.
    #[inline(always)]
    pub fn apply(&self, board: &mut impl Board) {
        let field = board.field_mut();
        match *self {
            Self::RoundBegan { round, rerolls } => {
                (field.round, field.rerolls, field.locked) = (round, rerolls, None);
                for who in Seat::ALL {
                    let condition = board.fighter_mut(who).condition;
                    (condition.wounds, condition.steady) = (0, condition.steady.saturating_sub(1));
                }
            }
            Self::Moved { who, to, .. } => *board.fighter_mut(who).position = to,
            Self::Faced { who, side } => board.fighter_mut(who).condition.facing = side,
            Self::Committed { who, action, metres } => {
                let condition = board.fighter_mut(who).condition;
                condition.intent = Some(Intent { action, metres, beat: 0 });
                condition.last_action = Some(action);
            }
            Self::Initiative { who, beat, .. } => {
                board.fighter_mut(who).condition.intent.iter_mut().for_each(|it| it.beat = beat)
            }
            Self::Dealt { slot, face, .. } => set(&mut field.hand, slot.into(), Some(face)),
            Self::Rerolled { left } => field.rerolls = left,
            Self::Spent { slot, action, ready } => {
                set(&mut field.hand, slot.into(), None);
                set(&mut field.ready, action.into(), ready);
            }
            Self::Used { who, .. } | Self::Foiled { who } => {
                board.fighter_mut(who).condition.intent = None
            }
            Self::Wounded { who, damage, hit_points, guard, .. } => {
                let FighterMut { hit_points: left, condition, .. } = board.fighter_mut(who);
                (left.current, condition.guard) = (hit_points, guard);
                condition.wounds = condition.wounds.saturating_add(damage).min(LARGEST);
            }
            Self::Healed { who, hit_points, .. } => {
                board.fighter_mut(who).hit_points.current = hit_points
            }
            Self::Guarding { who, guard } => board.fighter_mut(who).condition.guard = guard,
            Self::Burning { who, burn } => board.fighter_mut(who).condition.burn = burn,
            Self::Trapped { place, trap } => set(&mut field.traps, place.0 as usize, trap),
            Self::Built { who, fighter }
            | Self::Arrived { who, fighter }
            | Self::Changed { who, fighter } => {
                field.arrived =
                    field.arrived.saturating_add(matches!(self, Self::Arrived { .. }).into());
                let seat = board.fighter_mut(who);
                (*seat.hit_points, *seat.stats) = (fighter.hit_points, fighter.stats);
                (*seat.position, *seat.condition) = (fighter.position, fighter.condition);
            }
            Self::Steadied { who, rounds } => board.fighter_mut(who).condition.steady = rounds,
            Self::Locked { slot } => field.locked = slot,
            Self::Stolen { slot, .. } | Self::Eaten { slot } => {
                set(&mut field.hand, slot.into(), None)
            }
            Self::Lit { barrels } => field.lit = field.lit | barrels,
            Self::Exploded { barrels, .. } => {
                (field.lit, field.blown) = (Places::default(), field.blown | barrels)
            }
            Self::CartStruck { damage } => {
                field.cart_damage = field.cart_damage.saturating_add(damage)
            }
            Self::Fell { who } | Self::Left { who } => {
                field.has_fled |= matches!(self, Self::Left { .. });
                let fallen = board.fighter_mut(who);
                (fallen.hit_points.current, fallen.condition.intent) = (0, None);
            }
            Self::WallsClosed { walls } => field.walls = walls,
            Self::Ended { won } => field.phase = Phase::Over { won },
            Self::Ordered { .. }
            | Self::Struck { .. }
            | Self::Aimed { .. }
            | Self::Rolled { .. }
            | Self::Resisted { .. }
            | Self::Reflected { .. } => {}
        }
    }

    /// Whether it shows how a die fell.
    pub fn is_roll(&self) -> bool {
        matches!(
            self,
            Self::Initiative { .. }
                | Self::Dealt { rolled: true, .. }
                | Self::Aimed { .. }
                | Self::Rolled { .. }
        )
    }
}

/// An event from a file may name a slot that there is not.
fn set<T>(slots: &mut [T], index: usize, value: T) {
    if let Some(slot) = slots.get_mut(index) {
        *slot = value;
    }
}
