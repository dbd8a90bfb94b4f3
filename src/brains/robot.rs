//! A robot as people name it: `BRAIN:A/D/S`.

use std::{fmt, str::FromStr};

use crate::{
    content::Preset,
    rules::{Stats, StatsError},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brain {
    Turret,
    Random,
    Rusher,
    Ranger,
    Tactician,
}

impl Brain {
    pub const ALL: [Self; 5] =
        [Self::Rusher, Self::Ranger, Self::Tactician, Self::Turret, Self::Random];

    pub fn name(self) -> &'static str {
        match self {
            Self::Turret => "turret",
            Self::Random => "random",
            Self::Rusher => "rusher",
            Self::Ranger => "ranger",
            Self::Tactician => "tactician",
        }
    }

    pub fn plan(self) -> &'static str {
        match self {
            Self::Turret => "Never moves, and fires every round.",
            Self::Random => "Picks any legal order at random.",
            Self::Rusher => "Charges to close range, then fires.",
            Self::Ranger => "Keeps the range that favours it.",
            Self::Tactician => "Moves only if the gain beats the cost.",
        }
    }
}

/// A brain and a build, written `BRAIN:A/D/S`.
///
/// ```
/// use battlesim::Robot;
///
/// assert_eq!("turret:8/1/1".parse::<Robot>()?.to_string(), "turret:8/1/1");
/// assert!("turret:8/2/1".parse::<Robot>().is_err());
/// # Ok::<(), battlesim::RobotError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Robot {
    pub(crate) brain: Brain,
    pub(crate) stats: Stats,
}

/// Why a text is not a [`Robot`]. Its message says what would be accepted.
#[derive(Clone, Debug, thiserror::Error)]
#[error(transparent)]
pub struct RobotError(Cause);

#[derive(Clone, Debug, thiserror::Error)]
enum Cause {
    #[error("\"{0}\" is not a robot: write BRAIN:A/D/S, such as turret:8/1/1")]
    Shape(String),
    #[error("there is no brain called \"{0}\": choose from {all}", all = Brain::ALL.map(Brain::name).join(", "))]
    Brain(String),
    #[error(transparent)]
    Build(StatsError),
}

impl FromStr for Robot {
    type Err = RobotError;

    fn from_str(text: &str) -> Result<Self, RobotError> {
        let (name, build) =
            text.split_once(':').ok_or_else(|| RobotError(Cause::Shape(text.to_owned())))?;
        let brain = Brain::ALL
            .into_iter()
            .find(|brain| brain.name().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| RobotError(Cause::Brain(name.to_owned())))?;
        let stats = build.parse().map_err(|error| RobotError(Cause::Build(error)))?;
        Ok(Self { brain, stats })
    }
}

impl fmt::Display for Robot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.brain.name(), self.stats)
    }
}

impl Robot {
    pub(crate) fn of_preset(preset: &Preset) -> Self {
        preset.robot.parse().expect("a test reads every preset")
    }
}
