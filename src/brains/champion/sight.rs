//! An Arena position as the network sees it. Amounts are measured in blows and places by what can
//! reach them, so that the same signs serve any builds, and other numbers too.

use super::net::Signals;
use crate::{
    content,
    rules::{
        FighterId, Snapshot,
        arena::{ACTIONS, Action, Arena, Body, Effect, ROUND_LIMIT, Slot},
    },
};

/// How many rows the signs take, with the bias.
pub const SIGNS: usize = 940;
const BODIES: usize = Body::ALL.len();
/// The signs for how an action stands toward the foe.
const PROSPECTS: usize = 11;
const LIVES: [f32; 12] = [0.0, 0.5, 1.0, 1.5, 2.0, 2.6, 3.4, 4.5, 6.0, 8.5, 13.0, 24.0];
const ROUNDS_LEFT: [f32; 9] = [0.0, 1.0, 2.0, 4.0, 7.0, 12.0, 20.0, 35.0, 50.0];

/// What holds for a whole battle, as one fighter sees it.
pub struct Sight<'a> {
    arena: &'a Arena,
    pub id: FighterId,
    /// Whether house rules have changed any number.
    pub is_changed: bool,
    /// Its chance to go first in a round.
    pub lead: f32,
    /// The average amount of each fighter's actions.
    amounts: [[f32; ACTIONS]; 2],
    /// The average of those that can do harm.
    blows: [f32; 2],
}

/// Gives each sign the next rows.
struct Sheet<'a> {
    signals: &'a mut Signals,
    row: usize,
}

impl Sheet<'_> {
    #[inline(always)]
    fn mark(&mut self, index: usize, count: usize, strength: f32) {
        self.signals.add(self.row + index, strength);
        self.row += count;
    }

    #[inline(always)]
    fn level(&mut self, strength: f32) {
        self.mark(0, 1, strength);
    }

    #[inline(always)]
    fn one_of(&mut self, index: i32, count: usize) {
        self.mark(index.clamp(0, count as i32 - 1) as usize, count, 1.0);
    }

    /// Shared between the two `marks` that it lies between.
    #[inline(always)]
    fn scale(&mut self, value: f32, marks: &[f32]) {
        let below = marks[1..marks.len() - 1].iter().filter(|&&mark| mark <= value).count();
        let upper = ((value - marks[below]) / (marks[below + 1] - marks[below])).min(1.0);
        self.signals.add(self.row + below, 1.0 - upper);
        self.mark(below + 1, marks.len(), upper);
    }

    /// Each of `count` cases has rows of its own for what `write` marks.
    #[inline(always)]
    fn by_case(&mut self, case: usize, count: usize, rows: usize, write: impl FnOnce(&mut Self)) {
        let start = self.row;
        self.row += case * rows;
        write(self);
        debug_assert_eq!(self.row, start + (case + 1) * rows);
        self.row = start + count * rows;
    }
}

impl<'a> Sight<'a> {
    pub fn new(arena: &'a Arena, battle: &Snapshot, id: FighterId) -> Self {
        let stats = battle.fighters.map(|fighter| fighter.stats);
        let amounts = FighterId::BOTH
            .map(|who| Slot::ALL.map(|slot| arena.action(who, slot).mean(stats[who]) as f32));
        let blows = FighterId::BOTH.map(|who| {
            let harms = |slot: &Slot| arena.action(who, *slot).effect != Effect::Heal;
            let harmful = Slot::ALL.into_iter().filter(harms);
            let total: f32 = harmful.clone().map(|slot| amounts[who][slot.index()]).sum();
            total / harmful.count().max(1) as f32
        });
        Self {
            is_changed: *arena != *content::arena(arena.bodies()),
            lead: arena.chance_to_lead([stats[id], stats[id.foe()]]),
            arena,
            id,
            amounts,
            blows,
        }
    }

    /// Of a battle that is between rounds.
    pub fn describe(&self, battle: &Snapshot, signals: &mut Signals) {
        signals.reset();
        let (mut sheet, field) = (Sheet { signals, row: 1 }, &battle.field);
        let sides = [self.id, self.id.foe()];
        let [own, other] = sides.map(|who| self.arena.kits[who].body as usize);
        let lives = [self.life(battle, sides[0]), self.life(battle, sides[1])];
        let closes =
            |wait: &u32| self.arena.terms.walls.close_after(field.round + wait, &field.floor);

        sheet.level(self.is_changed.into());
        sheet.mark(own * BODIES + other, BODIES * BODIES, 1.0);
        sheet.level(2.0 * self.lead - 1.0);
        sheet.level(((lives[0] - lives[1]) / (lives[0] + lives[1]).sqrt()).clamp(-3.0, 3.0));
        sheet.one_of(battle.distance() - 1, 19);
        sheet.one_of(field.floor.closed.into(), 8);
        sheet.one_of((1..=4).find(closes).unwrap_or(0) as i32, 5);
        sheet.scale((ROUND_LIMIT - field.round) as f32, &ROUNDS_LEFT);
        for (who, life) in sides.into_iter().zip(lives) {
            sheet.scale(life, &LIVES);
            self.describe_footing(battle, who, &mut sheet);
            sheet.by_case(self.arena.kits[who].body as usize, BODIES, 2 + ACTIONS * 30, |sheet| {
                let stats = battle.fighters[who].stats;
                sheet.level(stats.attack() as f32 / 5.0);
                sheet.level(stats.defense() as f32 / 5.0);
                Slot::ALL
                    .into_iter()
                    .for_each(|slot| self.describe_action(battle, who, slot, sheet));
            });
        }
        debug_assert_eq!(sheet.row, SIGNS);
    }

