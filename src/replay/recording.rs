//! A replay file of either family of rules.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    FightReplay, Replay, Unreadable,
    json::{identify, parse},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Recording {
    Battle(Arc<Replay>),
    Fight(Arc<FightReplay>),
}

impl From<Arc<Replay>> for Recording {
    fn from(replay: Arc<Replay>) -> Self {
        Self::Battle(replay)
    }
}

impl From<Arc<FightReplay>> for Recording {
    fn from(replay: Arc<FightReplay>) -> Self {
        Self::Fight(replay)
    }
}

impl Recording {
    /// As in its JSON.
    pub fn game(&self) -> &'static str {
        if let Self::Battle(replay) = self { replay.game() } else { FightReplay::GAME }
    }

    pub fn check(&self) -> Result<(), Unreadable> {
        match self {
            Self::Battle(replay) => replay.check(),
            Self::Fight(replay) => replay.check(),
        }
    }

    pub fn to_json(&self) -> String {
        match self {
            Self::Battle(replay) => replay.to_json(),
            Self::Fight(replay) => replay.to_json(),
        }
    }

    pub fn from_json(text: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Game {
            game: String,
        }
        #[derive(Deserialize)]
        struct File {
            rules: Game,
        }
        match serde_json::from_str(text) {
            Ok(File { rules }) if rules.game == FightReplay::GAME => {
                identify(text, FightReplay::RULES_VERSION)?;
                let replay: FightReplay = parse(text)?;
                replay.check_header().map_err(|cause| Unreadable::Damaged(cause.into()))?;
                Ok(Self::Fight(replay.into()))
            }
            _ => Replay::from_json(text).map(|replay| Self::Battle(replay.into())),
        }
    }
}
