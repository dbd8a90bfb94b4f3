//! Looks for the best reply to a player, with none of the champion's method: no search, no table of
//! orders, and no look inside its foe. A policy plays, and does more of what won (by PPO).

use rayon::prelude::*;

use super::{
    descent::Learner,
    players::{Mirror, Player, Thinker},
};
use crate::{
    brains::{
        Brain,
        champion::{
            matrix,
            net::{Net, Signals, Trace, exp, squash},
            round::candidates,
            sight::{SIGNS, Sight},
        },
    },
    rules::{
        FighterId, Order, Roller, Rules, Seed, Snapshot, Stats,
        arena::{ACTIONS, Slot},
    },
};

/// The actions, then every move.
const ORDERS: usize = ACTIONS + 2 * Stats::POINTS as usize + 1;
/// The liking for each order, then the odds of winning, and some to spare.
type Policy = Net<32>;
/// The champion's signs, who goes first, and each side's last order.
const INPUTS: usize = SIGNS + 2 + 2 * ORDERS;

/// Between updates.
const BATTLES: u64 = 200;
const PASSES: usize = 4;
const BATCH: usize = 256;
/// One update may make an order this much likelier or rarer.
const CLIP: f32 = 0.2;
/// How much of each round's surprise is laid at the door of the one before.
const HINDSIGHT: f32 = 0.7;

#[derive(Clone)]
pub struct Attacker {
    learner: Learner<32>,
    game: Mirror,
    dice: Roller,
}

struct Decision {
    signals: Box<[(u16, f32)]>,
    allowed: Vec<usize>,
    /// Among those.
    picked: usize,
    likelihood: f32,
    chance_to_win: f32,
    advantage: f32,
}

impl Attacker {
    pub fn new(game: Mirror, seed: u64) -> Self {
        let mut dice = Roller::new(seed);
        Self { learner: Learner::new(INPUTS, &mut dice), game, dice }
    }

    /// Learns the game cheaply, against itself and the quick brains, before it meets its target.
    pub fn spar(&mut self, battles: u64) {
        let brains = [Brain::Tactician, Brain::Rusher, Brain::Ranger].map(Player::of_brain);
        self.learn(battles, [0.001, 0.03], |policy, number| {
            match brains.get(number as usize % 6) {
                Some(player) => player.thinker(),
                None => Box::new(move |id, rules, battle, dice| {
                    decide(policy, (id, rules, battle), Some(dice)).0
                }),
            }
        });
    }

    pub fn attack(&mut self, target: &Player, battles: u64) {
        self.learn(battles, [0.0004, 0.01], |_, _| target.thinker());
    }

    /// Giving its favourite order every time.
    pub fn score(&self, target: &Player, battles: u64, seed: u64) -> f64 {
        self.game.score(battles, seed, || {
            let own: Thinker = Box::new(|id, rules, battle, _| {
                decide(&self.learner.net, (id, rules, battle), None).0
            });
            [own, target.thinker()]
        })
    }

    /// The learning rate, and the reward for staying curious, both fade as it goes.
    fn learn(
        &mut self,
        battles: u64,
        [rate, curiosity]: [f32; 2],
        foe: impl for<'p> Fn(&'p Policy, u64) -> Thinker<'p> + Sync,
    ) {
        let updates = battles / BATTLES;
        for update in 0..updates {
            let (run, policy) = (self.dice.below(u32::MAX).into(), &self.learner.net);
            let play = |number: u64| {
                let mut decisions = Vec::new();
                let own: Thinker = Box::new(|id, rules, battle, dice| {
                    let (order, decision) = decide(policy, (id, rules, battle), Some(dice));
                    decisions.push(decision);
                    order
                });
                let thinkers = [own, foe(policy, number / 2)];
                let result = self.game.play(Seed::of_battle(run, number), thinkers);
                give_credit(&mut decisions, result as f32);
                decisions
            };
            let mut decisions: Vec<Decision> =
                (0..BATTLES).into_par_iter().flat_map_iter(play).collect();
            let fading = 1.05 - update as f32 / updates as f32;
            self.update(&mut decisions, rate * fading, curiosity * fading);
        }
    }

    fn update(&mut self, decisions: &mut [Decision], rate: f32, curiosity: f32) {
        let squares: f32 = decisions.iter().map(|made| made.advantage * made.advantage).sum();
        let spread = (squares / decisions.len() as f32).sqrt().max(0.02);
        for _ in 0..PASSES {
            self.dice.shuffle(decisions);
            for batch in decisions.chunks(BATCH) {
                for made in batch {
                    self.learner
                        .study(&made.signals, |answer| made.errors(answer, spread, curiosity));
                }
                self.learner.step(rate);
            }
        }
    }
}

