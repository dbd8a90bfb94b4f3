//! A fight that is over, what it earned, and what all of a run's come to.

use serde::{Deserialize, Serialize};

use super::{Bout, Run, Site};
use crate::{
    content::campaign::{RunRule, campaign},
    rules::fight::{Seat, is_default},
};

/// Points for each fight won, each won unhurt, each foe felled by its friends, the whole run, and
/// each hit point left after that. Each coin in hand is one more, and each round one less.
const POINTS: [u64; 5] = [100, 50, 20, 500, 5];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    pub foe: String,
    pub look: String,
    pub rounds: u32,
    pub lost: i64,
    /// Its file's name among the replays, if it was saved.
    pub replay: Option<String>,
    /// Won without a wound, even one that healed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unhurt: bool,
    /// Foes that their friends felled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub betrayals: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub coins: u16,
}

impl Run {
    /// Of a `bout` that has just ended here.
    pub(super) fn deed(&self, bout: &Bout) -> Deed {
        let (fight, wages, knacks) = (bout.fight(), &campaign().numbers.wages, self.knacks());
        let foe = fight.kit(&fight.start(), Seat::FOES[0]);
        let (unhurt, betrayals) = (bout.replay.is_won_unhurt(), bout.replay.betrayals());
        let wage = match self.site() {
            Some(Site::Boss) => wages.boss,
            Some(Site::Elite) => wages.elite,
            _ => wages.fight,
        };
        let coins = wage
            + wages.unhurt * u32::from(unhurt)
            + wages.betrayal * betrayals
            + u32::from(knacks.get(RunRule::Purse));
        let is_paid = bout.replay.won() == Some(true) && !knacks.has(RunRule::Pauper);
        Deed {
            foe: foe.name.clone(),
            look: foe.look.clone(),
            rounds: bout.state.field.round,
            lost: fight.hit_points.current - bout.state[Seat::WARRIOR].hit_points.current,
            replay: None,
            unhurt,
            betrayals: betrayals as u16,
            coins: if is_paid { coins as u16 } else { 0 },
        }
    }

    pub fn fights_won(&self) -> usize {
        self.deeds.len().saturating_sub((self.won() == Some(false)).into())
    }

    /// The sum over its fights.
    pub fn total(&self, count: impl Fn(&Deed) -> u32) -> u64 {
        self.deeds.iter().map(|deed| u64::from(count(deed))).sum()
    }

    pub fn score(&self) -> u64 {
        let won = u64::from(self.won() == Some(true));
        let counts = [
            self.fights_won() as u64,
            self.total(|deed| deed.unhurt.into()),
            self.total(|deed| deed.betrayals.into()),
            won,
            won * self.pack.hit_points.current as u64,
        ];
        let points: u64 = counts.into_iter().zip(POINTS).map(|(count, each)| count * each).sum();
        (points + u64::from(self.pack.coins)).saturating_sub(self.total(|deed| deed.rounds))
    }
}
