//! The duel between the Valiant Warrior and the Mugwump. Its numbers are data.

mod turn;

use serde::{Deserialize, Serialize};

use super::{Die, Distribution, Fighter, FighterId, Formula, Position, dice::one_die};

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
    pub hit_points: Formula,
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub id: ActionId,
    pub name: String,
    pub effect: Effect,
    pub dice: Formula,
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

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum DuelError {
    #[error("the actions should be a sword and a shield against claws, fangs and a healing lick")]
    Actions,
    #[error("the number to hit with the {name} is {needs}: on a {die} it can be 1 to {sides}, or {never} for never", name = action.name(), sides = die.sides(), never = die.sides() + 1)]
    Needs {
        action: ActionId,
        needs: u32,
        #[serde(with = "one_die")]
        die: Die,
    },
    #[error("the Mugwump's weights total {total}, not 100 (claws {}, fangs {}, lick {})", .0[0], .0[1], .0[2], total = .0.map(u64::from).iter().sum::<u64>())]
    Weights([u32; 3]),
    #[error("hit points of {0} can come to 0: a fighter needs at least 1")]
    HitPoints(Formula),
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

    /// Whether each amount is one handful of dice.
    pub fn has_plain_dice(&self) -> bool {
        let amounts = self.actions().map(|action| action.dice);
        let mut all = amounts.chain([self.warrior.hit_points, self.mugwump.hit_points]);
        all.all(|dice| dice.plain().is_some())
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
        let starts = FighterId::BOTH.map(|who| self.duelist(who).hit_points);
        if let Some(dice) = starts.into_iter().find(|dice| dice.lowest() == 0) {
            return Err(DuelError::HitPoints(dice));
        }
        let die = self.to_hit;
        if let Some(action) =
            self.actions().find(|action| !(1..=die.sides() + 1).contains(&action.needs()))
        {
            return Err(DuelError::Needs { action: action.id, needs: action.needs(), die });
        }
        let weights = [0, 1, 2].map(|index| self.mugwump.actions[index].weight);
        let total = weights.into_iter().fold(0, u32::saturating_add);
        if total == Self::CHOICE.sides() { Ok(()) } else { Err(DuelError::Weights(weights)) }
    }
}