impl Decision {
    fn errors(&self, answer: [f32; 32], spread: f32, curiosity: f32) -> [f32; 32] {
        let (mut errors, mix) = ([0.0; 32], mix(&answer, &self.allowed));
        errors[ORDERS] = 4.0 * (squash(answer[ORDERS]) - self.chance_to_win - self.advantage);
        let ratio = mix[self.picked] / self.likelihood;
        let has_gone_far = (ratio - 1.0) * self.advantage.signum() > CLIP;
        let push = if has_gone_far { 0.0 } else { ratio * self.advantage / spread };
        let surprises: Vec<f32> = mix.iter().map(|share| -share.max(1e-9).ln()).collect();
        let entropy = matrix::weigh(&surprises, &mix);
        for (place, &output) in self.allowed.iter().enumerate() {
            errors[output] = push * (mix[place] - f32::from(place == self.picked))
                - curiosity * mix[place] * (surprises[place] - entropy);
        }
        errors
    }
}

fn output(order: Order, who: FighterId) -> usize {
    match order {
        Order::Move(metres) => ACTIONS + (Stats::POINTS + metres * who.forward()) as usize,
        _ => Slot::of(order).map_or(0, Slot::index),
    }
}

fn mix(answer: &[f32; 32], allowed: &[usize]) -> Vec<f32> {
    let likings: Vec<f32> = allowed.iter().map(|&output| exp(answer[output])).collect();
    let total: f32 = likings.iter().sum();
    likings.into_iter().map(|liking| liking / total).collect()
}

/// Without `dice`, it gives its favourite.
fn decide(
    policy: &Policy,
    (id, rules, battle): (FighterId, &Rules, &Snapshot),
    dice: Option<&mut Roller>,
) -> (Order, Decision) {
    let (mut before, mut signals) = (*battle, Signals::default());
    before.field.round -= 1;
    Sight::new(rules.arena().expect("the Arena"), battle, id).describe(&before, &mut signals);
    signals.add(SIGNS + usize::from(battle.field.actor == Some(id)), 2.0);
    for (rows, who) in [(SIGNS + 2, id), (SIGNS + 2 + ORDERS, id.foe())] {
        if let Some(order) = battle.field.last_orders[who] {
            signals.add(rows + output(order, who), 1.0);
        }
    }

    let answer = policy.answer(signals.all(), &mut Trace::default());
    let orders = candidates(rules, battle, id);
    let allowed: Vec<usize> = orders.iter().map(|&order| output(order, id)).collect();
    let mix = mix(&answer, &allowed);
    let favourite = || (0..mix.len()).max_by(|&a, &b| mix[a].total_cmp(&mix[b])).unwrap_or(0);
    let picked = dice.map_or_else(favourite, |dice| matrix::draw(&mix, dice));
    let (likelihood, chance_to_win) = (mix[picked], squash(answer[ORDERS]));
    let signals = signals.all().into();
    (
        orders[picked],
        Decision { signals, allowed, picked, likelihood, chance_to_win, advantage: 0.0 },
    )
}

fn give_credit(decisions: &mut [Decision], result: f32) {
    let (mut next, mut advantage) = (result, 0.0);
    for made in decisions.iter_mut().rev() {
        advantage = next - made.chance_to_win + HINDSIGHT * advantage;
        (made.advantage, next) = (advantage, made.chance_to_win);
    }
}
