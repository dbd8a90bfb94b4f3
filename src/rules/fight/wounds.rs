//! Hit points being lost, and what comes of a fall.

use super::{Board, Effect, Event, Harm, Luck, Perk, Seat, Table, limits::LARGEST};

impl<B: Board, L: Luck, S: FnMut(Event)> Table<'_, B, L, S> {
    pub(super) fn set_burn(&mut self, who: Seat, burn: i32) {
        if burn != self.state.fighter(who).condition.burn {
            self.tell(Event::Burning { who, burn: burn.min(LARGEST) });
        }
    }

    /// Nothing more befalls anyone once the fight is decided.
    pub(super) fn is_exposed(&self, who: Seat) -> bool {
        self.state.stands(who) && !self.is_decided()
    }

    /// Damage that nothing stops.
    pub(super) fn wound(&mut self, who: Seat, harm: Harm, damage: i32) {
        let is_underfoot =
            matches!(harm, Harm::Trap | Harm::Barbs | Harm::Blast | Harm::Furnace | Harm::Pit);
        let is_spared = is_underfoot && self.perk(who, Perk::Surefoot) > 0;
        if damage > 0 && self.is_exposed(who) && !is_spared {
            self.suffer(who, harm, damage, 0, self.state.fighter(who).condition.guard);
        }
    }

    pub(super) fn restore(&mut self, who: Seat, amount: i32) {
        let mut left = self.state.fighter(who).hit_points;
        let regained = left.heal(amount.into());
        self.tell(Event::Healed { who, regained, hit_points: left.current });
    }

    pub(super) fn suffer(&mut self, who: Seat, harm: Harm, damage: i32, blocked: i32, guard: i32) {
        let mut left = self.state.fighter(who).hit_points;
        left.lose(damage.into());
        self.tell(Event::Wounded { who, harm, damage, blocked, hit_points: left.current, guard });
        if damage > 0 && self.perk(who, Perk::Locks) > 0 && self.state.field().locked.is_some() {
            self.tell(Event::Locked { slot: None });
        }
        let (condition, vanity) = (self.state.fighter(who).condition, self.perk(who, Perk::Vain));
        let heals = |action: u8| self.fight.action(self.state, who, action).effect == Effect::Heal;
        if !left.is_alive() {
            self.fall(who);
        } else if (1..=condition.wounds).contains(&vanity)
            && condition.intent.is_some_and(|intent| heals(intent.action))
        {
            self.tell(Event::Foiled { who });
        }
    }

    pub(super) fn fall(&mut self, who: Seat) {
        if let Some(kit) = self.fight.kit(self.state, who).next {
            let [place, warrior] = [who, Seat::WARRIOR].map(|who| self.state.fighter(who).position);
            return self
                .tell(Event::Changed { who, fighter: self.fight.newcomer(kit, place, warrior) });
        }
        self.tell(Event::Fell { who });
        if !who.is_foe() {
            return;
        }
        for other in Seat::FOES {
            if self.state.stands(other) && self.perk(who, Perk::Leader) > 0 {
                self.tell(Event::Fell { who: other });
            }
            self.wound(other, Harm::Bond, self.perk(other, Perk::Bond));
        }
        let feast = self.perk(Seat::WARRIOR, Perk::Feast);
        if feast > 0 && self.state.stands(Seat::WARRIOR) && self.state.lost(Seat::WARRIOR) > 0 {
            self.restore(Seat::WARRIOR, feast);
        }
        if !self.is_decided() {
            self.draw(self.perk(Seat::WARRIOR, Perk::Rally));
        }
    }
}
