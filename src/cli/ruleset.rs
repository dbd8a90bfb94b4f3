//! `--rules`, and the robots that each ruleset admits.

use clap::ValueEnum;

use super::failure::Failure;
use crate::{
    brains::{Brain, Robot},
    rules::{Ruleset, arena::Body},
};

#[derive(Clone, Copy, ValueEnum)]
pub enum RulesName {
    /// ROBOWAR: fire or move
    Classic,
    /// Four actions each, initiative, and walls that close in
    Arena,
}

impl RulesName {
    pub fn admit<'a>(
        self,
        robots: impl IntoIterator<Item = &'a Robot>,
    ) -> Result<Ruleset, Failure> {
        match (self, robots.into_iter().find(|robot| robot.body != Body::Robot)) {
            (Self::Arena, _) => Ok(Ruleset::Arena),
            (Self::Classic, None) => Ok(Ruleset::Classic),
            (Self::Classic, Some(robot)) => Err(Failure::bad_input(format_args!(
                "{robot} is not a robot, and the classic rules have only those: add --rules arena."
            ))),
        }
    }
}

pub fn brains_help() -> String {
    let lines = Brain::ALL.map(|brain| {
        let [classic, arena] =
            [Ruleset::Classic, Ruleset::Arena].map(|ruleset| brain.plan(ruleset));
        let in_arena = if classic == arena { String::new() } else { format!(" Arena: {arena}") };
        format!("  {:<11}{classic}{in_arena}", brain.name())
    });
    format!(
        "Brains:\n{}\n\nIn the Arena, add @warrior or @mugwump for another fighter: rusher:5/2/3@warrior\nA ROBOT can also be the path of a .rhai script, which has its own build.",
        lines.join("\n")
    )
}
