//! What a hero comes upon at each site of the map.

use super::{Bout, Map, Purpose, Run, Site, Stop};
use crate::content::campaign::{Campaign, Encounter, RunRule, campaign};

impl Run {
    /// Who waits at that node of this act's map.
    pub fn encounter(&self, row: usize, lane: usize) -> Option<&'static Encounter> {
        let (act, site) = (self.content(), self.map.rows[row][lane].site);
        let pool = match site {
            Site::Fight => &act.fights[(row / 2).min(act.fights.len() - 1)],
            Site::Elite => &act.elites,
            Site::Boss if self.is_in_the_last_act() => return Some(self.last_boss()),
            Site::Boss => &act.bosses,
            Site::Camp | Site::Forge | Site::Tale | Site::Shop => return None,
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
                self.stops.push(Stop::Fight(Bout::begin(self.muster(encounter)).into()));
                self.pack.primed.clear();
            }
            (_, Site::Forge) if !self.pack.forgeable().is_empty() => self.offer_forge(),
            (_, Site::Shop) => self.open_shop(),
            (_, Site::Tale) => self.stops.push(Stop::Tale(self.event(row))),
            _ => self.stops.push(Stop::Tale(Campaign::CAMP.into())),
        }
    }

    /// What comes of a fight that was won, short of the last. `aim` is whether it met any that it had.
    pub(super) fn reap(&mut self, aim: Option<bool>) {
        let (site, hardship) = (self.site(), self.difficulty.numbers());
        let mended = i64::from(hardship.recovery) + i64::from(self.knacks().get(RunRule::Mend));
        self.pack.hit_points.heal(mended);
        if aim != Some(false) {
            self.offer_gear(self.rarities(site != Some(Site::Fight)));
        }
        if aim.unwrap_or(site == Some(Site::Elite)) {
            self.offer_forge();
        }
        if site == Some(Site::Boss) {
            self.offer_relics();
            self.pack.hit_points.heal(self.pack.share(hardship.boss_recovery));
            self.begin_act(self.act + 1);
        }
    }

    /// Whoever waits at the end of the last act.
    pub fn last_boss(&self) -> &'static Encounter {
        let [.., last] = &campaign().acts;
        self.outset.hero().last_boss.as_ref().unwrap_or(&last.bosses[0])
    }
}
