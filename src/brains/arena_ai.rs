//! The Arena's quick brains. Each weighs every order by the same sums, and its temper sets the
//! scales. Floats are only added, multiplied and divided, which is the same on every platform.

use std::array;

use serde::{Deserialize, Serialize};

use super::Brain;
use crate::rules::{
    Fighter, FighterId, Order, Position, Roller, Snapshot,
    arena::{ACTIONS, Arena, Effect, Slot},
};

const RANGES: usize = Position::COUNT;
/// How many rounds a better range is expected to last.
const FORESIGHT: f32 = 1.2;
/// What a round's walk toward the best range is worth, as a share of the damage to be done there.
const STRIDE_WORTH: f32 = 0.3;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Temper {
    /// The weight of damage taken, where damage dealt is 1.
    caution: f32,
    /// The weights of a shot, a lunge, a lob, and a guard or healing.
    tastes: [f32; 4],
    /// In damage, for each metre nearer the foe.
    hunger: f32,
    /// How much of an action's worth is left to chance, so that it cannot be read like a book.
    whim: f32,
    rooted: bool,
}

impl Temper {
    fn taste(&self, effect: Effect) -> f32 {
        self.tastes[match effect {
            Effect::Shot { .. } => 0,
            Effect::Lunge { .. } => 1,
            Effect::Lob { .. } => 2,
            Effect::Guard | Effect::Heal => 3,
        }]
    }

    fn of(brain: Brain) -> Self {
        let level = Self {
            caution: 1.0,
            tastes: [1.0, 1.0, 1.0, 0.8],
            hunger: 0.1,
            whim: 0.4,
            rooted: false,
        };
        match brain {
            Brain::Rusher => Self {
                caution: 0.3,
                tastes: [1.0, 2.0, 0.7, 0.45],
                hunger: 0.8,
                whim: 0.2,
                ..level
            },
            Brain::Ranger => Self {
                caution: 1.1,
                tastes: [1.3, 0.8, 1.2, 0.45],
                hunger: -0.2,
                whim: 0.2,
                ..level
            },
            Brain::Turret => Self { rooted: true, ..level },
            _ => level,
        }
    }
}

/// What a brain works out once about a match. All amounts are averages.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Study {
    temper: Temper,
    /// Each action's amount, when it works.
    amounts: [[f32; ACTIONS]; 2],
    /// Each action's damage to an open foe, by range.
    blows: [[[f32; ACTIONS]; RANGES]; 2],
    /// How good it is to stand at each range.
    worth: [f32; RANGES],
}

impl Study {
    pub fn new(brain: Brain, arena: &Arena, id: FighterId, fighters: [Fighter; 2]) -> Self {
        let (temper, speed) = (Temper::of(brain), fighters[id].stats.speed());
        let amounts = FighterId::BOTH.map(|who| {
            Slot::ALL.map(|slot| arena.action(who, slot).mean(fighters[who].stats) as f32)
        });
        let mut blows = [[[0.0; ACTIONS]; RANGES]; 2];
        let mut threats = [[0.0_f32; RANGES]; 2];
        for who in FighterId::BOTH {
            let aimed = Slot::ALL.into_iter().filter(|&slot| arena.action(who, slot).is_aimed());
            for slot in aimed {
                let (action, index) = (arena.action(who, slot), slot.index());
                let how_often = 1.0 / (f32::from(action.recharge) + 1.0);
                for range in 1..RANGES {
                    let blow = arena.chance(action, fighters[who].stats, range as i32) as f32
                        * amounts[who][index];
                    blows[who][range][index] = blow;
                    threats[who][range] += (blow - threats[who][range]).max(0.0) * how_often;
                }
            }
        }

        let mut worth: [f32; RANGES] =
            array::from_fn(|range| threats[id][range] - temper.caution * threats[id.foe()][range]);
        // A range is nearly as good as a better one that is a short walk away.
        let a_metre =
            STRIDE_WORTH * threats[id].into_iter().fold(0.0, f32::max) / speed.max(1) as f32;
        (2..RANGES).for_each(|range| worth[range] = worth[range].max(worth[range - 1] - a_metre));
        (1..RANGES - 1)
            .rev()
            .for_each(|range| worth[range] = worth[range].max(worth[range + 1] - a_metre));
        let worth = array::from_fn(|range| FORESIGHT * worth[range] - temper.hunger * range as f32);
        Self { temper, amounts, blows, worth }
    }

