//! A script in one battle.

use std::sync::Arc;

use rhai::{Caches, Dynamic, Map};
use serde::{Deserialize, Serialize};

use super::{
    Diary, Fault, Script, messages, meter::Visit, orders::Wish, sandbox, script::Program,
    sight::Sight,
};
use crate::rules::{FighterId, Order, Roller, Rules, Snapshot};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Runner {
    script: Arc<Script>,
    /// The script's `this`. It may hold values that cannot be written down, such as functions.
    #[serde(skip)]
    memory: Option<(Dynamic, Caches)>,
    /// What each turn was given. A runner that has travelled takes them again to regain its memory.
    /// Only one that keeps a diary travels.
    turns: Vec<(Snapshot, Roller)>,
    pub diary: Option<Diary>,
    /// In all its turns so far.
    pub steps: u64,
    /// Why it forfeited.
    pub fault: Option<Fault>,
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
        let take_turn = |battle: &Snapshot,
                         dice: &Roller,
                         (this, caches): &mut (Dynamic, Caches),
                         budget: Option<u64>| {
            let sight = Arc::new(Sight { rules: rules.clone(), battle: *battle, id });
            let Program { parsed, constants, reads } = match self.script.program() {
                Ok(program) => program,
                Err(fault) => return (Err(fault.clone()), sight, Visit::default()),
            };
            let mut visit = Visit::new(constants, Some(dice.clone()), self.diary.is_some());
            visit.budget = budget;
            let [me, foe, battle] = &mut sight.arguments(*reads);
            let answer =
                sandbox::call(parsed, "turn", &mut [this, me, foe, battle], caches, &mut visit);
            (answer, sight, visit)
        };
        let memory = self.memory.get_or_insert_with(|| {
            let mut memory = (Map::new().into(), Caches::new());
            self.turns
                .iter()
                .for_each(|(battle, dice)| drop(take_turn(battle, dice, &mut memory, None)));
            memory
        });
        let budget = self.script.budget.map(|budget| budget - self.steps);
        let (answer, sight, mut visit) = take_turn(battle, dice, memory, budget);
        self.steps += visit.steps;
        self.turns.extend(self.diary.is_some().then(|| (*battle, dice.clone())));
        let decision = answer.and_then(|answer| {
            let no_order = |other: Dynamic| Fault::new(visit.line, messages::of_no_order(&other));
            let wish: Wish = answer.try_cast_result().map_err(no_order)?;
            Ok((sight.order(wish)?, wish))
        });
        if let Some(rolled) = visit.dice.take() {
            *dice = rolled;
        }
        if let Some(diary) = &mut self.diary {
            diary.write(&sight, &memory.0, visit, &decision);
        }
        self.fault = decision.as_ref().err().cloned();
        decision.map_or(Order::Forfeit, |(order, _)| order)
    }
}
