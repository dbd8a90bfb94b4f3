//! An action being carried out, and all that follows from it.

use super::{
    Action, Board, Effect, Event, Gait, Harm, Luck, Perk, Places, Seat, Side, Table, Trap,
    limits::LARGEST,
};
use crate::rules::Position;

/// One action on its way to whoever is on its places.
#[derive(Clone, Copy)]
struct Blow<'a> {
    by: Seat,
    action: &'a Action,
    face: u8,
    /// Where it was begun.
    from: Position,
    damage: i32,
}

impl<B: Board, L: Luck, S: FnMut(Event)> Table<'_, B, L, S> {
    /// `metres` is how far it steps or is lobbed.
    pub(super) fn perform(&mut self, who: Seat, index: u8, face: u8, metres: u8) {
        let action = self.fight.action(self.state, who, index);
        self.tell(Event::Used { who, action: index, face });
        match action.effect {
            Effect::Guard => {
                let guard = self.amount(who, action, face);
                self.add_guard(who, guard);
            }
            Effect::Heal => self.heal(who, who, action, face),
            Effect::Repair => {
                if let Some(patient) = self.state.most_hurt_foe() {
                    self.heal(who, patient, action, face);
                }
            }
            Effect::Build { kit } => self.build(who, kit),
            Effect::Flip | Effect::Split => {}
            _ => self.go_and_strike(who, action, face, metres),
        }
    }

    fn go_and_strike(&mut self, who: Seat, action: &Action, face: u8, metres: u8) {
        let (from, side) =
            (self.state.fighter(who).position, self.state.fighter(who).condition.facing);
        let places = self.state.reach(who, action, side, metres);
        let mut crashes = false;
        match action.effect {
            Effect::Step => {
                self.carry(who, self.state.landing(who, side, metres), Gait::Walk);
                self.add_guard(who, self.perk(who, Perk::Poise));
            }
            Effect::Lunge { reach } => {
                let run = self.state.room(who, side, i32::from(reach) - 1);
                self.carry(who, Position(from.0 + run * side.sign()), Gait::Run);
                crashes =
                    !self.state.field().floor().has(Position(from.0 + (run + 1) * side.sign()));
            }
            _ => {}
        }
        let moved = self.state.fighter(who).position != from;
        if action.strikes() {
            self.strike(Blow { by: who, action, face, from, damage: 0 }, places);
        }
        if moved {
            self.spring_trap(who);
        }
        if crashes {
            self.wound(who, Harm::Slam, self.perk(who, Perk::Reckless));
        }
        if action.bursts && self.state.stands(who) {
            self.fall(who);
        }
    }

    fn strike(&mut self, mut blow: Blow, places: Places) {
        let Blow { by: who, action, .. } = blow;
        // The furthest first, so that a shove finds room.
        let mut targets = Seat::ALL.map(|target| {
            let is_there =
                self.state.stands(target) && places.has(self.state.fighter(target).position);
            (is_there && target != who).then_some(target)
        });
        targets.sort_by_key(|target| {
            target.map(|target| -self.state.fighter(target).position.distance_to(blow.from))
        });
        self.tell(Event::Struck { who, places });
        if (targets == [None; 4] && !action.traps) || !self.hits(who, action.needs) {
            return;
        }
        blow.damage = self.amount(who, action, blow.face);
        if action.traps {
            let trap = Trap { damage: blow.damage.min(u8::MAX.into()) as u8, foes: who.is_foe() };
            for place in places.iter() {
                if self.state.is_free(place) {
                    self.tell(Event::Trapped { place, trap: Some(trap) });
                }
            }
        }
        for target in targets.into_iter().flatten() {
            if self.state.stands(target) {
                self.land(blow, target);
            }
        }
    }

    fn hits(&mut self, who: Seat, needs: u8) -> bool {
        needs == 0 || {
            let check = self.luck.check(who, needs);
            self.tell(Event::Aimed { who, check, needs });
            check >= needs.into()
        }
    }

    fn amount(&mut self, who: Seat, action: &Action, face: u8) -> i32 {
        let bonus = self.fight.strength(self.state, who, action, face).min(LARGEST);
        let Some(dice) = action.amount.roll else { return bonus };
        let roll = self.luck.roll(who, dice);
        let amount = roll.total as i32 + bonus;
        self.tell(Event::Rolled { who, roll, bonus });
        amount
    }

    fn land(&mut self, Blow { by, action, face, from, mut damage }: Blow, target: Seat) {
        let victim = self.state.fighter(target);
        let is_lob = matches!(action.effect, Effect::Lob { .. });
        let from_behind = !is_lob && victim.condition.facing != Side::toward(victim.position, from);
        let bypasses = action.bypasses();
        let guard = match bypasses && self.perk(target, Perk::Canopy) == 0 {
            true => 0,
            false => victim.condition.guard,
        };
        let reflect = self.perk(target, Perk::Reflect);
        if victim.condition.guard > 0 && reflect > 0 && matches!(action.effect, Effect::Shot { .. })
        {
            self.tell(Event::Reflected { who: target, at: by });
            return self.wound(by, Harm::Reflection, damage + reflect);
        }

        if damage > 0 {
            let is_afar = from.distance_to(victim.position) >= Perk::AFAR;
            damage += self.perk(by, Perk::Backstab) * i32::from(from_behind)
                + self.perk(by, Perk::Marksman) * i32::from(is_afar)
                + self.perk(Seat::WARRIOR, Perk::Discord)
                    * i32::from(by.is_foe() && target.is_foe());
            let plating = if bypasses || from_behind { 0 } else { victim.stats.defense() };
            let plated = plating.min(damage);
            let guarded = guard.min(damage - plated);
            let blocked = plated + guarded;
            self.suffer(
                target,
                Harm::Blow,
                damage - blocked,
                blocked,
                victim.condition.guard - guarded,
            );
            if guarded > 0 {
                self.wound(by, Harm::Thorns, self.perk(target, Perk::Thorns));
            }
        }
        if !self.state.stands(target) {
            return;
        }
        let kindled = self.perk(by, Perk::Kindle) * i32::from(face >= Perk::HIGH);
        self.set_burn(target, victim.condition.burn + action.burn.fixed(face, 0) + kindled);
        if action.stuns && self.state.fighter(target).condition.intent.is_some() {
            self.tell(Event::Foiled { who: target });
        }
        self.displace(by, action, face, target);
    }

    fn displace(&mut self, by: Seat, action: &Action, face: u8, target: Seat) {
        let [here, there] = [by, target].map(|who| self.state.fighter(who).position);
        if action.swaps && self.state.stands(by) {
            self.carry(by, there, Gait::Swap);
            self.carry(target, here, Gait::Swap);
            return;
        }
        let (side, metres) = match action.pulls {
            true => (Side::toward(there, here), there.distance_to(here) - 1),
            false => (Side::toward(here, there), action.shove.fixed(face, 0)),
        };
        let gone = self.state.room(target, side, metres);
        self.carry(target, Position(there.0 + gone * side.sign()), Gait::Shove);
        if gone < metres {
            let obstacle = self.state.at(Position(there.0 + (gone + 1) * side.sign()));
            for who in [Some(target), obstacle].into_iter().flatten() {
                let crush = if who.is_foe() { self.perk(Seat::WARRIOR, Perk::Crush) } else { 0 };
                self.wound(who, Harm::Slam, i32::from(self.fight.terms.slam) + crush);
            }
        }
        if gone > 0 {
            self.spring_trap(target);
        }
    }

    fn heal(&mut self, by: Seat, who: Seat, action: &Action, face: u8) {
        let mut left = self.state.fighter(who).hit_points;
        let regained = left.heal(self.amount(by, action, face).into());
        self.tell(Event::Healed { who, regained, hit_points: left.current });
    }

    /// On the nearest free place, ahead rather than behind.
    fn build(&mut self, by: Seat, kit: u8) {
        let (from, side) =
            (self.state.fighter(by).position, self.state.fighter(by).condition.facing);
        let places = self.state.field().floor().iter().filter(|&place| self.state.is_free(place));
        let place = places
            .min_by_key(|&place| (place.distance_to(from), Side::toward(from, place) != side));
        let seat = Seat::FOES.into_iter().find(|&who| !self.state.stands(who));
        if let Some((who, place)) = seat.zip(place) {
            let fighter =
                self.fight.newcomer(kit, place, self.state.fighter(Seat::WARRIOR).position);
            self.tell(Event::Built { who, fighter });
            self.spring_trap(who);
        }
    }

    pub(super) fn face(&mut self, who: Seat, side: Side) {
        if self.state.fighter(who).condition.facing != side {
            self.tell(Event::Faced { who, side });
        }
    }

    pub(super) fn carry(&mut self, who: Seat, to: Position, by: Gait) {
        let from = self.state.fighter(who).position;
        if from != to {
            self.tell(Event::Moved { who, from, to, by });
        }
    }

    pub(super) fn spring_trap(&mut self, who: Seat) {
        let place = self.state.fighter(who).position;
        if let Some(trap) = self.state.field().trap(place).filter(|_| self.is_exposed(who)) {
            self.tell(Event::Trapped { place, trap: None });
            self.wound(who, Harm::Trap, trap.damage.into());
        }
    }

    fn add_guard(&mut self, who: Seat, more: i32) {
        if more > 0 {
            let guard = (self.state.fighter(who).condition.guard + more).min(LARGEST);
            self.tell(Event::Guarding { who, guard });
        }
    }

    pub(super) fn set_burn(&mut self, who: Seat, burn: i32) {
        if burn != self.state.fighter(who).condition.burn {
            self.tell(Event::Burning { who, burn: burn.min(LARGEST) });
        }
    }

    /// Nothing more befalls anyone once the fight is decided.
    fn is_exposed(&self, who: Seat) -> bool {
        self.state.stands(who) && !self.is_decided()
    }

    /// Damage that nothing stops.
    pub(super) fn wound(&mut self, who: Seat, harm: Harm, damage: i32) {
        if damage > 0 && self.is_exposed(who) {
            self.suffer(who, harm, damage, 0, self.state.fighter(who).condition.guard);
        }
    }

    fn suffer(&mut self, who: Seat, harm: Harm, damage: i32, blocked: i32, guard: i32) {
        let mut left = self.state.fighter(who).hit_points;
        left.lose(damage.into());
        self.tell(Event::Wounded { who, harm, damage, blocked, hit_points: left.current, guard });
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

    fn fall(&mut self, who: Seat) {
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
        if !self.is_decided() {
            self.draw(self.perk(Seat::WARRIOR, Perk::Rally));
        }
    }
}
