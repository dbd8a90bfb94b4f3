//! All about a duel in progress that bears on who will win.

use serde::{Deserialize, Serialize};

use crate::rules::{Event, FighterId, HitPoints, duel::Duel};

/// What happens next in the round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    #[default]
    Initiative,
    /// The winner of the initiative acts.
    First(FighterId),
    Second(FighterId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    pub hit_points: [HitPoints; 2],
    pub moment: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} cannot be {value} in a duel that is still going on: give {lowest} to {highest}")]
pub struct Unreachable {
    what: &'static str,
    value: i64,
    lowest: i64,
    highest: i64,
}

impl Situation {
    /// Before initiative. What the Warrior began with no longer matters, since it never heals.
    pub fn reachable(duel: &Duel, warrior: i64, mugwump: HitPoints) -> Result<Self, Unreachable> {
        let dice = duel.mugwump.hit_points;
        let ranges = [
            ("the Warrior's hit points", warrior, 1, duel.warrior.hit_points.highest().into()),
            (
                "the Mugwump's starting hit points",
                mugwump.start,
                dice.lowest().into(),
                dice.highest().into(),
            ),
            ("the Mugwump's hit points", mugwump.current, 1, mugwump.start),
        ];
        for (what, value, lowest, highest) in ranges {
            if !(lowest..=highest).contains(&value) {
                return Err(Unreachable { what, value, lowest, highest });
            }
        }
        Ok(Self { hit_points: [HitPoints::full(warrior), mugwump], moment: Moment::Initiative })
    }

    pub fn at(self, moment: Moment) -> Self {
        Self { moment, ..self }
    }

    pub fn after(mut self, event: &Event) -> Self {
        if let Some((who, hit_points)) = event.hit_points() {
            self.hit_points[who] = hit_points;
        }
        self.at(match (event, self.moment) {
            (Event::Initiative { first: Some(first), .. }, _) => Moment::First(*first),
            (Event::Attacked { .. } | Event::Healed { .. }, Moment::First(actor)) => {
                Moment::Second(actor.foe())
            }
            (Event::Attacked { .. } | Event::Healed { .. }, _) => Moment::Initiative,
            (_, moment) => moment,
        })
    }

    /// Whether both fighters' hit points have been rolled.
    pub fn has_begun(self) -> bool {
        self.hit_points.iter().all(|hit_points| hit_points.start > 0)
    }

    pub fn is_decided(self) -> bool {
        self.has_begun() && !self.hit_points.iter().all(|hit_points| hit_points.is_alive())
    }

    pub fn is_warriors_turn(self) -> bool {
        !self.is_decided()
            && matches!(self.moment, Moment::First(Duel::WARRIOR) | Moment::Second(Duel::WARRIOR))
    }
}
