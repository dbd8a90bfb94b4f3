//! What an order would come to: the rest of the round, played through every way that its dice
//! can fall.

use super::{
    Board, Event, Fight, Fighter, Luck, Order, Phase, Places, Seat, State, Table, action::chance_of,
};
use crate::rules::{Dice, Distribution, Roll};

/// What becomes of one fighter.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fate {
    /// The fewest hit points that it can lose, and the most. Healing is a loss below 0.
    pub loss: [i64; 2],
    pub mean_loss: f64,
    /// The chance that it loses any.
    pub hurt: f64,
    /// Or goes on to its next phase. Exactly 1 only if it is certain.
    pub falls: f64,
    /// The chance that it leaves the fight alive.
    pub flees: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub fates: [Fate; Seat::ALL.len()],
    /// Wherever each fighter's blow can fall.
    pub struck: [Places; Seat::ALL.len()],
    /// Wherever a barrel's blast can reach.
    pub blasted: Places,
    /// The least damage that the cart can take, and the most.
    pub cart_damage: [u8; 2],
    /// Whether the Warrior can have no other order in this round.
    pub ends_turn: bool,
    /// The most reinforcements that can open the next round, each on its place.
    pub arrivals: Vec<Fighter>,
    /// The round if every blow hits and every roll is its lowest, so that few fall before they act.
    pub events: Vec<Event>,
}

impl Fight {
    /// If the Warrior gave `order`, which is legal, and then ended his turn.
    pub fn forecast(&self, state: &State, order: Order) -> Forecast {
        let unknown = Fate { loss: [i64::MAX, i64::MIN], ..Fate::default() };
        let mut forecast = Forecast {
            fates: [unknown; _],
            struck: Default::default(),
            blasted: Places::default(),
            cart_damage: [u8::MAX, 0],
            ends_turn: true,
            arrivals: Vec::new(),
            events: Vec::new(),
        };
        let (mut luck, mut is_first) = (Branches::default(), true);
        let (mut spared, mut survives) = ([false; 4], [false; 4]);
        loop {
            let mut end = *state;
            end.field.phase = Phase::Play(order);
            (luck.depth, luck.chance) = (0, 1.0);
            let (mut fell, mut fled) = ([false; 4], [false; 4]);
            let mut left = state.fighters.map(|fighter| fighter.hit_points.current);
            // By the events, since a seat may be filled again within the round.
            let listener = |event: Event| {
                match event {
                    Event::Wounded { who, hit_points, .. }
                    | Event::Healed { who, hit_points, .. }
                        if state.stands(who) && !fell[who.index()] =>
                    {
                        left[who.index()] = hit_points
                    }
                    Event::Struck { who, places } => {
                        forecast.struck[who.index()] = forecast.struck[who.index()] | places
                    }
                    Event::Left { who } => fled[who.index()] = true,
                    Event::Exploded { places, .. } => forecast.blasted = forecast.blasted | places,
                    Event::Fell { who } | Event::Changed { who, .. } => {
                        (fell[who.index()], left[who.index()]) = (true, 0)
                    }
                    _ => {}
                }
                forecast.events.extend(is_first.then_some(event));
            };
            let mut table = Table { fight: self, state: &mut end, luck: &mut luck, listener };
            table.run_phase();
            let goes_on = table.state.field.phase == Phase::Orders;
            table.finish_round();
            forecast.ends_turn &= !goes_on;
            let arrivals = self.arrivals_after(end);
            if arrivals.len() > forecast.arrivals.len() {
                forecast.arrivals = arrivals;
            }
            for (seat, fate) in forecast.fates.iter_mut().enumerate() {
                let loss = state.fighters[seat].hit_points.current - left[seat];
                fate.loss = [fate.loss[0].min(loss), fate.loss[1].max(loss)];
                fate.mean_loss += luck.chance * loss as f64;
                fate.hurt += luck.chance * f64::from(loss > 0);
                fate.falls += luck.chance * f64::from(fell[seat]);
                fate.flees += luck.chance * f64::from(fled[seat]);
                spared[seat] |= loss <= 0;
                survives[seat] |= !fell[seat];
            }
            let ([least, most], damage) =
                (forecast.cart_damage, end.field.cart_damage - state.field.cart_damage);
            (forecast.cart_damage, is_first) = ([least.min(damage), most.max(damage)], false);
            if !luck.next_branch() {
                break;
            }
        }
        for (seat, fate) in forecast.fates.iter_mut().enumerate() {
            fate.hurt = if spared[seat] { fate.hurt } else { 1.0 };
            fate.falls = if survives[seat] { fate.falls } else { 1.0 };
        }
        forecast
    }

    fn arrivals_after(&self, mut state: State) -> Vec<Fighter> {
        let mut arrivals = Vec::new();
        if state.decision().is_none() {
            state.field.round += 1;
            let listener = |event: Event| {
                arrivals.extend(if let Event::Arrived { fighter, .. } = event {
                    Some(fighter)
                } else {
                    None
                })
            };
            Table { fight: self, state: &mut state, luck: &mut Branches::default(), listener }
                .reinforce();
        }
        arrivals
    }
}

/// Dice that fall each way in turn, like an odometer.
#[derive(Default)]
struct Branches {
    /// For each roll so far, which way it falls and how many ways it has.
    path: Vec<[usize; 2]>,
    depth: usize,
    chance: f64,
    known: Vec<(Dice, Distribution)>,
}

impl Branches {
    fn branch(&mut self, ways: usize) -> usize {
        if self.depth == self.path.len() {
            self.path.push([0, ways]);
        }
        self.depth += 1;
        self.path[self.depth - 1][0]
    }

    fn next_branch(&mut self) -> bool {
        while let Some([way, ways]) = self.path.pop() {
            if way + 1 < ways {
                self.path.push([way + 1, ways]);
                return true;
            }
        }
        false
    }
}

impl Luck for Branches {
    fn roll(&mut self, _: Seat, dice: Dice) -> Roll {
        let total = dice.count + self.branch((dice.highest() - dice.count + 1) as usize) as u32;
        let known = self.known.iter().position(|(known, _)| *known == dice).unwrap_or_else(|| {
            self.known.push((dice, Distribution::of(dice)));
            self.known.len() - 1
        });
        self.chance *= self.known[known].1.chances()[total as usize];
        Roll { dice: dice.into(), faces: Vec::new(), total }
    }

    fn check(&mut self, _: Seat, needs: u8) -> u32 {
        let hits = needs <= 1 || self.branch(2) == 0;
        self.chance *= if hits { chance_of(needs) } else { 1.0 - chance_of(needs) };
        if hits { needs.into() } else { 1 }
    }

    /// No die that is dealt is spent within a forecast.
    fn deal(&mut self) -> u8 {
        1
    }
}
