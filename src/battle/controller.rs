//! Who gives a fighter its orders.

use bevy_ecs::prelude::*;

use crate::brains::Mind;

#[derive(Component, Clone, Debug, PartialEq, Eq)]
pub enum Controller<B: Send + Sync + 'static = Mind> {
    Person,
    /// It takes no orders: the duel's Mugwump, and the campaign's foes.
    Rules,
    /// One of the game's brains, or a script.
    Brain(B),
}

/// The turn systems leave this fighter's brain alone, and wait for its order as for a person's.
#[derive(Component, Default)]
pub struct ThinksElsewhere;

impl<B: Send + Sync> Controller<B> {
    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person)
    }

    #[inline(always)]
    pub fn brain(&self) -> Option<&B> {
        if let Self::Brain(brain) = self { Some(brain) } else { None }
    }

    pub fn map<T: Send + Sync>(&self, convert: impl FnOnce(&B) -> T) -> Controller<T> {
        match self {
            Self::Person => Controller::Person,
            Self::Rules => Controller::Rules,
            Self::Brain(brain) => Controller::Brain(convert(brain)),
        }
    }
}
