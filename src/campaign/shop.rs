//! The shop: gear and items for coins, and coins for gear.

use super::{Choice, Run, Stop, offers::OFFERS};
use crate::content::campaign::{Gear, Item, Kind, RunRule, campaign};

const ITEMS: usize = 2;

#[derive(Clone, Copy)]
pub enum Ware {
    Gear(&'static Gear),
    Item(&'static Item),
}

impl Ware {
    pub fn id(self) -> &'static str {
        match self {
            Self::Gear(gear) => &gear.id,
            Self::Item(item) => &item.id,
        }
    }
}

/// Why something cannot be bought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hitch {
    TooDear,
    NoRoom,
}

impl Run {
    pub(super) fn open_shop(&mut self) {
        let mut wares = self.draw_gear(OFFERS, self.rarities(false));
        wares.extend(self.draw_items(ITEMS));
        self.stops.push(Stop::Shop(wares));
    }

    /// What is left in the shop, if the run is in one.
    pub fn wares(&self) -> Vec<Ware> {
        let Some(Stop::Shop(ids)) = self.stops.last() else { return Vec::new() };
        let ware = |id: &String| match campaign().gear(id) {
            Some(gear) => {
                (self.pack.lacks(gear) && gear.kind() != Kind::Relic).then_some(Ware::Gear(gear))
            }
            None => campaign().item(id).map(Ware::Item),
        };
        ids.iter().filter_map(ware).take(OFFERS + ITEMS).collect()
    }

    pub fn price(&self, ware: Ware) -> u32 {
        let usual = match ware {
            Ware::Gear(gear) => campaign().numbers.prices[&gear.rarity],
            Ware::Item(_) => campaign().numbers.item_price,
        };
        usual * (100 + u32::from(self.knacks().get(RunRule::Dear))) / 100
    }

    /// What a shop pays for it.
    pub fn resale(gear: &Gear) -> u32 {
        campaign().numbers.prices[&gear.rarity] / 2
    }

    pub fn hitch(&self, ware: Ware) -> Option<Hitch> {
        match ware {
            _ if self.price(ware) > self.pack.coins => Some(Hitch::TooDear),
            Ware::Gear(gear) if !self.pack.has_room_for(gear) => Some(Hitch::NoRoom),
            _ => None,
        }
    }

    /// The actions and then the trinkets that a shop would buy.
    pub fn sellable(&self) -> Vec<&'static Gear> {
        [Kind::Action, Kind::Trinket]
            .into_iter()
            .flat_map(|kind| self.pack.sellable(kind))
            .collect()
    }

    /// Each ware that can be bought and, after the last of them all, selling.
    pub(super) fn shop_choices(&self) -> impl Iterator<Item = Choice> {
        let open = self.wares().into_iter().map(|ware| self.hitch(ware).is_none());
        let open = open.chain([!self.sellable().is_empty()]).enumerate();
        open.filter_map(|(index, is_open)| is_open.then_some(Choice::Pick(index)))
    }

    pub(super) fn shop(&mut self, index: usize) {
        let Some(&ware) = self.wares().get(index) else { return self.stops.insert(0, Stop::Sell) };
        self.pack.coins -= self.price(ware);
        match ware {
            Ware::Gear(gear) => self.pack.take(gear),
            Ware::Item(item) => self.pack.items.push(item.id.clone()),
        }
        if let Stop::Shop(ids) = &mut self.stops[0] {
            ids.retain(|id| id != ware.id());
        }
    }

    pub(super) fn sell(&mut self, gear: &Gear) {
        self.pack.leave(gear);
        self.pack.coins += Self::resale(gear);
    }
}
