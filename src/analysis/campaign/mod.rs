//! Whole runs of the campaign, played by one of three players.

mod map_choices;

use std::collections::BTreeMap;

pub use map_choices::{Player, Skill};
use rayon::prelude::*;

use crate::{
    brains::{expert, greedy},
    campaign::{Choice, Run},
    content::campaign::Difficulty,
    replay::FightReplay,
    rules::{
        FighterId, Roller, Seed,
        fight::{Effect, Order, Seat},
    },
};

impl Player {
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub runs: u64,
    pub wins: u64,
    pub fights: u64,
    pub rounds: u64,
    /// By the act in which they came.
    pub defeats: [u64; 3],
    /// How often each order was given. All movement is one.
    pub actions: BTreeMap<String, u64>,
}

impl Report {
    fn plus(mut self, other: Self) -> Self {
        self.runs += other.runs;
        self.wins += other.wins;
        self.fights += other.fights;
        self.rounds += other.rounds;
        self.defeats.iter_mut().zip(other.defeats).for_each(|(sum, more)| *sum += more);
        for (name, times) in other.actions {
            *self.actions.entry(name).or_default() += times;
        }
        self
    }
}

/// One whole run. `keep` is given each fight as it ends.
pub fn play(
    player: Player,
    seed: Seed,
    difficulty: Difficulty,
    mut keep: impl FnMut(FightReplay),
) -> Report {
    let (mut run, mut dice) = (Run::new(seed, difficulty), seed.brain(FighterId::LEFT));
    let mut report = Report { runs: 1, ..Report::default() };
    while run.won().is_none() {
        let choice = player.choose(&run, &mut dice);
        if let (Choice::Order(order), Some(bout)) = (choice, run.bout()) {
            let name = match order {
                Order::Play(play) => {
                    match bout.fight().action(&bout.state, Seat::WARRIOR, play.action) {
                        action if action.effect == Effect::Step => "move",
                        action => &action.icon,
                    }
                }
                Order::Reroll(_) => "reroll",
                Order::End => "keep",
            };
            *report.actions.entry(name.to_owned()).or_default() += 1;
        }
        run.choose(choice).expect("built-in players make legal choices").map(&mut keep);
    }
    report.fights = run.deeds.len() as u64;
    report.rounds = run.deeds.iter().map(|deed| u64::from(deed.rounds)).sum();
    *if run.won() == Some(true) { &mut report.wins } else { &mut report.defeats[run.act] } = 1;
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
