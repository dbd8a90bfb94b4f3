//! An encounter as a fight, with this run's numbers.

use super::{Purpose, Run, Site};
use crate::{
    content::campaign::{Encounter, Scaling, campaign},
    replay::{FightReplay, Setting},
    rules::{
        Position, Stats,
        fight::{Effect, Fight, Kit},
    },
};

impl Run {
    /// At the site where the Warrior is.
    pub(super) fn muster(&self, encounter: &Encounter) -> FightReplay {
        let (site, (row, lane)) = (self.site(), self.here());
        let is_mirrored = site != Some(Site::Boss)
            && !self.deeds.is_empty()
            && self.roller_here(Purpose::Mirror).below(2) == 0;
        let put = |place: Position| {
            if is_mirrored { Position(Position::LAST.0 - place.0) } else { place }
        };
        let mut walls = encounter.walls.map(put);
        walls.sort();
        let mut fight = Fight {
            terms: campaign().warrior.terms,
            walls,
            hit_points: self.pack.hit_points,
            line_up: vec![(0, put(encounter.warrior))],
            kits: vec![self.pack.kit()],
        };
        for (index, (foe, place)) in encounter.foes.iter().enumerate() {
            let kit = self.enlist(foe, index == 0 && site == Some(Site::Elite), &mut fight.kits);
            fight.kits[usize::from(kit)].lag += encounter.lag;
            fight.line_up.push((kit, put(*place)));
        }
        let setting = Setting {
            stop: self.stop_number(row, lane),
            title: format!(
                "{}, fight {} ({})",
                self.content().name,
                self.deeds.len() + 1,
                self.difficulty.name().to_lowercase()
            ),
            backdrop: self.content().backdrop.clone(),
            taunt: encounter.taunt.clone(),
        };
        FightReplay::new(fight, self.seed, setting)
    }

    /// Adds a foe's kit, and those of whatever it builds. Returns its number.
    fn enlist(&self, id: &str, elite: bool, kits: &mut Vec<Kit>) -> u8 {
        let foe = &campaign().foes[id];
        let mut kit = foe.kit.clone();
        scale(&mut kit, self.content().foes);
        scale(&mut kit, self.difficulty.numbers().foes);
        if elite {
            scale(&mut kit, campaign().warrior.elite);
            (kit.name, kit.elite) = (format!("Gilded {}", kit.name), true);
        }
        for action in &mut kit.actions {
            if let Effect::Build { kit } = &mut action.effect {
                *kit = self.enlist(&foe.builds[usize::from(*kit)], false, kits);
            }
        }
        kits.push(kit);
        kits.len() as u8 - 1
    }
}

fn scale(kit: &mut Kit, by: Scaling) {
    kit.hit_points = (u32::from(kit.hit_points) * u32::from(by.hit_points)).div_ceil(100) as u16;
    let ([attack, defense, speed], spent) =
        (kit.stats.points(), by.attack.min(kit.stats.unspent() as u8));
    kit.stats = Stats::new([attack + i32::from(spent), defense, speed]).unwrap_or(kit.stats);
    // What a build's ten points cannot hold.
    for action in
        kit.actions.iter_mut().filter(|action| action.strikes() && !action.amount.is_nothing())
    {
        action.amount.plus += by.attack - spent;
    }
}
