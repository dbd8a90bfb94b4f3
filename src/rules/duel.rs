//! The duel between the Valiant Warrior and the Mugwump. Its numbers are data.

use serde::{Deserialize, Serialize};

use super::{
    Dice, Die, Distribution, Event, Fighter, FighterId, HitPoints, Order, Position, Rolls, Sink,
    Table, notation::one_die,
};

/// One that was read from outside is played only once it has passed `check`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    #[serde(with = "one_die")]
    pub initiative: Die,
    #[serde(with = "one_die")]
    pub to_hit: Die,
    pub warrior: Duelist,
    pub mugwump: Duelist,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duelist {
    pub name: String,
    pub hit_points: Dice,
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub id: ActionId,
    pub name: String,
    pub effect: Effect,
    pub dice: Dice,
    /// How many times in 100 the dice choose this action. The Warrior's are the player's choice.
    #[serde(default)]
    pub weight: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ActionId {
    Sword,
    Shield,
    Claws,
    Fangs,
    Lick,
}

impl ActionId {
    /// Each duelist's, in order.
    pub const OF: [&[Self]; 2] =
        [&[Self::Sword, Self::Shield], &[Self::Claws, Self::Fangs, Self::Lick]];

    pub fn owner(self) -> FighterId {
        if matches!(self, Self::Sword | Self::Shield) { Duel::WARRIOR } else { Duel::MUGWUMP }
    }

    pub fn name(self) -> &'static str {
        ["sword", "shield", "claws", "fangs", "lick"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    Attack { needs: u32 },
    Heal,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DuelError {
    #[error("the actions should be a sword and a shield against claws, fangs and a healing lick")]
    Actions,
    #[error("the number to hit with the {action} is {needs}: on a {die} it can be 1 to {sides}, or {never} for never", sides = die.sides(), never = die.sides() + 1)]
    Needs { action: &'static str, needs: u32, die: Die },
    #[error("the Mugwump's weights total {total}, not 100 (claws {}, fangs {}, lick {})", .0[0], .0[1], .0[2], total = .0.map(u64::from).iter().sum::<u64>())]
    Weights([u32; 3]),
}

impl Action {
    /// The lowest roll that makes it work.
    pub fn needs(&self) -> u32 {
        match self.effect {
            Effect::Attack { needs } => needs,
            Effect::Heal => 1,
        }
    }

    /// The chance that the dice choose it.
    pub fn share(&self) -> f64 {
        f64::from(self.weight) / f64::from(Duel::CHOICE.sides())
    }
}

impl Duel {
    pub const WARRIOR: FighterId = FighterId::LEFT;
    pub const MUGWUMP: FighterId = FighterId::RIGHT;
    const CHOICE: Die = Die::D100;

    /// Face to face in the middle of the line, hit points not yet rolled.
    pub fn fighters() -> [Fighter; 2] {
        [9, 10].map(|place| Fighter { position: Position(place), ..Fighter::default() })
    }

    pub fn duelist(&self, id: FighterId) -> &Duelist {
        [&self.warrior, &self.mugwump][id]
    }

    pub fn duelist_mut(&mut self, id: FighterId) -> &mut Duelist {
        if id == Self::WARRIOR { &mut self.warrior } else { &mut self.mugwump }
    }

    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.warrior.actions.iter().chain(&self.mugwump.actions)
    }

    #[inline]
    pub fn action(&self, id: ActionId) -> &Action {
        let own = &self.warrior.actions;
        own.get(id as usize).unwrap_or_else(|| &self.mugwump.actions[id as usize - own.len()])
    }

    pub fn action_mut(&mut self, id: ActionId) -> &mut Action {
        let mut actions = self.warrior.actions.iter_mut().chain(&mut self.mugwump.actions);
        actions.nth(id as usize).expect("a checked duel has every action")
    }

    pub fn winning_faces(&self, action: &Action) -> u32 {
        self.to_hit.sides() + 1 - action.needs()
    }

    pub fn chance(&self, action: &Action) -> f64 {
        f64::from(self.winning_faces(action)) / f64::from(self.to_hit.sides())
    }

    /// The damage or healing that one try rolls. A miss is 0.
    pub fn amounts(&self, action: &Action) -> Distribution {
        let chance = self.chance(action);
        Distribution::default()
            .or(1.0 - chance, &Distribution::nothing())
            .or(chance, &Distribution::of(action.dice))
    }

    /// Whether its turns can be played. Whether it ends is a question for `odds`.
    pub fn check(&self) -> Result<(), DuelError> {
        let in_order = |who: FighterId| {
            self.duelist(who).actions.iter().map(|action| &action.id).eq(ActionId::OF[who])
        };
        let fitting =
            |action: &Action| (action.effect == Effect::Heal) == (action.id == ActionId::Lick);
        if !FighterId::BOTH.into_iter().all(in_order) || !self.actions().all(fitting) {
            return Err(DuelError::Actions);
        }
        let die = self.to_hit;
        if let Some(action) =
            self.actions().find(|action| !(1..=die.sides() + 1).contains(&action.needs()))
        {
            return Err(DuelError::Needs { action: action.id.name(), needs: action.needs(), die });
        }
        let weights = [0, 1, 2].map(|index| self.mugwump.actions[index].weight);
        let total = weights.into_iter().fold(0, u32::saturating_add);
        if total == Self::CHOICE.sides() { Ok(()) } else { Err(DuelError::Weights(weights)) }
    }

    #[inline(always)]
    pub(super) fn roll_hit_points(&self, table: &mut Table<impl Rolls, impl Sink>) {
        for fighter in FighterId::BOTH {
            let roll = table.roll(self.duelist(fighter).hit_points);
            *table.fighters[fighter].hit_points = HitPoints::full(roll.total.into());
            table.events.emit(Event::HitPointsRolled { fighter, roll });
        }
    }

    /// Hands the turn to whoever has yet to act, or opens a round and rolls for it.
    #[inline(always)]
    pub(super) fn pass_turn(&self, table: &mut Table<impl Rolls, impl Sink>) {
        table.field.actor = table.field.up_next.take();
        if table.field.actor.is_none() {
            table.begin_round();
            table.roll_initiative(self.initiative, [0; 2]);
        }
    }

    #[inline(always)]
    pub(super) fn act(&self, table: &mut Table<impl Rolls, impl Sink>) {
        // Each arm is compiled with its fighter known, which keeps a bulk run's state in registers.
        match table.field.actor {
            Some(Self::WARRIOR) => self.act_as(Self::WARRIOR, table),
            Some(_) => self.act_as(Self::MUGWUMP, table),
            None => {}
        }
    }

    #[inline(always)]
    fn act_as(&self, actor: FighterId, table: &mut Table<impl Rolls, impl Sink>) {
        let &Action { id: action, effect, dice, .. } = match table.field.orders[actor] {
            Some(Order::Act(chosen)) => self.action(chosen),
            _ => roll_action(&self.duelist(actor).actions, table.dice),
        };
        let event = match effect {
            Effect::Attack { needs } => {
                let target = actor.foe();
                let check = table.dice.roll(self.to_hit);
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
#[inline(always)]
fn roll_action<'a>(actions: &'a [Action], dice: &mut impl Rolls) -> &'a Action {
    let face = dice.roll(Duel::CHOICE);
    let mut reach = 0;
    let chosen = actions.iter().find(|action| {
        reach += action.weight;
        reach >= face
    });
    chosen.expect("a checked duel's weights cover the die")
}
