//! An encounter as a fight, with this run's numbers.

use super::{Purpose, Run, Site};
use crate::{
    content::campaign::{Encounter, Kind, Knacks, Posting, RunRule, Scaling, campaign},
    replay::{FightReplay, Setting},
    rules::{
        Position, Stats,
        fight::{Aim, Effect, Feature, Fight, Ground, Kit, Reinforcement, Terms},
    },
};

impl Run {
    /// At the site where the hero is.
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
        let lay = |(&feature, places): (&Feature, &Vec<Position>)| {
            let feature = if is_mirrored { feature.mirrored() } else { feature };
            places.iter().map(|&place| (feature, put(place))).collect::<Vec<_>>()
        };
        let features: Vec<_> = encounter.ground.iter().flat_map(lay).collect();
        let harm = if features.is_empty() { 0 } else { self.content().ground_harm };
        let (terms, hurried) =
            (campaign().numbers.terms, self.knacks_for_a_fight().get(RunRule::Hurried));
        let mut fight = Fight {
            terms: Terms { walls_from: terms.walls_from.saturating_sub(hurried), ..terms },
            walls,
            hit_points: self.pack.hit_points,
            line_up: vec![(0, put(encounter.warrior))],
            kits: vec![self.kit()],
            ground: Ground { harm, features },
            aim: encounter.aim.map(|aim| match aim {
                Aim::Guard { cart, hit_points } => Aim::Guard { cart: put(cart), hit_points },
                other => other,
            }),
            reinforcements: Vec::new(),
        };
        for (index, foe) in encounter.foes.iter().enumerate() {
            let kit = self.post(foe, index == 0 && site == Some(Site::Elite), &mut fight.kits);
            fight.kits[usize::from(kit)].lag += encounter.lag;
            if index == 0 && site == Some(Site::Fight) && foe.perks().is_none() {
                self.season(&mut fight.kits[usize::from(kit)]);
            }
            fight.line_up.push((kit, put(foe.place)));
        }
        for (round, foe) in &encounter.later {
            let kit = self.post(foe, false, &mut fight.kits);
            fight.reinforcements.push(Reinforcement { round: *round, kit, place: put(foe.place) });
        }
        let keepsakes =
            self.pack.gear().filter(|gear| gear.kind() != Kind::Action).map(|gear| gear.id.clone());
        let setting = Setting {
            stop: self.stop_number(row, lane),
            title: format!(
                "{}, fight {} ({})",
                self.content().name,
                self.deeds.len() + 1,
                self.outset.name(self.difficulty).to_lowercase()
            ),
            backdrop: self.content().backdrop.clone(),
            taunt: encounter.taunt.clone(),
            carried: keepsakes.chain(self.pack.primed.iter().cloned()).collect(),
        };
        FightReplay::new(fight, self.seed, setting)
    }

    fn knacks_for_a_fight(&self) -> Knacks {
        self.pack.primed().map(|item| &item.perks).chain([&self.knacks()]).collect()
    }

    fn kit(&self) -> Kit {
        Kit {
            name: self.outset.hero().short.clone(),
            look: self.outset.hero.clone(),
            hit_points: self.pack.hit_points.start as u16,
            perks: self.knacks_for_a_fight().perks(),
            actions: self.pack.actions().collect(),
            ..Kit::default()
        }
    }

    /// Gives it a trait that it lacks, in a run that has veterans.
    fn season(&self, kit: &mut Kit) {
        let traits =
            campaign().numbers.veterans.iter().map(|name| (name, &campaign().traits[name]));
        let new = traits.filter(|(_, perks)| perks.iter().all(|(perk, _)| kit.perks[perk] == 0));
        let drawn = self.roller_here(Purpose::Veteran).pick(new);
        if let Some((name, perks)) =
            drawn.filter(|_| self.knacks_for_a_fight().has(RunRule::Veterans))
        {
            kit.name = format!("{name} {}", kit.name);
            kit.perks.add(perks);
        }
    }

    /// As `enlist`, with the posting's trait.
    fn post(&self, foe: &Posting, elite: bool, kits: &mut Vec<Kit>) -> u8 {
        let number = self.enlist(&foe.kind, kits);
        let kit = &mut kits[usize::from(number)];
        (kit.name, kit.elite) = (foe.name(), elite);
        foe.perks().inspect(|perks| kit.perks.add(perks));
        if elite {
            scale(kit, campaign().numbers.elite);
        }
        number
    }

    /// Adds a foe's kit, after those of whatever it builds or becomes. Returns its number.
    fn enlist(&self, id: &str, kits: &mut Vec<Kit>) -> u8 {
        let foe = &campaign().foes[id];
        let mut kit = foe.kit.clone();
        scale(&mut kit, self.content().foes);
        scale(&mut kit, self.difficulty.numbers().foes);
        let knacks = self.knacks_for_a_fight();
        let rule = |rule: RunRule| knacks.get(rule).min(100);
        let more = rule(RunRule::Dread) + if foe.is_boss() { rule(RunRule::Tyrants) } else { 0 };
        scale(
            &mut kit,
            Scaling { hit_points: 100 + u16::from(more), attack: rule(RunRule::Fierce) },
        );
        kit.lag += rule(RunRule::Dawdle) as i8 - rule(RunRule::Alarm) as i8;
        kit.next = foe.becomes.as_ref().map(|next| self.enlist(next, kits));
        for action in &mut kit.actions {
            if let Effect::Build { kit } = &mut action.effect {
                *kit = self.enlist(&foe.builds[usize::from(*kit)], kits);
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
