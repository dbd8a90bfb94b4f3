//! What both families of rules have in common. The journal, playback and verification know no more.

use std::fmt::Debug;

use super::{HitPoints, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalOrder {
    #[error("no order is wanted from that fighter now")]
    OutOfTurn,
    #[error("that fighter cannot give that order")]
    Impossible,
}

/// The rules and numbers of one battle.
pub trait Game: Sized + Send + Sync + 'static {
    /// A whole battle by value.
    type State: Copy + Send + Sync;
    type Order: Copy + Debug + Send + Sync;
    type Event: Clone + Send + Sync;
    type Dice;

    /// Whether the battle cannot go on until that fighter has given an order.
    fn is_awaited(&self, state: &Self::State, who: Seat) -> bool;

    fn give(
        &self,
        play: &mut Match<Self>,
        who: Seat,
        order: Self::Order,
    ) -> Result<(), IllegalOrder>;

    /// Runs the phase that is due.
    fn step(&self, play: &mut Match<Self>);

    /// Brings a watcher's copy of the battle up to date. No rule is run.
    fn follow(state: &mut Self::State, event: &Self::Event);

    fn is_between_rounds(&self, state: &Self::State) -> bool;

    fn is_over(state: &Self::State) -> bool;

    /// Counted from 1; 0 before the first.
    fn round(state: &Self::State) -> u32;

    fn hit_points(state: &Self::State, who: Seat) -> HitPoints;
}

/// A battle that is played by value, outside the ECS.
pub struct Match<G: Game> {
    pub state: G::State,
    pub dice: G::Dice,
    pub events: Vec<G::Event>,
}
