//! An action being carried out, as far as its blow.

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
            Effect::Flee { metres } => self.flee(who, metres),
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
                let to = self.state.landing(who, side, metres);
                self.carry(who, to, Gait::Walk);
                self.add_guard(who, self.perk(who, Perk::Poise));
                self.brush_past(who, Places::between(from.0, to.0));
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
        if action.strikes() && self.state.stands(who) {
            self.strike(Blow { by: who, action, face, from, damage: 0 }, places);
        }
        if moved {
            self.arrive(who);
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
        self.light_barrels(places);
        let reaches_cart = self.reaches_cart(who, places);
        if (targets == [None; 4] && !action.traps && !reaches_cart) || !self.hits(who, action.needs)
        {
            return;
        }
        blow.damage = self.amount(who, action, blow.face);
        if reaches_cart {
            self.strike_cart(blow.damage);
        }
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
        let shines = (victim.condition.guard > 0 && reflect > 0)
            || (self.perk(target, Perk::Mirrored) > 0 && !from_behind);
        if shines && matches!(action.effect, Effect::Shot { .. }) {
            self.tell(Event::Reflected { who: target, at: by });
            return self.wound(by, Harm::Reflection, damage + reflect);
        }

        if damage > 0 {
            damage += self.edge(by, from, target, from_behind);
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
        // One that has gone on to its next phase is spared the rest.
        if !self.state.stands(target)
            || self.state.fighter(target).condition.kit != victim.condition.kit
        {
            return;
        }
        let kindled = self.perk(by, Perk::Kindle) * i32::from(face >= Perk::HIGH);
        self.set_burn(target, victim.condition.burn + action.burn.fixed(face, 0) + kindled);
        if action.steals
            && !target.is_foe()
            && let Some(slot) = self.state.field().highest_free_die()
        {
            self.tell(Event::Stolen { who: by, slot });
        }
        self.manhandle(by, action, face, target);
        if !by.is_foe() && self.state.fighter(target).hit_points.current < victim.hit_points.current
        {
            self.spring_away(target, by);
        }
    }

    /// What the Warrior's perks add to a blow on a foe that was begun at `from`.
    fn edge(&self, by: Seat, from: Position, target: Seat, from_behind: bool) -> i32 {
        let (victim, perks) = (self.state.fighter(target), &self.fight.warrior().perks);
        if by.is_foe() {
            return perks[Perk::Discord] * i32::from(target.is_foe());
        }
        let distance = from.distance_to(victim.position);
        perks[Perk::Backstab] * i32::from(from_behind)
            + perks[Perk::Marksman] * i32::from(distance >= Perk::AFAR)
            + perks[Perk::Brawler] * i32::from(distance == 1)
            + perks[Perk::Opener] * i32::from(self.state.lost(target) == 0)
            + perks[Perk::Finisher] * i32::from(self.state.is_half_beaten(target))
            + perks[Perk::Pyre] * i32::from(victim.condition.burn > 0)
    }

    fn heal(&mut self, by: Seat, who: Seat, action: &Action, face: u8) {
        let amount = self.amount(by, action, face);
        self.restore(who, amount);
    }

    /// On the nearest free place, ahead rather than behind.
    fn build(&mut self, by: Seat, kit: u8) {
        let (from, side) =
            (self.state.fighter(by).position, self.state.fighter(by).condition.facing);
        if let Some((who, place)) = self.state.free_seat().zip(self.state.nearest_free(from, side))
        {
            let fighter =
                self.fight.newcomer(kit, place, self.state.fighter(Seat::WARRIOR).position);
            self.tell(Event::Built { who, fighter });
            self.arrive(who);
        }
    }

    pub(super) fn add_guard(&mut self, who: Seat, more: i32) {
        if more > 0 {
            let guard = (self.state.fighter(who).condition.guard + more).min(LARGEST);
            self.tell(Event::Guarding { who, guard });
        }
    }
}