    pub fn order(
        &self,
        arena: &Arena,
        battle: &Snapshot,
        id: FighterId,
        dice: &mut Roller,
    ) -> Order {
        let round = Round { study: self, arena, battle, range: battle.distance() as usize };
        let (guess, places, floor) = (round.guess(id.foe()), battle.places(), &battle.field.floor);
        let (mut best, mut highest) = (Order::Move(0), f32::MIN);
        let mut weigh = |order: Order, worth: f32| {
            if worth > highest {
                (best, highest) = (order, worth);
            }
        };

        for slot in round.ready(id) {
            let run = arena.action(id, slot).run(battle.fighters[id].stats);
            let end = floor.stop(id, places, run * id.forward());
            // If the foe acts first, it may leave room to run.
            let stays = run == 0 || (end == places[id] && battle.field.actor == Some(id));
            if stays || !self.temper.rooted {
                let whim = 1.0 + self.temper.whim * (dice.below(201) as f32 / 100.0 - 1.0);
                weigh(
                    slot.order(),
                    whim * self.temper.taste(arena.action(id, slot).effect)
                        * round.gain(id, slot, &guess, self.temper.caution)
                        + round.standing(id, end, &guess),
                );
            }
        }
        let speed = if self.temper.rooted { 0 } else { battle.fighters[id].stats.speed() };
        let [back, front] = [-speed, speed].map(|metres| {
            (floor.stop(id, places, metres * id.forward()).0 - places[id].0) * id.forward()
        });
        // Counted toward the foe, so that both sides break ties alike.
        for metres in
            (back..=front).rev().filter(|&metres| metres != 0).map(|metres| metres * id.forward())
        {
            weigh(Order::Move(metres), round.standing(id, Position(places[id].0 + metres), &guess));
        }

        best
    }
}

/// The chance of each of a fighter's actions. What is left over is a move.
type Guess = [f32; ACTIONS];

enum Escape {
    None,
    Walk,
    Lunge,
}

struct Round<'a> {
    study: &'a Study,
    arena: &'a Arena,
    battle: &'a Snapshot,
    range: usize,
}

