//! Works out every position of a battle.
//!
//! The Warrior never heals, so positions are solved in layers, from its last hit point up. Within
//! a layer the Mugwump's hit points go both ways, which makes a Markov chain. That is solved for
//! the choices as they stand, the choices are improved, and so on until none changes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Moment, Policy, Situation, chain};
use crate::rules::{
    Distribution, HitPoints,
    duel::{ActionId, Duel, Effect},
};

/// Both roll the same die until one is higher.
const GOES_FIRST: f64 = 0.5;
/// An advantage smaller than this share of the value may be rounding.
const NOISE: f64 = 1e-13;

/// What is being counted.
#[derive(Clone, Copy, Debug)]
struct Goal {
    win: f64,
    round: f64,
}

const CHANCE: Goal = Goal { win: 1.0, round: 0.0 };
const LENGTH: Goal = Goal { win: 0.0, round: 1.0 };

/// Something that the Warrior may do with a turn.
#[derive(Debug, Serialize, Deserialize)]
struct Attack {
    damage: Distribution,
    /// Its chance to kill, by the Mugwump's hit points.
    kills: Vec<f64>,
}

impl Attack {
    fn new(damage: Distribution) -> Self {
        Self { kills: damage.tails(), damage }
    }

    fn kills(&self, left: usize) -> f64 {
        self.kills.get(left).copied().unwrap_or(0.0)
    }

    /// The hit points that the Mugwump may survive with, and the chance of each.
    fn leaves(&self, left: usize) -> impl Iterator<Item = (usize, f64)> {
        self.damage.iter().take(left).map(move |(damage, chance)| (left - damage, chance))
    }

    /// `then` values the positions that follow, by the Mugwump's hit points.
    fn value(&self, left: usize, goal: Goal, then: impl Fn(usize) -> f64) -> f64 {
        self.leaves(left)
            .fold(goal.win * self.kills(left), |sum, (left, chance)| sum + chance * then(left))
    }
}

/// A turn of each side, as chances.
#[derive(Debug, Serialize, Deserialize)]
struct Turns {
    /// The Warrior's own actions.
    actions: Vec<Attack>,
    /// What its policy takes the best of.
    choices: Vec<Attack>,
    /// The Mugwump's turns in which it does damage, by that damage.
    harm: Vec<f64>,
    /// All its other turns, by the healing rolled. A miss heals 0.
    rest: Distribution,
    /// The chance of such a turn that heals so much or more.
    rest_tails: Vec<f64>,
}

#[derive(Clone, Debug)]
pub struct Solver {
    turns: Arc<Turns>,
    starts: [Distribution; 2],
}

/// A position's value at each moment of a round.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Values {
    initiative: f64,
    /// By who is to act.
    first: [f64; 2],
    second: [f64; 2],
}

/// Every position of one battle.
#[derive(Debug, Serialize, Deserialize)]
pub struct Odds {
    turns: Arc<Turns>,
    /// By the Warrior's hit points, then the Mugwump's. At 0 they are not used.
    layers: Vec<Vec<Values>>,
}

impl Solver {
    pub fn new(duel: &Duel, policy: Policy) -> Self {
        let damage = |id: &ActionId| duel.amounts(duel.action(*id));
        let mut choices: Vec<Distribution> = policy.attacks().iter().map(damage).collect();
        if policy == Policy::Random {
            let share = 1.0 / choices.len() as f64;
            choices = vec![
                choices.iter().fold(Distribution::default(), |mix, choice| mix.or(share, choice)),
            ];
        }
        let [mut attacks, mut heals] = <[Distribution; 2]>::default();
        for action in &duel.mugwump.actions {
            let branch = if action.effect == Effect::Heal { &mut heals } else { &mut attacks };
            *branch = std::mem::take(branch).or(action.share(), &duel.amounts(action));
        }
        let mut harm = attacks.chances().to_vec();
        let misses = harm.first_mut().map_or(0.0, std::mem::take);
        let rest = heals.or(misses, &Distribution::nothing());
        let turns = Turns {
            actions: ActionId::OF[Duel::WARRIOR].iter().map(damage).map(Attack::new).collect(),
            choices: choices.into_iter().map(Attack::new).collect(),
            harm,
            rest_tails: rest.tails(),
            rest,
        };
        let starts =
            [&duel.warrior, &duel.mugwump].map(|duelist| Distribution::of(duelist.hit_points));
        Self { turns: Arc::new(turns), starts }
    }

