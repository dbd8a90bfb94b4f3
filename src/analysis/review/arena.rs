//! The review of an Arena battle, by the champion's estimates.

use serde::{Deserialize, Serialize};

use super::{
    refusal::NoReview,
    story::{Choice, Grade, Step, Story},
};
use crate::{
    analysis::advice::Advice,
    brains::champion::{self, KINDS, Round, judge::as_a_walk, kind, round::place_among},
    content::{Narrator, counted},
    replay::{Record, Replay},
    rules::{FighterId, Order, Snapshot},
};

#[derive(Debug, Serialize, Deserialize)]
pub struct ArenaReview {
    /// The one that a person played, or else the left.
    pub side: FighterId,
    pub story: Story,
    pub tell: Tell,
}

/// The kind of order that the player overused most.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tell {
    pub name: String,
    pub times: u32,
    /// The rounds in which it could have been given.
    pub chances: u32,
    /// How many times the coach would have given it in those, on average.
    pub expected: f64,
    pub rounds: u32,
}

/// The battle as both sides saw it, the orders that they gave, and the champion's study of it.
struct Turn {
    battle: Snapshot,
    orders: [Order; 2],
    round: Round,
    /// Of the player's order in that study, or of the one that comes to the same. A forfeit has none.
    place: Option<usize>,
}

impl ArenaReview {
    pub fn of(replay: &Replay) -> Result<Self, NoReview> {
        replay.verify()?;
        let arena = replay.rules.arena().ok_or(NoReview::OtherGame)?;
        let (side, narrator) = (replay.player().unwrap_or(FighterId::LEFT), replay.narrator());
        let study = |(battle, orders): (Snapshot, [Order; 2])| {
            let round = champion::study(&replay.rules, &battle, side)?;
            let order = as_a_walk(arena, &battle, side, orders[side]).unwrap_or(orders[side]);
            Some(Turn { place: place_among(&round.orders[0], order), battle, orders, round })
        };
        let turns: Vec<Turn> = replay.choices().filter_map(study).collect();

        let result = replay.score(side);
        let estimate = |turn: &Turn| whole_points(turn.round.value()).clamp(0.01, 0.99);
        let chances: Vec<f64> = turns.iter().map(estimate).chain([result]).collect();
        let step = |(turn, &[chance, after]): (&Turn, &[f64; 2])| {
            let choice = turn.judge(&narrator, side, chance);
            let [own, foes] = [side, side.foe()].map(|who| turn.name(&narrator, who));
            let (round, before) = (turn.battle.field.round, chance + choice.cost);
            Step {
                round,
                summary: format!("{own} met {foes}"),
                choice: Some(choice),
                before,
                after,
            }
        };
        let steps = turns.iter().zip(chances.array_windows()).map(step).collect();
        let is_forfeit = turns.last().is_some_and(|turn| turn.orders.contains(&Order::Forfeit));
        let story = Story { start: chances[0], steps, result, is_forfeit, is_estimate: true };
        Ok(Self { side, story, tell: Tell::of(&turns, &narrator, side) })
    }
}

fn whole_points(chance: f32) -> f64 {
    (100.0 * f64::from(chance)).round() / 100.0
}

impl Turn {
    fn name(&self, narrator: &Narrator, who: FighterId) -> String {
        match self.orders[who] {
            Order::Forfeit => "a forfeit".to_owned(),
            order => narrator.order(who, order),
        }
    }

    /// Against the foe's best mix, since its real order was a secret.
    fn judge(&self, narrator: &Narrator, side: FighterId, chance: f64) -> Choice {
        let cost_of = |place: usize| whole_points(self.round.costs(0)[place]).min(chance - 0.01);
        let (order, loss) = (self.orders[side], self.place.map_or(chance, cost_of));
        let advice = Advice::of(&self.round, narrator, &self.battle, side);
        let given = self.place.map(|place| self.round.orders[0][place]);
        let own = advice.tips.iter().find(|tip| Some(tip.order) == given);
        let grade = match loss {
            _ if own.is_some() => Grade::Best,
            ..0.025 => Grade::Close,
            ..0.075 => Grade::Slip,
            _ => Grade::Mistake,
        };
        let best = &advice.tips[0];
        let reason = match (own, grade) {
            (Some(tip), _) => tip.reason.clone(),
            (None, Grade::Close) if !(0.05..0.95).contains(&chance) => {
                "It made little difference by now.".to_owned()
            }
            (None, Grade::Close) => format!("The coach leans to {}. {}", best.name, best.reason),
            (None, _) => format!("{} was better. {}", best.name, best.reason),
        };
        let cost = if own.is_some() { 0.0 } else { 0.0 - loss };
        Choice { order, name: self.name(narrator, side), cost, grade, reason }
    }
}

impl Tell {
    fn of(turns: &[Turn], narrator: &Narrator, side: FighterId) -> Self {
        let mut tells: [Self; KINDS] = Default::default();
        for (round, place) in turns.iter().filter_map(|turn| Some((&turn.round, turn.place?))) {
            let mut offered = [false; KINDS];
            for (&order, &share) in round.orders[0].iter().zip(&round.mixes[0]) {
                let (kind, name) = (kind(order, side), narrator.order(side, order));
                tells[kind].expected += f64::from(share);
                tells[kind].name = match order {
                    Order::Move(_) => name.split(' ').next().unwrap_or_default().to_owned(),
                    _ => name,
                };
                offered[kind] = true;
            }
            tells
                .iter_mut()
                .zip(offered)
                .for_each(|(tell, is_offered)| tell.chances += u32::from(is_offered));
            tells[kind(round.orders[0][place], side)].times += 1;
        }
        let rounds = turns.len() as u32;
        let tells =
            tells.into_iter().map(|tell| Self { rounds, ..tell }).filter(|tell| tell.times > 0);
        tells.max_by(|a, b| a.excess().total_cmp(&b.excess())).unwrap_or_default()
    }

    /// The share of all the rounds in which it was given where the coach would not have.
    pub fn excess(&self) -> f64 {
        (f64::from(self.times) - self.expected) / f64::from(self.rounds.max(1))
    }

    pub fn verdict(&self) -> &'static str {
        // A good mix has runs of one order too.
        let spread =
            (self.expected * (1.0 - self.expected / f64::from(self.chances.max(1)))).sqrt();
        let may_be_chance = self.times < 3 || f64::from(self.times) < self.expected + 2.0 * spread;
        match self.excess() {
            _ if self.rounds < 3 => "Too short to tell",
            _ if may_be_chance => "Hard to read",
            0.35.. => "Easy to read",
            0.2.. => "A habit shows",
            _ => "Hard to read",
        }
    }

    pub fn evidence(&self) -> String {
        let Self { name, times, chances, expected, .. } = self;
        let coachs = match expected {
            ..0.5 => "hardly ever".to_owned(),
            _ => format!("in about {expected:.0}"),
        };
        match times {
            0 => "No order was given.".to_owned(),
            _ => format!(
                "{name} came in {times} of {} that allowed it. The coach would have chosen it {coachs}.",
                counted(*chances, "round")
            ),
        }
    }
}