impl Round<'_> {
    fn ready(&self, id: FighterId) -> impl Iterator<Item = Slot> {
        let field = &self.battle.field;
        Slot::ALL
            .into_iter()
            .filter(move |&slot| field.floor.rounds_to_wait(id, slot, field.round) == 0)
    }

    /// The cheapest way for `id` to go further than `radius` next round.
    fn escape(&self, id: FighterId, radius: i32) -> Escape {
        let (stats, field, ahead) =
            (self.battle.fighters[id].stats, &self.battle.field, self.range as i32 - 1);
        let lunges = |slot: Slot| {
            self.arena.action(id, slot).run(stats).min(ahead) > radius
                && field.floor.rounds_to_wait(id, slot, field.round + 1) == 0
        };
        if Slot::ALL.into_iter().any(lunges) {
            Escape::Lunge
        } else if stats.speed().min(ahead.max(self.battle.room(id))) > radius {
            Escape::Walk
        } else {
            Escape::None
        }
    }

    /// The damage that will fall on `place` at the end of this round.
    fn shelling(&self, place: Position) -> f32 {
        let shell = |who: FighterId| match self.battle.field.floor.shells[who] {
            Some(shell) if shell.covers(place) => self.study.amounts[who][shell.action.index()],
            _ => 0.0,
        };
        shell(FighterId::LEFT) + shell(FighterId::RIGHT)
    }

    /// What an action is worth on the face of it.
    fn appeal(&self, id: FighterId, slot: Slot) -> f32 {
        let (amount, me) = (self.study.amounts[id][slot.index()], &self.battle.fighters[id]);
        let blow = self.study.blows[id][self.range][slot.index()];
        let foes_first_blow = self.study.blows[id.foe()][self.range][0];
        match self.arena.action(id, slot).effect {
            _ if self.arena.slams(self.battle, id, self.arena.action(id, slot)) => {
                blow * (1.0 + self.arena.terms.slam.mean() as f32 / amount)
            }
            Effect::Shot { .. } | Effect::Lunge { .. } => blow,
            Effect::Lob { radius } => match self.escape(id.foe(), radius.into()) {
                _ if self.range <= radius.into() => 0.0,
                // Roughly how often it is caught. A walk to safety also costs it a round.
                Escape::None => 0.9 * amount,
                Escape::Walk => 0.35 * amount + 0.5 * foes_first_blow,
                Escape::Lunge => 0.3 * amount,
            },
            Effect::Guard if foes_first_blow > 0.0 => 0.4 * (amount + foes_first_blow),
            Effect::Guard => 0.0,
            Effect::Heal => amount.min((me.hit_points.start - me.hit_points.current) as f32),
        }
    }

    /// Half the time, it expects the foe to go by appearances. Otherwise, it expects the foe to be
    /// countering what it would do itself if it went by them.
    fn guess(&self, foe: FighterId) -> Guess {
        let [plain, own] =
            [foe, foe.foe()].map(|who| self.odds(who, |slot| self.appeal(who, slot)));
        let sly = self.odds(foe, |slot| self.gain(foe, slot, &own, 1.0));
        array::from_fn(|index| (plain[index] + sly[index]) / 2.0)
    }

    /// Of a fighter that favours what has most `worth`, and gets out from under a shell.
    fn odds(&self, id: FighterId, worth: impl Fn(Slot) -> f32) -> Guess {
        let fighter = &self.battle.fighters[id];
        let flees = fighter.stats.speed() > 1 && self.shelling(fighter.position) > 0.0;
        let (mut guess, mut total) = ([0.0; ACTIONS], if flees { 20.0 } else { 3.0 });
        for slot in self.ready(id) {
            let (worth, stays) =
                (worth(slot).max(0.0), self.arena.action(id, slot).run(fighter.stats) == 0);
            guess[slot.index()] = worth * worth * if flees && stays { 0.05 } else { 1.0 };
            total += guess[slot.index()];
        }
        guess.map(|weight| weight / total)
    }

    /// What an action does this round, given what the foe may be doing.
    fn gain(&self, id: FighterId, slot: Slot, guess: &Guess, caution: f32) -> f32 {
        let (Study { amounts, blows, .. }, foe) = (self.study, id.foe());
        let (action, amount, appeal) =
            (self.arena.action(id, slot), amounts[id][slot.index()], self.appeal(id, slot));
        let broken = f32::from(self.arena.terms.guard_break);
        let mut gain = if action.effect == Effect::Guard { 0.0 } else { appeal };
        for theirs in Slot::ALL {
            let (other, index) = (self.arena.action(foe, theirs), theirs.index());
            let their_blow = blows[foe][self.range][index];
            gain += guess[index]
                * match (action.effect, other.effect) {
                    (Effect::Guard, _) if their_blow == 0.0 => 0.0,
                    (Effect::Guard, _) if other.breaks_guard() => {
                        -caution * (amounts[foe][index] + broken - their_blow)
                    }
                    (Effect::Guard, _) => amount + caution * their_blow,
                    (_, Effect::Guard) if !action.is_aimed() || appeal == 0.0 => 0.0,
                    (_, Effect::Guard) if action.breaks_guard() => amount + broken - appeal,
                    (_, Effect::Guard) => -appeal - caution * amounts[foe][index],
                    _ => 0.0,
                };
        }
        gain
    }

    /// How good it is to end the round at `place`.
    fn standing(&self, id: FighterId, place: Position, guess: &Guess) -> f32 {
        let (study, foe) = (self.study, id.foe());
        let range = place.distance_to(self.battle.fighters[foe].position) as usize;
        // Only whoever goes first has moved by the time that the other strikes.
        let struck_at = if self.battle.field.actor == Some(id) { range } else { self.range };
        let incoming: f32 =
            guess.iter().zip(study.blows[foe][struck_at]).map(|(chance, blow)| chance * blow).sum();

        study.worth[range] - study.temper.caution * incoming - self.shelling(place)
    }
}
