//! Why a battle has no review.

use serde::{Deserialize, Serialize};

use crate::{odds::Unplayable, replay::Disagreement};

#[derive(Debug, thiserror::Error, Serialize, Deserialize)]
pub enum NoReview {
    #[error("only a duel and an Arena battle have a review")]
    OtherGame,
    #[error(transparent)]
    Untrue(#[from] Disagreement),
    #[error(transparent)]
    Unsolvable(#[from] Unplayable),
}
