//! What one entrant did, over all its battles.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Blame, Cause},
    rules::{
        Event, FighterId, Order, Rules, Sink,
        arena::{Skill, Slot},
    },
    scripting::{Fault, Runner},
};

const SKILLS: usize = Skill::ALL.len();
/// What is counted after the skills.
const MOVES: [&str; 3] = ["advance", "retreat", "hold"];
const HAZARDS: [&str; 3] = ["own shell", "wall", "moving"];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    pub battles: u64,
    pub turns: u64,
    pub steps: u64,
    pub forfeits: u64,
    /// Why it first forfeited, after the number of that pair and of that battle.
    first_fault: Option<((usize, u64), Fault)>,
    orders: [u64; SKILLS + MOVES.len()],
    dealt: [f64; SKILLS + HAZARDS.len()],
    taken: [f64; SKILLS + HAZARDS.len()],
}

impl Ledger {
    pub fn fault(&self) -> Option<&Fault> {
        self.first_fault.as_ref().map(|(_, fault)| fault)
    }

    /// `None` unless it is a script.
    pub fn steps_a_turn(&self) -> Option<f64> {
        (self.steps > 0).then(|| self.steps as f64 / self.turns as f64)
    }

    /// How often it gave each.
    pub fn orders(&self) -> Vec<(&'static str, f64)> {
        named(self.orders.map(|count| count as f64), MOVES)
    }

    /// What its foes lost to each cause, in the rules' own units.
    pub fn dealt(&self) -> Vec<(&'static str, f64)> {
        named(self.dealt, HAZARDS)
    }

    pub fn taken(&self) -> Vec<(&'static str, f64)> {
        named(self.taken, HAZARDS)
    }

    /// As that of one whole battle, with what a script's `runner` has to add.
    pub(super) fn closed(self, runner: Option<&Runner>, when: (usize, u64)) -> Self {
        let first_fault = runner.and_then(|runner| Some((when, runner.fault.clone()?)));
        let (steps, forfeits) =
            (runner.map_or(0, |runner| runner.steps), first_fault.is_some().into());
        Self { battles: 1, steps, forfeits, first_fault, ..self }
    }

    #[inline]
    fn note_order(&mut self, rules: &Rules, id: FighterId, order: Order) {
        let index = match (order, Slot::of(order)) {
            (_, Some(slot)) => rules.skill(id, slot) as usize,
            (Order::Move(0), _) => SKILLS + 2,
            (Order::Move(metres), _) => SKILLS + usize::from(metres.signum() != id.forward()),
            _ => return self.turns += 1,
        };
        self.orders[index] += 1;
        self.turns += 1;
    }

    pub(super) fn add(&mut self, other: Self) {
        self.battles += other.battles;
        self.turns += other.turns;
        self.steps += other.steps;
        self.forfeits += other.forfeits;
        let faults = self.first_fault.take().into_iter().chain(other.first_fault);
        self.first_fault = faults.min_by_key(|&(when, _)| when);
        for index in 0..self.orders.len() {
            self.orders[index] += other.orders[index];
            self.dealt[index] += other.dealt[index];
            self.taken[index] += other.taken[index];
        }
    }
}

/// Those above 0, the largest first.
fn named(amounts: [f64; SKILLS + 3], others: [&'static str; 3]) -> Vec<(&'static str, f64)> {
    let names = Skill::NAMES.into_iter().chain(others);
    let mut named: Vec<_> = names.zip(amounts).filter(|&(_, amount)| amount > 0.0).collect();
    named.sort_by(|a, b| b.1.total_cmp(&a.1));
    named
}

/// Writes one battle in the ledgers of its left and its right.
pub(super) struct Bookkeeper<'a> {
    pub ledgers: [Ledger; 2],
    rules: &'a Rules,
    blame: Blame,
}

impl<'a> Bookkeeper<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self { ledgers: Default::default(), rules, blame: Blame::default() }
    }
}

impl Sink for Bookkeeper<'_> {
    const WANTS_FACES: bool = false;

    #[inline(always)]
    fn emit(&mut self, event: Event) {
        // The Arena shows its orders together, and then its moves again.
        if !matches!((&event, self.rules), (Event::Moved { .. }, Rules::Arena(_))) {
            for id in FighterId::BOTH {
                event
                    .order(id)
                    .inspect(|&order| self.ledgers[id].note_order(self.rules, id, order));
            }
        }
        let Some((victim, cause, amount)) = self.blame.follow(&event) else { return };
        let index = match cause {
            Cause::Foe(slot) => self.rules.skill(victim.foe(), slot) as usize,
            Cause::OwnShell(_) => SKILLS,
            Cause::Wall => SKILLS + 1,
            Cause::Moving => SKILLS + 2,
        };
        self.ledgers[victim].taken[index] += amount as f64;
        if matches!(cause, Cause::Foe(_) | Cause::Wall) {
            self.ledgers[victim.foe()].dealt[index] += amount as f64;
        }
    }
}
