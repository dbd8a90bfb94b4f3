//! What can be asked of a campaign fight as far as it has been shown.

use crate::{
    replay::{FightReplay, Record},
    rules::{
        Position, Seat,
        fight::{Event, Fate, Fight, Kit, Perk},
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
        // A boss with its back to a wall reaches well past it.
        let margin = fight.kits.iter().any(|kit| kit.perks[Perk::Leader] > 0);
        let metres = (last - first + 1).max(12) as f32 + if margin { 1.2 } else { 0.0 };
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

    pub(super) fn orders_given(&self) -> u32 {
        self.events().filter(|event| matches!(event, Event::Ordered { .. })).count() as u32
    }

    /// Seconds until the die lands that such an event threw.
    pub(super) fn tumble(&self, threw_it: impl Fn(&Event) -> bool) -> f32 {
        self.recent(TUMBLE_SECONDS).find(|(event, _)| threw_it(event)).map_or(0.0, |(_, left)| left)
    }
}
