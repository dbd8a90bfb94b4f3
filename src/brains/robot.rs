//! A robot as people name it: `BRAIN:A/D/S`.

use std::{fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Brain, Strategy};
use crate::{
    content::{Preset, Rung},
    rules::{Stats, StatsError, arena::Body},
    scripting::Script,
};

/// What gives a robot its orders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Driver {
    Brain(Brain),
    Script(Arc<Script>),
}

/// A brain and a build, written `BRAIN:A/D/S`. In the Arena, `@warrior` or `@mugwump` after that
/// gives it another body.
///
/// ```
/// use battlesim::Robot;
///
/// assert_eq!("turret:8/1/1".parse::<Robot>()?.to_string(), "turret:8/1/1");
/// assert!("turret:8/2/1".parse::<Robot>().is_err());
/// # Ok::<(), battlesim::RobotError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Robot {
    pub(crate) driver: Driver,
    pub(crate) stats: Stats,
    pub(crate) body: Body,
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
    #[error("there is no fighter called \"{0}\": choose from robot, warrior, mugwump")]
    Body(String),
    #[error(transparent)]
    Build(StatsError),
}

impl FromStr for Robot {
    type Err = RobotError;

    fn from_str(text: &str) -> Result<Self, RobotError> {
        let (name, build) =
            text.split_once(':').ok_or_else(|| RobotError(Cause::Shape(text.to_owned())))?;
        let brain =
            Brain::named(name.trim()).ok_or_else(|| RobotError(Cause::Brain(name.to_owned())))?;
        let (build, body) = split_body(build)?;
        let stats = build.parse().map_err(|error| RobotError(Cause::Build(error)))?;
        Ok(Self { driver: Driver::Brain(brain), stats, body })
    }
}

/// Cuts an `@warrior` or the like from the end of `text`.
pub fn split_body(text: &str) -> Result<(&str, Body), RobotError> {
    let (rest, name) = text.rsplit_once('@').unwrap_or((text, Body::Robot.name()));
    let body = Body::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(name.trim()));
    Ok((rest, body.ok_or_else(|| RobotError(Cause::Body(name.to_owned())))?))
}

impl fmt::Display for Robot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.driver {
            Driver::Brain(brain) => write!(f, "{}:{}", brain.name(), self.stats)?,
            Driver::Script(script) => f.write_str(&script.file)?,
        }
        match self.body {
            Body::Robot => Ok(()),
            body => write!(f, "@{}", body.name().to_lowercase()),
        }
    }
}

impl Robot {
    pub(crate) fn of_brain(brain: Brain, stats: Stats) -> Self {
        Self { driver: Driver::Brain(brain), stats, body: Body::Robot }
    }

    pub(crate) fn of_script(script: Arc<Script>) -> Self {
        Self { stats: script.stats, driver: Driver::Script(script), body: Body::Robot }
    }

    pub(crate) fn script(&self) -> Option<&Arc<Script>> {
        match &self.driver {
            Driver::Brain(_) => None,
            Driver::Script(script) => Some(script),
        }
    }

    pub(crate) fn is_program(&self) -> bool {
        self.script().is_some_and(|script| script.program().is_some())
    }

    /// To rename its script, or to give that a budget.
    pub(crate) fn script_mut(&mut self) -> Option<&mut Script> {
        match &mut self.driver {
            Driver::Brain(_) => None,
            Driver::Script(script) => Some(Arc::make_mut(script)),
        }
    }

    pub(crate) fn searches(&self) -> bool {
        matches!(self.driver, Driver::Brain(brain) if brain.searches())
    }

    pub(crate) fn of_rival(rung: Rung) -> Self {
        Self { body: rung.rival().body, ..Self::of_brain(Brain::Rival(rung), rung.rival().build) }
    }

    pub(crate) fn rung(&self) -> Option<Rung> {
        if let Driver::Brain(Brain::Rival(rung)) = self.driver { Some(rung) } else { None }
    }

    /// A name to fight under.
    pub(crate) fn title(&self) -> String {
        match &self.driver {
            Driver::Brain(Brain::Rival(rung)) => rung.rival().name.clone(),
            Driver::Brain(brain) => {
                let (initial, rest) = brain.name().split_at(1);
                format!("{}{rest}", initial.to_uppercase())
            }
            Driver::Script(script) => script.name.clone(),
        }
    }

    pub(crate) fn strategy(&self) -> Strategy {
        match self.driver.clone() {
            Driver::Brain(brain) => Strategy::Robot(brain),
            Driver::Script(script) => Strategy::Script(script),
        }
    }

    pub(crate) fn of_preset(preset: &Preset) -> Self {
        preset.robot.parse().expect("a test reads every preset")
    }
}