    /// For a battle whose fighters began with these hit points.
    pub fn solve(&self, hit_points: [HitPoints; 2]) -> Odds {
        let layers =
            self.turns.solve(hit_points.map(|hit_points| hit_points.start as usize), CHANCE);
        Odds { turns: Arc::clone(&self.turns), layers }
    }

    /// The chance to win the whole game, in parts to be summed: one for each start of the Mugwump's.
    pub fn shares(&self) -> impl Iterator<Item = f64> {
        let [warrior, mugwump] = &self.starts;
        mugwump.iter().filter(|&(_, chance)| chance > 0.0).map(|(start, chance)| {
            let layers = self.turns.solve([warrior.highest(), start], CHANCE);
            chance
                * warrior
                    .iter()
                    .map(|(own, chance)| chance * layers[own][start].initiative)
                    .sum::<f64>()
        })
    }

    /// The mean rounds from the highest starting rolls, if each choice drags the duel out.
    pub fn longest(&self) -> f64 {
        let [warrior, mugwump] = self.starts.each_ref().map(Distribution::highest);
        self.turns.solve([warrior, mugwump], LENGTH)[warrior][mugwump].initiative
    }
}

impl Turns {
    fn solve(&self, [warrior, mugwump]: [usize; 2], goal: Goal) -> Vec<Vec<Values>> {
        let mut layers = vec![vec![Values::default(); mugwump + 1]];
        // Going first, and going second. One layer's choices are a good guess at the next's.
        let mut plan = vec![[0; 2]; mugwump + 1];
        for _ in 1..=warrior {
            // What the Mugwump's harmful turns are worth, going first and going second.
            let mut hurt = vec![[0.0; 2]; mugwump + 1];
            for (chance, layer) in self.harm.iter().skip(1).zip(layers.iter().rev()) {
                for ([first, second], then) in hurt.iter_mut().zip(layer) {
                    *first += chance * then.second[Duel::WARRIOR];
                    *second += chance * then.initiative;
                }
            }
            layers.push(loop {
                let rounds = self.follow(&plan, &hurt, goal);
                if let Some(layer) = self.improve(&mut plan, &rounds, &hurt, goal) {
                    break layer;
                }
            });
        }
        layers
    }

    /// The hit points that a harmless turn may leave the Mugwump with, and the chance of each.
    fn rests(&self, left: usize, start: usize) -> impl Iterator<Item = (usize, f64)> {
        let wounds = start - left;
        let partial =
            self.rest.iter().take(wounds).map(move |(healing, chance)| (left + healing, chance));
        partial.chain(self.rest_tails.get(wounds).map(|&chance| (start, chance)))
    }

    /// A layer's values before initiative, if the Warrior keeps to `plan`.
    fn follow(&self, plan: &[[usize; 2]], hurt: &[[f64; 2]], goal: Goal) -> Vec<f64> {
        let start = plan.len() - 1;
        let harms: f64 = self.harm.iter().sum();
        let down = self.choices.iter().map(|choice| choice.damage.highest()).max().unwrap_or(0);
        chain::solve(plan.len(), down, self.rest.highest().min(start), |left, row| {
            if left == 0 {
                return row.exit = 1.0;
            }
            let attack = &self.choices[plan[left][0]];
            let mut wins = GOES_FIRST * attack.kills(left);
            for (left, chance) in attack.leaves(left) {
                let chance = GOES_FIRST * chance;
                row.exit += chance * harms;
                row.payout += chance * hurt[left][1];
                self.rests(left, start).for_each(|(left, then)| row.steps[left] += chance * then);
            }

            let goes_second = 1.0 - GOES_FIRST;
            row.exit += goes_second * harms;
            row.payout += goes_second * hurt[left][0];
            for (left, chance) in self.rests(left, start) {
                let (attack, chance) = (&self.choices[plan[left][1]], goes_second * chance);
                wins += chance * attack.kills(left);
                attack.leaves(left).for_each(|(left, then)| row.steps[left] += chance * then);
            }
            row.exit += wins;
            row.payout += goal.win * wins + goal.round;
        })
    }

