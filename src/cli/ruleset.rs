//! `--rules`, and the robots that each ruleset admits.

use clap::ValueEnum;

use super::failure::Failure;
use crate::{
    brains::{Brain, Robot},
    rules::{LineRules, Ruleset, arena::Body},
    store::house_rules::HouseRules,
};

#[derive(Clone, Copy, ValueEnum)]
pub enum RulesName {
    /// ROBOWAR: fire or move
    Classic,
    /// Four actions each, initiative, and walls that close in
    Arena,
}

impl RulesName {
    pub fn admit(
        self,
        robots: &[Robot],
        variant: Option<&HouseRules>,
    ) -> Result<LineRules, Failure> {
        let numbers = variant.and_then(|variant| variant.arena.clone());
        let refusal = match (self, robots.iter().find(|robot| robot.body != Body::Robot)) {
            _ if variant.is_some() && numbers.is_none() => {
                "--variant has none of the Arena's keys, such as arena.hit_points.".to_owned()
            }
            (Self::Arena, _) => return Ok(LineRules { ruleset: Ruleset::Arena, numbers }),
            _ if numbers.is_some() => {
                "--variant changes the Arena, and the classic rules are fixed: add --rules arena."
                    .to_owned()
            }
            (Self::Classic, None) => return Ok(Ruleset::Classic.into()),
            (Self::Classic, Some(robot)) => format!(
                "{robot} is not a robot, and the classic rules have only those: add --rules arena."
            ),
        };
        Err(Failure::bad_input(refusal))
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
        "Brains:\n{}\n\nIn the Arena, add @warrior or @mugwump for another fighter: rusher:5/2/3@warrior\nA ROBOT can also be the path of a .rhai script, which has its own build.\n\"run:COMMAND\" starts a program in any language, which is not sandboxed: \"run:python3 robot.py\"",
        lines.join("\n")
    )
}
