//! What can be asked of a campaign fight as far as it has been shown.

use crate::{
    replay::{FightReplay, Record},
    rules::{
        Position, Seat,
        fight::{Action, Board, Event, Fate, Fight, Kit, Perk},
    },
    stage::{BattleView, art::Sheet},
};

pub const TUMBLE_SECONDS: f32 = 0.4;
/// The stage's width for the places between the walls.
const FLOOR: f32 = 1170.0;
/// A metre in a drawing's own units.
const DRAWN_METRE: f32 = 136.0;

/// Where the places are on the stage. The camera stays still, so a narrow floor has long metres.
#[derive(Clone, Copy)]
pub struct Ground {
    middle: f32,
    pub metre: f32,
}

impl Ground {
    pub fn of(fight: &Fight) -> Self {
        let [first, last] = fight.walls.map(|wall| wall.0);
        // A figure with its back to a wall reaches past it, and a boss well past.
        let has_boss = fight.kits.iter().any(|kit| kit.perks[Perk::Leader] > 0);
        let metres = (last - first + 1).max(12) as f32 + if has_boss { 1.2 } else { 0.4 };
        Self { middle: (first + last) as f32 / 2.0, metre: FLOOR / metres }
    }

    pub fn x(self, place: Position) -> f32 {
        (place.0 as f32 - self.middle) * self.metre
    }

    pub fn size(self) -> f32 {
        self.metre / DRAWN_METRE
    }
}

pub type FightView = BattleView<FightReplay>;

impl FightView {
    pub(super) fn fight(&self) -> &Fight {
        self.replay.rules()
    }

    pub(super) fn ground(&self) -> Ground {
        Ground::of(self.fight())
    }

    pub(super) fn kit(&self, who: Seat) -> &Kit {
        self.fight().kit(&self.state, who)
    }

    pub(super) fn sheet(&self, who: Seat) -> Sheet {
        Sheet::of_look(&self.kit(who).look)
    }

    /// Its bar's share, less what `fate` would take on average, and where its lost chunk reaches.
    pub(super) fn bar(&self, who: Seat, fate: Option<Fate>) -> [f32; 2] {
        let left = self.state[who].hit_points;
        let at_risk = fate.map_or(0.0, |fate| fate.mean_loss.max(0.0) as f32 / left.start as f32);
        [left.share() - at_risk, self.drains[who.index()].reach.max(left.share())]
    }

    /// A boss, standing or not.
    pub(super) fn leader(&self) -> Option<Seat> {
        Seat::FOES.into_iter().find(|&who| self.kit(who).perks[Perk::Leader] > 0)
    }

    /// What it rolled for its turn in this round, even if it has had it.
    pub(super) fn turn_of(&self, foe: Seat) -> Option<u8> {
        // A newcomer takes the seat of one that fell, and not its turn.
        let begins = |event: &Event| match *event {
            Event::Built { who, .. } | Event::Changed { who, .. } => who == foe,
            _ => matches!(event, Event::RoundBegan { .. }),
        };
        self.events().rev().take_while(|event| !begins(event)).find_map(|event| match *event {
            Event::Initiative { who, beat, .. } if who == foe => Some(beat),
            _ => None,
        })
    }

    /// From 1, among the foes that have yet to act.
    pub(super) fn rank_of(&self, foe: Seat) -> Option<usize> {
        self.turn_of(foe)
            .and(self.turn_order().position(|(who, _)| who == foe))
            .map(|index| index + 1)
    }

    pub(super) fn intent_of(&self, foe: Seat) -> Option<&Action> {
        Some(self.fight().action(&self.state, foe, self[foe].condition.intent?.action))
    }

    pub(super) fn orders_given(&self) -> u32 {
        self.events().filter(|event| matches!(event, Event::Ordered { .. })).count() as u32
    }

    /// Seconds until the die lands that such an event threw.
    pub(super) fn tumble(&self, threw_it: impl Fn(&Event) -> bool) -> f32 {
        self.recent(TUMBLE_SECONDS).find(|(event, _)| threw_it(event)).map_or(0.0, |(_, left)| left)
    }
}
