//! Perfect play in any battle of a duel, for a simulated Warrior.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize, Serializer};

use super::{Moment, Policy, Situation, Solver};
use crate::rules::{
    HitPoints,
    duel::{ActionId, Duel},
};

const TURNS: [Moment; 2] = [Moment::First(Duel::WARRIOR), Moment::Second(Duel::WARRIOR)];

/// Keeps the choices and not the chances, which take twenty times the memory.
#[derive(Debug, Deserialize)]
#[serde(from = "Duel")]
pub struct Playbook {
    solver: Solver,
    duel: Duel,
    /// By the Mugwump's start, each solved when first met.
    pages: Vec<OnceLock<Vec<[ActionId; 2]>>>,
}

impl From<Duel> for Playbook {
    fn from(duel: Duel) -> Self {
        Self {
            solver: Solver::new(&duel, Policy::Optimal),
            pages: vec![OnceLock::new(); duel.mugwump.hit_points.highest() as usize + 1],
            duel,
        }
    }
}

impl Serialize for Playbook {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.duel.serialize(serializer)
    }
}

impl Playbook {
    pub fn best(
        &self,
        Situation { hit_points: [warrior, mugwump], moment }: Situation,
    ) -> ActionId {
        let page =
            self.pages[mugwump.start as usize].get_or_init(|| self.write_page(mugwump.start));
        let line = (warrior.current - 1) * mugwump.start + mugwump.current - 1;
        page[line as usize][usize::from(moment == TURNS[1])]
    }

    fn write_page(&self, start: i64) -> Vec<[ActionId; 2]> {
        let most = self.duel.warrior.hit_points.highest().into();
        let odds = self.solver.solve([most, start].map(HitPoints::full));
        let lines = (1..=most).flat_map(|warrior| {
            (1..=start).map(move |current| [HitPoints::full(warrior), HitPoints { current, start }])
        });
        lines
            .map(|hit_points| TURNS.map(|moment| odds.best(Situation { hit_points, moment })))
            .collect()
    }
}
