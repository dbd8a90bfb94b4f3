//! Every way that the dice could end an Arena round, through the real rules.

use crate::rules::{
    Aim, Dice, Die, Distribution, Event, Rolls, Rules, Sink, Snapshot, arena::Arena,
};

/// Two checks, two blows, two walls, and two shells that each catch both fighters.
const MOST_ROLLS: usize = 10;
/// Later rolls of a round are not split into a low and a high, or its ways would run to thousands.
const SPLIT_ROLLS: usize = 5;
/// A roll that fells nobody is taken to be this far from the bottom of its range, or from the top.
/// The pair has the roll's own average, and nearly its spread.
const LOW: f32 = 0.21;

pub struct Fates<'a> {
    rules: &'a Rules,
    to_hit: u32,
    /// For each handful of dice in the match, the chance of each total or more.
    tails: Vec<(Dice, Vec<f32>)>,
}

/// Dice whose first rolls are settled. The rest land on 1.
#[derive(Clone, Copy, Default)]
struct Settled {
    totals: [u32; MOST_ROLLS],
    count: usize,
    rolled: usize,
    /// The dice of a handful that have yet to land, and what they must come to.
    owed: [u32; 2],
}

enum OpenRoll {
    Check { needs: u32 },
    Amount { dice: Dice, fatal: i64 },
}

/// Listens for the first roll that is not settled.
struct Listener {
    settled: usize,
    hit_points: [i64; 2],
    open: Option<OpenRoll>,
}

impl<'a> Fates<'a> {
    pub fn new(rules: &'a Rules, arena: &Arena) -> Self {
        let actions = arena.kits.iter().flat_map(|kit| &kit.actions);
        let mut tails: Vec<(Dice, Vec<f32>)> = Vec::new();
        for dice in actions.map(|action| action.dice).chain([arena.terms.slam]) {
            if tails.iter().all(|(known, _)| *known != dice) {
                let chances = Distribution::of(dice).tails();
                tails.push((dice, chances.into_iter().map(|chance| chance as f32).collect()));
            }
        }
        Self { rules, to_hit: arena.terms.to_hit.sides(), tails }
    }

    /// The average `worth` of where the round ends. Both of its orders are in.
    pub fn average(&self, battle: &Snapshot, worth: &mut impl FnMut(&Snapshot) -> f32) -> f32 {
        self.given(Settled::default(), battle, worth)
    }

    fn given(
        &self,
        settled: Settled,
        battle: &Snapshot,
        worth: &mut impl FnMut(&Snapshot) -> f32,
    ) -> f32 {
        let (mut end, mut dice) = (*battle, settled);
        let hit_points = [0, 1].map(|side| battle.fighters[side].hit_points.current);
        let mut listener = Listener { settled: settled.count, hit_points, open: None };
        self.rules.finish_turn(&mut end.table(&mut dice, &mut listener));
        let Some(open) = listener.open else { return worth(&end) };

        let ways = self.ways(open, settled.count < SPLIT_ROLLS);
        let possible = ways.into_iter().filter(|&(_, chance)| chance > 0.0);
        possible.map(|(total, chance)| chance * self.given(settled.and(total), battle, worth)).sum()
    }

    /// Totals that stand for all the others, each with its chance.
    fn ways(&self, roll: OpenRoll, is_split: bool) -> [(u32, f32); 3] {
        match roll {
            OpenRoll::Check { needs } => {
                let hit = (self.to_hit + 1).saturating_sub(needs) as f32 / self.to_hit as f32;
                [(self.to_hit, hit), (1, 1.0 - hit), (1, 0.0)]
            }
            OpenRoll::Amount { dice, fatal } => {
                let (_, tails) =
                    self.tails.iter().find(|(known, _)| *known == dice).expect("the match's dice");
                let fells = match fatal <= dice.count.into() {
                    true => 1.0,
                    false => tails.get(fatal as usize).copied().unwrap_or(0.0),
                };
                let spares = 1.0 - fells;
                let total = |place: f32| {
                    let reached = tails.partition_point(|&tail| tail >= 1.0 - place * spares);
                    (reached as u32).max(dice.count + 1) - 1
                };
                let [low, high] = if is_split { [LOW, 1.0 - LOW] } else { [0.5; 2] }.map(total);
                let highs = if low == high { 0.0 } else { spares / 2.0 };
                [(dice.highest(), fells), (low, spares - highs), (high, highs)]
            }
        }
    }
}

impl Settled {
    fn and(mut self, total: u32) -> Self {
        self.totals[self.count] = total;
        Self { count: self.count + 1, ..self }
    }

    fn next(&mut self, least: u32) -> u32 {
        self.rolled += 1;
        self.totals[self.rolled - 1].max(least)
    }
}

impl Rolls for Settled {
    fn roll(&mut self, _: Die) -> u32 {
        self.next(1)
    }

    fn roll_one_of(&mut self, dice: Dice) -> u32 {
        let [count, total] = match self.owed {
            [0, _] => [dice.count, self.next(dice.count)],
            owed => owed,
        };
        self.owed = [count - 1, total - total / count];
        total / count
    }
}

impl Sink for Listener {
    const WANTS_FACES: bool = false;

    #[inline(always)]
    fn emit(&mut self, event: Event) {
        let amount = |dice: Option<Dice>, fatal: i64| Some(OpenRoll::Amount { dice: dice?, fatal });
        let roll = match event {
            Event::Aimed { aim: Aim::Rolled { needs, .. }, .. } => Some(OpenRoll::Check { needs }),
            Event::Wounded { target, ref roll, bonus, .. } => {
                amount(roll.dice.plain(), self.hit_points[target] - i64::from(bonus))
            }
            Event::Mended { ref roll, .. } => amount(roll.dice.plain(), i32::MAX.into()),
            _ => return,
        };
        if let Some((who, left)) = event.hit_points() {
            self.hit_points[who] = left.current;
        }
        match self.settled.checked_sub(1) {
            Some(fewer) => self.settled = fewer,
            None => self.open = self.open.take().or(roll),
        }
    }
}
