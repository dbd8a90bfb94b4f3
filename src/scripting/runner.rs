//! A script or a program in one battle.

use std::sync::Arc;

use rhai::{Caches, Dynamic, Map};
use serde::{Deserialize, Serialize};

use super::{
    Diary, Fault, Script, messages,
    meter::Visit,
    program::Session,
    sandbox,
    script::Compiled,
    sight::Sight,
    turn::{Traces, Turn},
    values::written,
};
use crate::rules::{FighterId, Order, Outcome, Roller, Rules, Snapshot};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Runner {
    script: Arc<Script>,
    /// It may hold what cannot be written down, such as functions or a process.
    #[serde(skip)]
    memory: Option<Memory>,
    /// What each turn was given. A runner that has travelled takes them again to regain its memory.
    /// Only one that keeps a diary travels.
    turns: Vec<(Snapshot, Roller)>,
    pub diary: Option<Diary>,
    /// In all its turns so far.
    pub steps: u64,
    /// Why it forfeited.
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug)]
enum Memory {
    Rhai { this: Dynamic, caches: Box<Caches> },
    Program(Session),
}

impl Runner {
    pub fn new(script: &Arc<Script>, keeps_diary: bool) -> Self {
        let diary = keeps_diary.then(|| Diary::new(script));
        let script = Arc::clone(script);
        Self { script, memory: None, turns: Vec::new(), diary, steps: 0, fault: None }
    }

    /// A legal order, or a forfeit.
    pub fn choose(
        &mut self,
        id: FighterId,
        rules: &Rules,
        battle: &Snapshot,
        dice: &mut Roller,
    ) -> Order {
        let (script, traced) = (&*self.script, self.diary.is_some());
        let sight =
            |battle: &Snapshot| Arc::new(Sight { rules: rules.clone(), battle: *battle, id });
        let memory = self.memory.get_or_insert_with(|| {
            let mut memory = Memory::new(script);
            for (battle, dice) in &self.turns {
                memory.take_turn(script, &sight(battle), &mut dice.clone(), None, traced);
            }
            memory
        });
        self.turns.extend(traced.then(|| (*battle, dice.clone())));
        let (sight, budget) = (sight(battle), script.budget.map(|budget| budget - self.steps));
        let Turn { wish, steps, traces } = memory.take_turn(script, &sight, dice, budget, traced);
        self.steps += steps;
        let decision = wish.and_then(|wish| Ok((sight.order(wish)?, wish)));
        if let Some(diary) = &mut self.diary {
            diary.write(&sight, traces.unwrap_or_default(), &decision);
        }
        self.fault = decision.as_ref().err().cloned();
        decision.map_or(Order::Forfeit, |(order, _)| order)
    }

    /// Tells a program how its battle ended, which frees its process for another.
    pub fn finish(&mut self, id: FighterId, outcome: Outcome) {
        if let Some(Memory::Program(session)) = &self.memory {
            session.finish(id, outcome, self.fault.as_ref());
        }
    }
}

impl Memory {
    fn new(script: &Script) -> Self {
        match script.program() {
            Some(program) => Self::Program(Session::new(program)),
            None => Self::Rhai { this: Map::new().into(), caches: Box::default() },
        }
    }

    fn take_turn(
        &mut self,
        script: &Script,
        sight: &Arc<Sight>,
        dice: &mut Roller,
        budget: Option<u64>,
        traced: bool,
    ) -> Turn {
        let (this, caches) = match self {
            Self::Program(session) => return session.take_turn(sight, dice, traced),
            Self::Rhai { this, caches } => (this, caches),
        };
        let Compiled { parsed, constants, reads } = match script.compiled() {
            Ok(compiled) => compiled,
            Err(fault) => return fault.clone().into(),
        };
        let mut visit = Visit::new(constants, Some(dice.clone()), traced);
        visit.budget = budget;
        let [me, foe, battle] = &mut sight.arguments(*reads);
        let answer =
            sandbox::call(parsed, "turn", &mut [this, me, foe, battle], caches, &mut visit);
        let no_order = |other: Dynamic| Fault::new(visit.line, messages::of_no_order(&other));
        let wish = answer.and_then(|answer| answer.try_cast_result().map_err(no_order));
        if let Some(rolled) = visit.dice {
            *dice = rolled;
        }
        let traces = visit.lines.map(|lines| Traces {
            memory: written(this),
            printed: visit.printed,
            prints: visit.prints,
            lines: lines.into_iter().collect(),
        });
        Turn { wish, steps: visit.steps, traces }
    }
}
