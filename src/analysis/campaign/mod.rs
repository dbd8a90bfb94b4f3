//! Whole runs of the campaign, played by one of three players.

mod gear_worth;
mod map_choices;
mod report;
pub mod review;

pub use map_choices::{Player, Skill};
use rayon::prelude::*;
pub use report::Report;

use crate::{
    brains::{expert, greedy},
    campaign::{Choice, Run},
    replay::FightReplay,
    rules::{FighterId, Roller, Seed},
};

impl Player<'_> {
    /// For a run that is not over. It is told nothing of the run's dice.
    pub fn choose(self, run: &Run, dice: &mut Roller) -> Choice {
        match (self.skill, run.bout()) {
            (Skill::Random, _) => {
                let open = run
                    .choices()
                    .into_iter()
                    .filter(|&choice| map_choices::is_open(self, run, choice));
                dice.pick(open).unwrap_or(Choice::Pass)
            }
            (Skill::Greedy, Some(bout)) => Choice::Order(greedy::order(bout.fight(), &bout.state)),
            (Skill::Expert, Some(bout)) => Choice::Order(expert::order(bout.fight(), &bout.state)),
            (_, None) => map_choices::choose(self, run),
        }
    }
}

/// Plays `run` to its end. `keep` is given each fight as it ends.
pub fn play(player: Player, mut run: Run, mut keep: impl FnMut(FightReplay)) -> Report {
    let (mut report, mut dice) = (Report::default(), run.seed.brain(FighterId::LEFT));
    while run.won().is_none() {
        let choice = player.choose(&run, &mut dice);
        if let Some(replay) = run.choose(choice).expect("built-in players make legal choices") {
            report.add_fight(&run, &replay);
            keep(replay);
        }
    }
    report
}

/// Plays `one` run for each seed from `first` on, on every core.
pub fn simulate<E: Send>(
    runs: u64,
    first: Seed,
    one: impl Fn(Seed) -> Result<Report, E> + Sync,
) -> Result<Report, E> {
    (0..runs)
        .into_par_iter()
        .map(|played| one(first.later(played)))
        .try_reduce(Report::default, |sum, report| Ok(sum.plus(report)))
}
