//! Which gear is offered: nothing that is of no use, or was thrown away.

use super::{Purpose, Run, Stop, pack::can_echo};
use crate::{
    content::campaign::{Gear, Kind, Knack, Rarity, RunRule, campaign},
    rules::{
        Roller,
        fight::{Action, Effect, HAND_DIE, Perk},
    },
};

pub(super) const OFFERS: usize = 3;

impl Run {
    /// Whether it would do anything for this hero, with what is carried now.
    pub fn can_use(&self, gear: &Gear) -> bool {
        let (own, actions) = (self.knacks(), self.pack.actions().collect::<Vec<_>>());
        let acts = |does: fn(&Action) -> bool| actions.iter().any(does);
        let has_any = |perks: &[Perk]| perks.iter().any(|&perk| own.has(perk));
        let guards = acts(|action| action.effect == Effect::Guard || action.guards > 0)
            || has_any(&[Perk::Poise, Perk::Vigil, Perk::Glutton]);
        let works = |(knack, _): (Knack, u8)| match knack {
            Knack::Perk(Perk::Reflect | Perk::Thorns | Perk::Bulwark | Perk::Canopy) => guards,
            Knack::Perk(Perk::Stoke | Perk::Pyre) => {
                acts(|action| !action.burn.is_nothing()) || has_any(&[Perk::Kindle, Perk::Scorch])
            }
            Knack::Perk(Perk::Warded) => acts(|action| action.effect == Effect::Guard),
            Knack::Perk(Perk::Surefoot) => !own.has(Perk::Surefoot),
            Knack::Rule(RunRule::Echo) => acts(can_echo),
            Knack::Rule(RunRule::Mend) => !self.is_in_the_last_act(),
            Knack::Perk(Perk::Crush) => acts(|action| !action.shove.is_nothing()),
            Knack::Perk(Perk::Gunner) => acts(|action| {
                matches!(action.effect, Effect::Shot { .. }) && !action.amount.is_nothing()
            }),
            Knack::Perk(Perk::Marksman) => acts(deals_from_afar),
            Knack::Perk(Perk::Backstab) => !own.has(Perk::Grounded),
            Knack::Perk(Perk::Ripen) => !own.has(Perk::Glutton),
            Knack::Perk(Perk::Underdog) => own.get(Perk::Loaded) <= Perk::LOW,
            Knack::Perk(Perk::Rerolls) => !own.has(Perk::Fated),
            // These prices would be none.
            Knack::Perk(Perk::Fated) => own.has(Perk::Rerolls),
            Knack::Perk(Perk::Nimble | Perk::Heavy) => own.get(Perk::Nimble) < Perk::HIGH,
            Knack::Rule(RunRule::Tireless) => {
                acts(|action| action.rests > 0 && !action.is_once_a_fight())
            }
            Knack::Rule(RunRule::Purse) => !own.has(RunRule::Pauper) && !self.is_in_the_last_act(),
            _ => true,
        };
        let can_act = |action: &Action| {
            (action.amount.guard == 0 || guards)
                && !(action.effect == Effect::Step
                    && (own.has(Perk::Grounded) || own.get(Perk::Stride) == 1))
                && (own.get(Perk::Loaded).max(1)..=HAND_DIE.sides() as u8)
                    .any(|face| action.takes(face))
        };
        gear.action.as_ref().is_none_or(can_act) && gear.knacks().iter().all(works)
    }

    /// All of those rarities that could be offered now, shuffled.
    fn stock(&self, rarities: &[Rarity], roller: &mut Roller) -> Vec<&'static Gear> {
        let mut stock: Vec<&Gear> = campaign().gear.iter().collect();
        // Before any is ruled out, so that what is carried shifts the others as little as it can.
        roller.shuffle(&mut stock);
        stock.retain(|gear| {
            rarities.contains(&gear.rarity)
                && gear.hero.as_ref().is_none_or(|hero| *hero == self.outset.hero)
                && self.pack.lacks(gear)
                && !self.pack.discarded.contains(&gear.id)
                && self.can_use(gear)
        });
        stock
    }

    /// An action, a trinket and either, of different schools where they can be. `weights` are
    /// those of common, uncommon and rare gear.
    pub(super) fn draw_gear(&self, count: usize, weights: [u32; 3]) -> Vec<String> {
        let mut roller = self.roller_here(Purpose::Offers);
        let (mut stock, mut drawn) = (self.stock(&Rarity::FOUND, &mut roller), Vec::<&Gear>::new());
        while drawn.len() < count && !stock.is_empty() {
            let roll = roller.below(weights.iter().sum());
            let passed = (1..3).filter(|&end| weights[..end].iter().sum::<u32>() <= roll).count();
            let kind = [Kind::Action, Kind::Trinket].get(drawn.len());
            let flaws = |&index: &usize| {
                let gear = stock[index];
                [
                    gear.rarity != Rarity::FOUND[passed],
                    kind.is_some_and(|&kind| kind != gear.kind()),
                    drawn.iter().any(|other| other.school == gear.school),
                ]
            };
            let best = (0..stock.len()).min_by_key(flaws).unwrap_or(0);
            drawn.push(stock.remove(best));
        }
        drawn.into_iter().map(|gear| gear.id.clone()).collect()
    }

    /// An elite's or a boss's spoils are a step `finer` than the act's.
    pub(super) fn rarities(&self, finer: bool) -> [u32; 3] {
        campaign().numbers.rarities[self.act + usize::from(finer)]
    }

    fn choice_of(&self) -> usize {
        OFFERS.saturating_sub(self.knacks().get(RunRule::Scarce).into())
    }

    pub(super) fn offer_gear(&mut self, weights: [u32; 3]) {
        self.offer(self.draw_gear(self.choice_of(), weights));
    }

    pub(super) fn draw_relics(&self, count: usize) -> Vec<&'static Gear> {
        let mut stock = self.stock(&[Rarity::Relic], &mut self.roller_here(Purpose::Relics));
        stock.truncate(count);
        stock
    }

    pub(super) fn offer_relics(&mut self) {
        self.offer(self.draw_relics(self.choice_of()).iter().map(|gear| gear.id.clone()).collect());
    }

    fn offer(&mut self, ids: Vec<String>) {
        self.stops.extend((!ids.is_empty()).then_some(Stop::Reward(ids)));
    }

    pub(super) fn offer_forge(&mut self) {
        self.stops.extend((!self.pack.forgeable().is_empty()).then_some(Stop::Forge));
    }

    /// So many different ones.
    pub(super) fn draw_items(&self, count: usize) -> impl Iterator<Item = String> + use<> {
        let mut items: Vec<_> = campaign().items.iter().filter(|item| !item.curse).collect();
        self.roller_here(Purpose::Items).shuffle(&mut items);
        items.into_iter().take(count).map(|item| item.id.clone())
    }
}

fn deals_from_afar(action: &Action) -> bool {
    let is_far = match action.effect {
        Effect::Lunge { reach }
        | Effect::Shot { reach }
        | Effect::Sweep { reach }
        | Effect::Ring { reach } => i32::from(reach) >= Perk::AFAR,
        _ => action.strikes(),
    };
    is_far && !action.amount.is_nothing()
}
