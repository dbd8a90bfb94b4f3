//! What the Warrior comes upon at each site of the map, and what he is offered.

use super::{Bout, Map, Purpose, Run, Site, Stop};
use crate::{
    content::campaign::{Encounter, Gear, Upshot, Venture, campaign},
    rules::fight::TO_HIT,
};

const OFFERS: usize = 3;
pub const CAMP: &str = "camp";

impl Run {
    /// Who waits at that node of this act's map.
    pub fn encounter(&self, row: usize, lane: usize) -> Option<&'static Encounter> {
        let (act, site) = (self.content(), self.map.rows[row][lane].site);
        let pool = match site {
            Site::Fight => &act.fights[(row / 2).min(act.fights.len() - 1)],
            Site::Elite => &act.elites,
            Site::Boss => &act.bosses,
            Site::Camp | Site::Forge | Site::Tale => return None,
        };
        // Lanes, and an act's two elites, take their pool in turn so that they differ.
        let turn = if site == Site::Elite { row / 2 } else { lane };
        let first = self
            .roller(Purpose::Pools, row * usize::from(site == Site::Fight), site as usize)
            .below(pool.len() as u32);
        pool.get((first as usize + turn) % pool.len())
    }

    pub(super) fn begin_act(&mut self, act: usize) {
        (self.act, self.path) = (act, Vec::new());
        self.map = Map::draw(act, &mut self.roller(Purpose::Map, 0, 0));
    }

    pub(super) fn travel(&mut self, lane: usize) {
        let row = self.path.len();
        self.path.push(lane);
        match (self.encounter(row, lane), self.map.rows[row][lane].site) {
            (Some(encounter), _) => {
                self.stops.push(Stop::Fight(Bout::begin(self.muster(encounter)).into()))
            }
            (_, Site::Forge) if self.pack.forgeable().next().is_some() => self.offer_forge(),
            (_, Site::Tale) => {
                let mut tales: Vec<_> = campaign().tales.keys().filter(|&id| id != CAMP).collect();
                // In one order for the whole run, so that none comes twice.
                self.seed.branch(0).dice().shuffle(&mut tales);
                self.stops.push(Stop::Tale(tales[(2 * self.act + row / 2) % tales.len()].clone()));
            }
            _ => self.stops.push(Stop::Tale(CAMP.into())),
        }
    }

    pub(super) fn venture(&mut self, tale: String, option: usize) {
        let venture = &campaign().tales[&tale].options[option];
        let check =
            (venture.needs > 0).then(|| TO_HIT.roll(&mut self.roller_here(Purpose::Venture)));
        let upshot = venture.upshot(check);
        let change = self.pack.undergo(upshot) as i32;
        self.stops.push(Stop::Told { tale, option, check, change });
        if upshot.gear {
            self.offer_gear();
        }
        if upshot.forge {
            self.offer_forge();
        }
    }

    /// An action, a trinket and either, of different schools where they can be.
    pub(super) fn offer_gear(&mut self) {
        let mut stock: Vec<&Gear> =
            campaign().gear.iter().filter(|gear| self.pack.lacks(gear)).collect();
        self.roller_here(Purpose::Offers).shuffle(&mut stock);
        let mut offers: Vec<&Gear> = Vec::new();
        while offers.len() < OFFERS && !stock.is_empty() {
            let suits = |gear: &&Gear| {
                let is_of_its_kind =
                    offers.len() == 2 || gear.action.is_some() == offers.is_empty();
                is_of_its_kind && offers.iter().all(|offered| offered.school != gear.school)
            };
            offers.push(stock.remove(stock.iter().position(suits).unwrap_or(0)));
        }
        if !offers.is_empty() {
            self.stops.push(Stop::Reward(offers.iter().map(|gear| gear.id.clone()).collect()));
        }
    }

    pub(super) fn offer_forge(&mut self) {
        if self.pack.forgeable().next().is_some() {
            self.stops.push(Stop::Forge);
        }
    }
}

impl Venture {
    pub(super) fn upshot(&self, check: Option<u32>) -> &Upshot {
        if check.is_none_or(|check| check >= self.needs.into()) {
            &self.result
        } else {
            &self.failure
        }
    }
}