    /// How many of the foe's blows it can take.
    fn life(&self, battle: &Snapshot, who: FighterId) -> f32 {
        battle.fighters[who].hit_points.current as f32 / self.blows[who.foe()].max(1.0)
    }

    #[inline(always)]
    fn describe_footing(&self, battle: &Snapshot, who: FighterId, sheet: &mut Sheet) {
        let (me, floor) = (&battle.fighters[who], &battle.field.floor);
        let [back, ahead] = strides(battle, who);
        sheet.one_of(me.stats.speed(), 11);
        sheet.one_of(battle.room(who), 10);

        let threat = self.longest_run(battle, who.foe());
        let clearance = (battle.distance() + back - (threat + 1) + 2).clamp(0, 5);
        sheet.mark(clearance as usize, 6, f32::from(threat > 0));

        let charge = self.longest_run(battle, who).min(battle.distance() - 1);
        for thrower in [who, who.foe()] {
            let (offset, radius) = floor.shells[thrower].map_or((0, -1), |shell| {
                ((shell.place.0 - me.position.0) * who.forward(), shell.radius.into())
            });
            let is_near = radius >= 0 && offset.abs() <= radius + 4;
            sheet.mark((offset.clamp(-5, 5) + 5) as usize, 11, is_near.into());
            let escapes = [back + offset, ahead - offset, charge - offset];
            let ways = escapes.iter().fold(0, |ways, &gap| 2 * ways + usize::from(gap > radius));
            sheet.mark(ways, 8, f32::from(offset.abs() <= radius));
        }
    }

    #[inline(always)]
    fn describe_action(&self, battle: &Snapshot, who: FighterId, slot: Slot, sheet: &mut Sheet) {
        let (action, amount) = (self.arena.action(who, slot), self.amounts[who][slot.index()]);
        let (me, foe) = (&battle.fighters[who], &battle.fighters[who.foe()]);
        let (wait, left) = (wait(battle, who, slot), foe.hit_points.current as f32);
        let (weight, fells) = match action.effect {
            Effect::Heal => {
                let lost = (me.hit_points.start - me.hit_points.current) as f32;
                (amount.min(lost) / me.hit_points.current as f32, (lost / amount / 3.0).min(1.0))
            }
            _ => {
                let [least, most] = action.span(me.stats).map(|total| total as f32);
                (amount / left, ((most + 1.0 - left) / (most + 1.0 - least)).clamp(0.0, 1.0))
            }
        };
        let chance = self.arena.chance(action, me.stats, battle.distance()) as f32;
        sheet.level(weight.min(2.0).sqrt());
        sheet.level(fells);
        sheet.level(if wait == 0 { chance } else { 0.0 });
        sheet.level(if self.is_changed { 2.0 / (1.0 + f32::from(action.recharge)) } else { 0.0 });
        sheet.mark(wait.clamp(1, 4) as usize - 1, 4, f32::from(wait > 0));
        let prospect = self.prospect(battle, who, action).clamp(0, PROSPECTS as i32 - 1);
        sheet.one_of(prospect + PROSPECTS as i32 * i32::from(wait > 0), 2 * PROSPECTS);
    }

    #[inline(always)]
    fn prospect(&self, battle: &Snapshot, who: FighterId, action: &Action) -> i32 {
        let (distance, foe) = (battle.distance(), who.foe());
        match action.effect {
            Effect::Shot { best: [near, far], .. } => match distance - i32::from(near) {
                inside @ ..3 => inside.max(-3) + 3,
                _ => (distance - i32::from(far)).max(-1) + 7,
            },
            Effect::Lunge { .. } => action.run(battle.fighters[who].stats) + 1 - distance + 6,
            Effect::Lob { radius } if distance <= radius.into() => 4,
            Effect::Lob { radius } => {
                let [back, ahead] = strides(battle, foe).map(|metres| metres > radius.into());
                2 * i32::from(back) + i32::from(ahead)
            }
            Effect::Guard | Effect::Heal => self.longest_run(battle, foe) + 1 - distance + 6,
        }
    }

    /// Of the lunges that will be ready.
    #[inline(always)]
    fn longest_run(&self, battle: &Snapshot, who: FighterId) -> i32 {
        let ready = Slot::ALL.into_iter().filter(|&slot| wait(battle, who, slot) == 0);
        let runs = ready.map(|slot| self.arena.action(who, slot).run(battle.fighters[who].stats));
        runs.max().unwrap_or(0)
    }
}

#[inline(always)]
fn wait(battle: &Snapshot, who: FighterId, slot: Slot) -> u32 {
    battle.field.floor.rounds_to_wait(who, slot, battle.field.round + 1)
}

/// How far it could walk back, and ahead.
#[inline(always)]
fn strides(battle: &Snapshot, who: FighterId) -> [i32; 2] {
    let speed = battle.fighters[who].stats.speed();
    [speed.min(battle.room(who)), speed.min(battle.distance() - 1)]
}
