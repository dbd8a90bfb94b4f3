//! What chooses one fighter's orders in one battle.

use std::sync::Arc;

use bevy_ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::{Brain, Commander, champion, quick::QuickNotes, rival};
use crate::{
    odds::{Moment, Playbook, Policy, Situation},
    rules::{Field, FighterId, Order, Roller, Rolls, Rules, Sink, Snapshot, Table, duel::Duel},
    scripting::{self, Diary, Program, Runner, Script},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Strategy {
    /// Picks at random among its policy's attacks.
    Warrior(Policy),
    PerfectWarrior(Arc<Playbook>),
    Robot(Brain),
    Script(Arc<Script>),
}

impl Strategy {
    pub fn of_policy(policy: Policy, duel: &Duel) -> Self {
        match policy {
            Policy::Optimal => Self::PerfectWarrior(Arc::new(duel.clone().into())),
            _ => Self::Warrior(policy),
        }
    }

    /// The order that it always gives, if there is one.
    #[inline(always)]
    pub fn habit(&self, rules: &Rules) -> Option<Order> {
        match (rules, self) {
            (Rules::Robowar, Self::Robot(Brain::Turret)) => Some(Order::Fire),
            (Rules::Duel(_), Self::Warrior(policy)) if let [only] = policy.attacks() => {
                Some(Order::Act(*only))
            }
            _ => None,
        }
    }

    pub fn program(&self) -> Option<&Arc<Program>> {
        if let Self::Script(script) = self { script.program() } else { None }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Warrior(policy) => policy.name(),
            Self::PerfectWarrior(_) => Policy::Optimal.name(),
            Self::Robot(brain) => brain.name(),
            Self::Script(script) => scripting::BRAINS[usize::from(script.program().is_some())],
        }
    }
}

/// Gives a fighter's orders. A fighter without one waits for a person.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub struct Mind {
    strategy: Strategy,
    dice: Roller,
    /// Worked out at its first turn.
    notes: Option<Box<Notes>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "it is boxed whole")]
enum Notes {
    Quick(QuickNotes),
    Champion(champion::Habits),
    Script(Runner),
}

impl Mind {
    pub fn new(strategy: Strategy, dice: Roller) -> Self {
        Self { strategy, dice, notes: None }
    }

    /// Has a script note what it does in each round.
    pub fn keeping_a_diary(mut self) -> Self {
        if let Strategy::Script(script) = &self.strategy {
            self.notes = Some(Box::new(Notes::Script(Runner::new(script, true))));
        }
        self
    }

    /// Of a script, once it has had a turn.
    pub fn runner(&self) -> Option<&Runner> {
        match self.notes.as_deref()? {
            Notes::Script(runner) => Some(runner),
            _ => None,
        }
    }

    pub fn diary(&self) -> Option<&Diary> {
        self.runner()?.diary.as_ref()
    }

    /// Whether it may think for too long to do so within a frame.
    pub fn ponders(&self) -> bool {
        match self.strategy {
            Strategy::Robot(brain) => brain.searches(),
            ref other => matches!(other, Strategy::Script(_)),
        }
    }

    /// `battle` is a `Table::sight`, so it cannot know the foe's order or the dice.
    pub fn choose(&mut self, id: FighterId, rules: &Rules, battle: &Snapshot) -> Order {
        match self.strategy {
            Strategy::Warrior(policy) => Order::Act(
                *self.dice.pick(policy.attacks().iter()).expect("every policy has an attack"),
            ),
            Strategy::PerfectWarrior(ref playbook) => Order::Act(playbook.best(Situation {
                hit_points: battle.fighters.map(|fighter| fighter.hit_points),
                moment: if battle.field.up_next.is_some() {
                    Moment::First(id)
                } else {
                    Moment::Second(id)
                },
            })),
            Strategy::Robot(Brain::Random) => {
                self.dice.pick(rules.legal_orders(battle, id)).expect("every robot has an order")
            }
            Strategy::Robot(_) | Strategy::Script(_) => {
                let dice = &mut self.dice;
                let start = || {
                    Box::new(match self.strategy {
                        Strategy::Script(ref script) => Notes::Script(Runner::new(script, false)),
                        Strategy::Robot(brain) if !brain.searches() => {
                            Notes::Quick(QuickNotes::new(brain, id, rules, battle))
                        }
                        _ => Notes::Champion(champion::Habits::default()),
                    })
                };
                match &mut **self.notes.get_or_insert_with(start) {
                    Notes::Quick(notes) => notes.order(id, rules, battle, dice),
                    Notes::Champion(habits) => match self.strategy {
                        Strategy::Robot(Brain::Rival(rung)) => {
                            rival::choose(rung.rival(), (rules, battle, id), habits, dice)
                        }
                        _ => champion::choose(rules, battle, id, habits, dice),
                    },
                    Notes::Script(runner) => runner.choose(id, rules, battle, dice),
                }
            }
        }
    }
}

impl Commander for Mind {
    #[inline(always)]
    fn take_turn(
        &mut self,
        id: FighterId,
        rules: &Rules,
        table: &mut Table<impl Rolls, impl Sink>,
    ) {
        if rules.awaits(table.field, id) {
            let order = match self.strategy.habit(rules) {
                Some(order) => order,
                None => self.choose(id, rules, &table.sight()),
            };
            rules.give_order(table, id, order).expect("a mind gives a legal order, or forfeits");
        }
    }

    fn finish(&mut self, id: FighterId, field: &Field) {
        if let (Some(Notes::Script(runner)), Some(outcome)) =
            (self.notes.as_deref_mut(), field.outcome())
        {
            runner.finish(id, outcome);
        }
    }
}
