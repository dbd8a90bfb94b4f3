//! One battle between two entrants, to be shown.

use serde::{Deserialize, Serialize};

use super::referee::Referee;
use crate::{
    battle::Setup,
    brains::Robot,
    replay::Replay,
    rules::{LineRules, Seed},
};

#[derive(Serialize, Deserialize)]
pub struct Bout {
    pub rules: LineRules,
    /// From the left.
    pub robots: [Robot; 2],
    pub names: [String; 2],
    pub seed: Seed,
}

impl Bout {
    /// With what each script saw and printed if it `has_notes`. `None` if `go_on` says no.
    pub fn record(self, has_notes: bool, go_on: &dyn Fn() -> bool) -> Option<Replay> {
        let (setup, mut events) = (Setup::between(self.rules, self.robots.each_ref()), Vec::new());
        let minds = setup.minds(self.seed);
        let minds = minds.map(|mind| if has_notes { Some(mind?.keeping_a_diary()) } else { mind });
        let referee = Referee::new(go_on, None);
        let (_, fighters) = referee.play(&setup, minds, self.seed, &mut events)?;
        let mut replay = Replay::new(&setup, self.names, self.seed).with_events(&events);
        replay.notes = fighters.map(|fighter| fighter.mind.diary().cloned());
        Some(replay)
    }
}
