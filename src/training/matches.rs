//! The matches that the champion learns from: any builds, any bodies, and now and then other numbers.

use std::sync::Arc;

use crate::{
    brains::play_turn,
    content,
    rules::{
        Discard, FighterId, Order, Phase, Roller, Rules, Snapshot, Stats,
        arena::{Action, Arena, Body, Effect, ROUND_LIMIT},
    },
};

/// A battle between rounds, which may be well under way.
pub fn deal(dice: &mut Roller) -> (Rules, Snapshot) {
    let bodies = match dice.fraction() < 0.3 {
        true => [Body::Robot; 2],
        false => [(); 2].map(|()| Body::ALL[dice.below(3) as usize]),
    };
    let mut builds = [build(dice), build(dice)];
    if dice.fraction() < 0.35 {
        builds[1] = builds[0];
    }
    let arena = if dice.fraction() < 0.12 { shaken(bodies, dice) } else { content::arena(bodies) };

    let mut battle = Snapshot::new(arena.fighters(builds));
    let rules = Rules::Arena(arena);
    battle.field.phase = Phase::Initiative;
    if dice.fraction() < 0.3 {
        let most = if dice.fraction() < 0.25 { ROUND_LIMIT } else { 8 };
        for _ in 0..dice.below(most) {
            let mut strolls = builds.map(|stats| {
                Some(Order::Move(dice.below(2 * stats.speed() as u32 + 1) as i32 - stats.speed()))
            });
            play_turn(&rules, &mut strolls, &mut battle.table(dice, &mut Discard));
        }
        for id in FighterId::BOTH {
            let hit_points = &mut battle.fighters[id].hit_points;
            hit_points.lose(dice.below(hit_points.start as u32 * 3 / 4).into());
        }
    }
    (rules, battle)
}

fn build(dice: &mut Roller) -> Stats {
    let full = dice.pick(Stats::full_builds().collect::<Vec<_>>().into_iter()).expect("66 builds");
    match dice.fraction() < 0.06 {
        true => Stats::new(full.points().map(|points| dice.below(points as u32 + 1) as i32))
            .expect("fewer points are legal"),
        false => full,
    }
}

/// With about one number in five changed, as house rules might change them.
pub fn shaken(bodies: [Body; 2], dice: &mut Roller) -> Arc<Arena> {
    let mut arena = content::arena_numbers().between(bodies);
    let mut vary = |number: &mut u8, least: u8, most: u8| {
        if dice.below(5) == 0 {
            *number = least + dice.below(u32::from(most - least) + 1) as u8;
        }
    };
    let terms = &mut arena.terms;
    let mut hit_points = terms.hit_points as u8;
    vary(&mut hit_points, 15, 120);
    terms.hit_points = hit_points.into();
    vary(&mut terms.hit_points_a_defense, 0, 12);
    vary(&mut terms.guard_break, 0, 20);
    vary(&mut terms.start, 0, 9);
    vary(&mut terms.walls.from, 1, 12);
    vary(&mut terms.walls.every, 1, 4);
    vary(&mut terms.walls.most, 0, 8);
    let is_mirror = arena.kits[0].body == arena.kits[1].body;
    for kit in &mut arena.kits {
        for (slot, action) in kit.actions.iter_mut().enumerate() {
            shake_action(action, slot == 0, &mut vary);
        }
    }
    if is_mirror {
        arena.kits[1] = arena.kits[0].clone();
    }
    arena.into()
}

fn shake_action(action: &mut Action, is_first: bool, vary: &mut impl FnMut(&mut u8, u8, u8)) {
    let mut count = action.dice.count as u8;
    vary(&mut count, 1, 4);
    action.dice.count = count.into();
    if !is_first {
        vary(&mut action.recharge, matches!(action.effect, Effect::Lob { .. }).into(), 4);
    }
    match &mut action.effect {
        Effect::Shot { needs, best: [near, far], falloff } => {
            vary(needs, 1, 12);
            vary(near, 1, 6);
            vary(far, 6, 16);
            vary(falloff, 0, 6);
        }
        Effect::Lunge { needs, run, push, .. } => {
            vary(needs, 1, 13);
            vary(run, 0, 6);
            vary(push, 0, 4);
        }
        Effect::Lob { radius } => vary(radius, 0, 3),
        Effect::Guard | Effect::Heal => {}
    }
}
