//! A round, phase by phase.

use super::{
    Board, Cup, Effect, Event, Fight, Gait, HAND_DIE, Harm, Luck, Order, Perk, Phase, Play,
    ROUND_LIMIT, Seat, State, flipped, halves, wound_up,
};
use crate::rules::{Game, HitPoints, IllegalOrder, Match, Position};

/// All that a phase may touch. `listener` is told each event.
pub struct Table<'a, B, L, S> {
    pub fight: &'a Fight,
    pub state: &'a mut B,
    pub luck: &'a mut L,
    pub listener: S,
}

impl<B: Board, L: Luck, S: FnMut(Event)> Table<'_, B, L, S> {
    /// Runs the phase that is due, unless the fight is over or waits for an order.
    pub fn run_phase(&mut self) {
        self.state.field_mut().phase = match self.state.field().phase {
            Phase::Commit => {
                self.open_round();
                self.reinforce();
                self.commit_foes();
                self.face_nearest_foe();
                Phase::Roll
            }
            Phase::Roll | Phase::Hazards if self.is_decided() => Phase::Outcome,
            Phase::Roll => {
                self.roll_initiative();
                self.deal_hand();
                self.lock_die();
                Phase::Orders
            }
            Phase::Play(order) => self.obey(order),
            Phase::Attacks => {
                self.eat_spare_dice();
                self.let_foes_act(u16::MAX);
                Phase::Hazards
            }
            Phase::Hazards => {
                self.stir_ground();
                self.burn();
                self.end_siege();
                self.close_walls();
                Phase::Outcome
            }
            Phase::Outcome if self.is_decided() || self.state.field().round >= ROUND_LIMIT => {
                self.tell(Event::Ended { won: self.state.decision() == Some(true) });
                return;
            }
            Phase::Outcome => Phase::Commit,
            Phase::Orders | Phase::Over { .. } => return,
        };
    }

    /// Runs on until an order is wanted or the fight is over.
    pub fn run_on(&mut self) {
        while !matches!(self.state.field().phase, Phase::Orders | Phase::Over { .. }) {
            self.run_phase();
        }
    }

    /// Runs on to the round's last phase, as if the Warrior ended his turn.
    pub fn finish_round(&mut self) {
        while !matches!(self.state.field().phase, Phase::Outcome | Phase::Over { .. }) {
            if self.state.field().phase == Phase::Orders {
                self.state.field_mut().phase = Phase::Attacks;
            }
            self.run_phase();
        }
    }

    #[inline(always)]
    pub(super) fn tell(&mut self, event: Event) {
        event.apply(self.state);
        (self.listener)(event);
    }

    pub(super) fn perk(&self, who: Seat, perk: Perk) -> i32 {
        self.fight.kit(self.state, who).perks[perk]
    }

    pub(super) fn is_decided(&self) -> bool {
        self.state.decision().is_some()
    }

    fn open_round(&mut self) {
        let perks = &self.fight.warrior().perks;
        let rerolls = if perks[Perk::Fated] > 0 { 0 } else { perks[Perk::Rerolls] as u8 };
        self.tell(Event::RoundBegan { round: self.state.field().round + 1, rerolls });
        for who in Seat::ALL {
            let guard = self.perk(who, Perk::Bulwark);
            if self.state.stands(who) && self.state.fighter(who).condition.guard > guard {
                self.tell(Event::Guarding { who, guard });
            }
        }
        self.add_guard(Seat::WARRIOR, perks[Perk::Vigil]);
        if self.state.field().round == 1 {
            self.state.snapshot().foes().for_each(|foe| self.set_burn(foe, perks[Perk::Scorch]));
        }
    }

    fn roll_initiative(&mut self) {
        for (who, _) in self.state.turn_order() {
            let roll = self.luck.deal();
            let beat = roll.saturating_add_signed(self.fight.kit(self.state, who).lag);
            self.tell(Event::Initiative { who, roll, beat: beat.min(HAND_DIE.sides() as u8) });
        }
    }

    fn deal_hand(&mut self) {
        for (slot, kept) in self.state.field().dice() {
            let ripe = i32::from(kept) + self.perk(Seat::WARRIOR, Perk::Ripen);
            let face = ripe.min(HAND_DIE.sides() as i32) as u8;
            if face != kept {
                self.tell(Event::Dealt { slot, face, rolled: false });
            }
        }
        let is_first = self.state.field().round == 1;
        let head_start = if is_first { self.perk(Seat::WARRIOR, Perk::HeadStart) } else { 0 };
        self.draw(self.fight.draw() + head_start);
    }

    fn eat_spare_dice(&mut self) {
        let (each, spare) =
            (self.perk(Seat::WARRIOR, Perk::Glutton), self.state.field().free_dice());
        if each > 0 && !self.is_decided() {
            let eaten = spare.map(|(slot, _)| self.tell(Event::Eaten { slot })).count();
            self.add_guard(Seat::WARRIOR, each * eaten as i32);
        }
    }

    fn lock_die(&mut self) {
        if self.state.foes().any(|foe| self.perk(foe, Perk::Locks) > 0) {
            self.tell(Event::Locked { slot: self.state.field().highest_free_die() });
        }
    }

    /// As many as the hand has room for.
    pub(super) fn draw(&mut self, dice: i32) {
        for _ in 0..dice {
            if let Some(slot) = self.state.field().free_slot() {
                self.roll_into(slot);
            }
        }
    }

    fn roll_into(&mut self, slot: u8) {
        let least = self.perk(Seat::WARRIOR, Perk::Loaded).min(HAND_DIE.sides() as i32);
        let face = self.luck.deal().max(least as u8);
        self.tell(Event::Dealt { slot, face, rolled: true });
    }

    /// Returns the phase that follows.
    fn obey(&mut self, order: Order) -> Phase {
        self.tell(Event::Ordered { order });
        match order {
            Order::Play(play) => self.play(play),
            Order::Reroll(slot) => {
                self.tell(Event::Rerolled { left: self.state.field().rerolls - 1 });
                match self.state.field().face(slot) {
                    Some(face) if self.fight.winds_dice() => {
                        self.tell(Event::Dealt { slot, face: wound_up(face), rolled: false })
                    }
                    _ => self.roll_into(slot),
                }
            }
            Order::End => return Phase::Attacks,
        }
        let is_spent = self.state.field().free_dice().next().is_none();
        if is_spent || self.is_decided() { Phase::Attacks } else { Phase::Orders }
    }

    fn play(&mut self, Play { action: index, slot, side }: Play) {
        let action = self.fight.action(self.state, Seat::WARRIOR, index);
        let face = self.state.field().face(slot).expect("the order was legal");
        let wait = if action.repeats { 0 } else { 1 + u16::from(action.rests) };
        self.tell(Event::Spent {
            slot,
            action: index,
            ready: self.state.field().round as u16 + wait,
        });
        self.add_guard(Seat::WARRIOR, action.guards.into());
        let mut turn = |slot: u8, face: u8| self.tell(Event::Dealt { slot, face, rolled: false });
        match action.effect {
            Effect::Flip => turn(slot, flipped(face)),
            Effect::Split => {
                let [larger, smaller] = halves(face);
                turn(slot, larger);
                let spare = self.state.field().free_slot().expect("the order was legal");
                self.tell(Event::Dealt { slot: spare, face: smaller, rolled: false });
            }
            _ => {
                self.let_foes_act(self.fight.beat(action, face).into());
                if !self.is_decided() {
                    if action.has_side() {
                        self.face(Seat::WARRIOR, side);
                    }
                    let here = self.state.fighter(Seat::WARRIOR).position;
                    let metres = match action.effect {
                        Effect::Step => {
                            self.fight.end_of_step(self.state, side, face).distance_to(here) as u8
                        }
                        _ => face,
                    };
                    self.perform(Seat::WARRIOR, index, face, metres);
                    if action.effect == Effect::Step {
                        self.face_nearest_foe();
                    }
                    self.turn_the_wary();
                }
            }
        }
    }

    fn turn_the_wary(&mut self) {
        for foe in Seat::FOES {
            if self.is_exposed(foe) && self.perk(foe, Perk::Wary) > 0 {
                self.turn_toward(foe, self.state.fighter(Seat::WARRIOR).position);
            }
        }
    }

    fn face_nearest_foe(&mut self) {
        let here = self.state.fighter(Seat::WARRIOR).position;
        let places = self.state.foes().map(|foe| self.state.fighter(foe).position);
        if let Some(nearest) = places.min_by_key(|place| place.distance_to(here)) {
            self.turn_toward(Seat::WARRIOR, nearest);
        }
    }

    /// Those whose initiative is below `beat`.
    fn let_foes_act(&mut self, beat: u16) {
        while let Some((who, intent)) = self.state.turn_order().next()
            && u16::from(intent.beat) < beat
            && !self.is_decided()
        {
            self.perform(who, intent.action, 0, intent.metres);
        }
    }

    fn burn(&mut self) {
        for who in Seat::FOES.into_iter().chain([Seat::WARRIOR]) {
            let burn = self.state.fighter(who).condition.burn;
            if burn > 0 && self.state.stands(who) && !self.is_decided() {
                let stoked = if who.is_foe() { self.perk(Seat::WARRIOR, Perk::Stoke) } else { 0 };
                self.set_burn(who, burn + if stoked > 0 { stoked } else { -1 });
                self.wound(who, Harm::Burn, burn);
            }
        }
    }

    /// A wall carries along whoever stands against it, and whoever stands against them.
    fn close_walls(&mut self) {
        if self.is_decided() || !self.fight.walls_close(self.state.field()) {
            return;
        }
        let [first, last] = [self.state.field().walls[0].0 + 1, self.state.field().walls[1].0 - 1];
        self.tell(Event::WallsClosed { walls: [first, last].map(Position) });
        let before = self.state.snapshot();
        for who in before.standing() {
            let from = before[who].position;
            let left = before.standing().filter(|&other| before[other].position < from).count();
            let right = before.standing().count() - 1 - left;
            let to = Position(from.0.clamp(first + left as i32, last - right as i32));
            self.carry(who, to, Gait::Wall);
        }
        for who in before.standing() {
            if self.state.fighter(who).position != before[who].position {
                self.arrive(who);
            }
        }
    }
}

impl Game for Fight {
    type State = State;
    type Order = Order;
    type Event = Event;
    type Dice = Cup;

    fn is_awaited(&self, state: &State, who: Seat) -> bool {
        !who.is_foe() && state.field.phase == Phase::Orders
    }

    fn give(&self, play: &mut Match<Self>, who: Seat, order: Order) -> Result<(), IllegalOrder> {
        if who.is_foe() {
            return Err(IllegalOrder::OutOfTurn);
        }
        self.give_order(&mut play.state, order)
    }

    fn step(&self, Match { state, dice, events }: &mut Match<Self>) {
        Table { fight: self, state, luck: dice, listener: |event: Event| events.push(event) }
            .run_phase();
    }

    fn follow(state: &mut State, event: &Event) {
        event.apply(state);
    }

    fn is_between_rounds(&self, state: &State) -> bool {
        state.field.phase == Phase::Commit
    }

    fn is_over(state: &State) -> bool {
        state.field.won().is_some()
    }

    fn round(state: &State) -> u32 {
        state.field.round
    }

    fn hit_points(state: &State, who: Seat) -> HitPoints {
        state[who].hit_points
    }
}