    /// Changes each choice that another beats. If there is none, the layer is solved.
    fn improve(
        &self,
        plan: &mut [[usize; 2]],
        rounds: &[f64],
        hurt: &[[f64; 2]],
        goal: Goal,
    ) -> Option<Vec<Values>> {
        let (start, mut settled) = (plan.len() - 1, true);
        let mut layer = vec![Values::default(); plan.len()];
        let mut choose = |chosen: &mut usize, value: &dyn Fn(&Attack) -> f64| {
            let (kept, mut best) = (*chosen, value(&self.choices[*chosen]));
            for (other, attack) in
                self.choices.iter().enumerate().filter(|(other, _)| *other != kept)
            {
                let value = value(attack);
                if value > best * (1.0 + NOISE) + f64::MIN_POSITIVE {
                    (*chosen, best, settled) = (other, value, false);
                }
            }
            best
        };
        for left in 1..=start {
            let rested: f64 =
                self.rests(left, start).map(|(left, chance)| chance * rounds[left]).sum();
            layer[left].initiative = rounds[left];
            layer[left].second[Duel::MUGWUMP] = hurt[left][1] + rested;
            let [first, second] = &mut plan[left];
            layer[left].second[Duel::WARRIOR] =
                choose(second, &|attack| attack.value(left, goal, |left| rounds[left]));
            layer[left].first[Duel::WARRIOR] = choose(first, &|attack| {
                attack.value(left, goal, |left| layer[left].second[Duel::MUGWUMP])
            });
        }
        for left in 1..=start {
            let rested: f64 = self
                .rests(left, start)
                .map(|(left, chance)| chance * layer[left].second[Duel::WARRIOR])
                .sum();
            layer[left].first[Duel::MUGWUMP] = hurt[left][0] + rested;
        }
        settled.then_some(layer)
    }
}

impl Odds {
    /// The Warrior's chance to win. It is 0 or 1 once the duel is decided.
    pub fn chance(&self, situation: Situation) -> f64 {
        match situation.hit_points.map(|hit_points| hit_points.current as usize) {
            [0, _] => 0.0,
            [_, 0] => 1.0,
            [warrior, mugwump] => {
                let values = self.layers[warrior][mugwump];
                let value = match situation.moment {
                    Moment::Initiative => values.initiative,
                    Moment::First(actor) => values.first[actor],
                    Moment::Second(actor) => values.second[actor],
                };
                value.min(1.0)
            }
        }
    }

    /// On the Warrior's turn, its chance to win once it has chosen `action`, before the dice.
    pub fn chance_with(&self, situation: Situation, action: ActionId) -> f64 {
        let [warrior, mugwump] = situation.hit_points.map(|hit_points| hit_points.current as usize);
        let value = self.turns.actions[action as usize].value(mugwump, CHANCE, |left| {
            let then = self.layers[warrior][left];
            if situation.moment == Moment::First(Duel::WARRIOR) {
                then.second[Duel::MUGWUMP]
            } else {
                then.initiative
            }
        });
        value.min(1.0)
    }

    /// The best action on the Warrior's turn. Between equals, the first.
    pub fn best(&self, situation: Situation) -> ActionId {
        let actions = ActionId::OF[Duel::WARRIOR];
        actions[1..].iter().fold(actions[0], |best, &other| {
            if self.advantage(situation, other, best) > 0.0 { other } else { best }
        })
    }

    /// How much more chance `action` gives than `other`. Mere rounding counts as none.
    pub fn advantage(&self, situation: Situation, action: ActionId, other: ActionId) -> f64 {
        let [ours, theirs] = [action, other].map(|action| self.chance_with(situation, action));
        if (ours - theirs).abs() > NOISE * ours.max(theirs) { ours - theirs } else { 0.0 }
    }

    /// The damage of one try of the Warrior's.
    pub fn damage(&self, action: ActionId) -> &Distribution {
        &self.turns.actions[action as usize].damage
    }
}
