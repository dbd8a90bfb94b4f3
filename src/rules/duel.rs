//! The duel between the Valiant Warrior and the Mugwump. Its numbers are data.

use std::cmp::Ordering;

use serde::Deserialize;

use super::{Dice, Die, Event, Fighter, FighterId, HitPoints, Order, Position, Rolls, Sink, Table};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duel {
    pub warrior: Duelist,
    pub mugwump: Duelist,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duelist {
    pub name: String,
    pub hit_points: Dice,
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Action {
    pub id: ActionId,
    pub name: String,
    pub effect: Effect,
    pub dice: Dice,
    /// How many times in 100 the dice choose this action. The Warrior's are the player's choice.
    #[serde(default)]
    pub weight: u32,
}

/// Ties an action to its picture and its animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ActionId {
    Sword,
    Shield,
    Claws,
    Fangs,
    Lick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Effect {
    Attack { needs: u32 },
    Heal,
}

impl Action {
    /// The lowest d20 that makes it work.
    pub fn needs(&self) -> u32 {
        match self.effect {
            Effect::Attack { needs } => needs,
            Effect::Heal => 1,
        }
    }

    pub fn winning_faces(&self) -> u32 {
        Duel::TO_HIT.sides() + 1 - self.needs()
    }

    pub fn chance(&self) -> f64 {
        f64::from(self.winning_faces()) / f64::from(Duel::TO_HIT.sides())
    }
}

impl Duel {
    pub const WARRIOR: FighterId = FighterId::LEFT;
    pub const MUGWUMP: FighterId = FighterId::RIGHT;
    pub const INITIATIVE: Die = Die::D10;
    pub const TO_HIT: Die = Die::D20;

    /// Face to face in the middle of the line, hit points not yet rolled.
    pub fn fighters() -> [Fighter; 2] {
        [9, 10].map(|place| Fighter { position: Position(place), ..Fighter::default() })
    }

    pub fn duelist(&self, id: FighterId) -> &Duelist {
        [&self.warrior, &self.mugwump][id]
    }

    pub(super) fn roll_hit_points(&self, table: &mut Table<impl Rolls, impl Sink>) {
        for fighter in FighterId::BOTH {
            let roll = table.roll(self.duelist(fighter).hit_points);
            *table.fighters[fighter].hit_points = HitPoints::full(roll.total.into());
            table.events.emit(Event::HitPointsRolled { fighter, roll });
        }
    }

    /// Hands the turn to whoever has yet to act, or opens a round and rolls for it.
    pub(super) fn pass_turn(&self, table: &mut Table<impl Rolls, impl Sink>) {
        table.field.actor = table.field.up_next.take();
        if table.field.actor.is_none() {
            table.begin_round();
        }
        while table.field.actor.is_none() {
            let rolls = [(); 2].map(|()| table.dice.roll(Self::INITIATIVE));
            let first = match rolls[Self::WARRIOR].cmp(&rolls[Self::MUGWUMP]) {
                Ordering::Greater => Some(Self::WARRIOR),
                Ordering::Less => Some(Self::MUGWUMP),
                Ordering::Equal => None,
            };
            table.events.emit(Event::Initiative { rolls, first });
            table.field.actor = first;
            table.field.up_next = first.map(FighterId::foe);
        }
    }

    pub(super) fn act(&self, table: &mut Table<impl Rolls, impl Sink>) {
        let Some(actor) = table.field.actor else { return };
        let actions = &self.duelist(actor).actions;
        let action = match table.field.orders[actor] {
            Some(Order::Act(chosen)) => chosen,
            _ => roll_action(actions, table.dice),
        };
        let Action { effect, dice, .. } = actions[action];
        let event = match effect {
            Effect::Attack { needs } => {
                let target = actor.foe();
                let check = table.dice.roll(Self::TO_HIT);
                let damage = (check >= needs).then(|| table.roll(dice));
                let hit_points = &mut *table.fighters[target].hit_points;
                hit_points.lose(damage.as_ref().map_or(0, |roll| roll.total.into()));
                Event::Attacked { actor, target, action, check, damage, target_left: *hit_points }
            }
            Effect::Heal => {
                let roll = table.roll(dice);
                let hit_points = &mut *table.fighters[actor].hit_points;
                let regained = hit_points.heal(roll.total.into());
                Event::Healed { actor, action, roll, regained, actor_left: *hit_points }
            }
        };
        table.events.emit(event);
    }
}

/// Lays the weights end to end along a d100.
fn roll_action(actions: &[Action], dice: &mut impl Rolls) -> usize {
    let face = dice.roll(Die::D100);
    let mut reach = 0;
    let passed = actions.iter().take_while(|action| {
        reach += action.weight;
        reach < face
    });
    passed.count()
}
