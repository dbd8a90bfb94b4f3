//! What a fight reports. The rules and every watcher change their state only by following these.

use serde::{Deserialize, Serialize};

use super::{Fighter, Intent, Order, Phase, Places, Seat, Side, State, Trap};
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
    Fell {
        who: Seat,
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
}

impl State {
    /// Takes the values that `event` carries. No rule is run.
    #[inline(always)]
    pub fn follow(&mut self, event: &Event) {
        let field = &mut self.field;
        match *event {
            Event::RoundBegan { round, rerolls } => {
                (field.round, field.rerolls) = (round, rerolls);
                self.fighters.iter_mut().for_each(|fighter| fighter.condition.wounds = 0);
            }
            Event::Moved { who, to, .. } => self[who].position = to,
            Event::Faced { who, side } => self[who].condition.facing = side,
            Event::Committed { who, action, metres } => {
                self[who].condition.intent = Some(Intent { action, metres, beat: 0 });
                self[who].condition.last_action = Some(action);
            }
            Event::Initiative { who, beat, .. } => {
                self[who].condition.intent.iter_mut().for_each(|intent| intent.beat = beat)
            }
            Event::Dealt { slot, face, .. } => set(&mut field.hand, slot.into(), Some(face)),
            Event::Rerolled { left } => field.rerolls = left,
            Event::Spent { slot, action, ready } => {
                set(&mut field.hand, slot.into(), None);
                set(&mut field.ready, action.into(), ready);
            }
            Event::Used { who, .. } | Event::Foiled { who } => self[who].condition.intent = None,
            Event::Wounded { who, damage, hit_points, guard, .. } => {
                let Fighter { hit_points: left, condition, .. } = &mut self[who];
                (left.current, condition.guard) = (hit_points, guard);
                condition.wounds = condition.wounds.saturating_add(damage).min(super::LARGEST);
            }
            Event::Healed { who, hit_points, .. } => self[who].hit_points.current = hit_points,
            Event::Guarding { who, guard } => self[who].condition.guard = guard,
            Event::Burning { who, burn } => self[who].condition.burn = burn,
            Event::Trapped { place, trap } => set(&mut field.traps, place.0 as usize, trap),
            Event::Built { who, fighter } => self[who] = fighter,
            Event::Fell { who } => {
                (self[who].hit_points.current, self[who].condition.intent) = (0, None)
            }
            Event::WallsClosed { walls } => field.walls = walls,
            Event::Ended { won } => field.phase = Phase::Over { won },
            Event::Ordered { .. }
            | Event::Struck { .. }
            | Event::Aimed { .. }
            | Event::Rolled { .. }
            | Event::Reflected { .. } => {}
        }
    }
}

/// An event from a file may name a slot that there is not.
fn set<T>(slots: &mut [T], index: usize, value: T) {
    if let Some(slot) = slots.get_mut(index) {
        *slot = value;
    }
}
