use std::sync::Arc;

use super::*;
use crate::{
    content,
    rules::{
        Aim, Draw, Event, Force, Harm, IllegalOrder, LoadedDice, Outcome, Phase, Rules, Snapshot,
    },
};

const LEFT: FighterId = FighterId::LEFT;
const RIGHT: FighterId = FighterId::RIGHT;
const MISSILE: Order = Order::Fire;
const MORTAR: Order = Order::Use(Slot(1));
const RAM: Order = Order::Use(Slot(2));
const BRACE: Order = Order::Use(Slot(3));
const HOLD: Order = Order::Move(0);

/// Two robots with numbers of their own, so that rebalancing leaves these answers alone.
fn arena() -> Arena {
    let kit = r#"{ body = "robot", actions = [
        { id = "missile", name = "M", dice = "1d6", adds.attack = 1, effect.shot = { needs = 5, best = [3, 8], falloff = 2 } },
        { id = "mortar", name = "O", dice = "1d8", adds.attack = 2, recharge = 2, effect.lob.radius = 1 },
        { id = "ram", name = "R", dice = "1d4", adds.speed = 1, recharge = 1, effect.lunge = { needs = 7, run = 2, push = 2, breaks_guard = true } },
        { id = "brace", name = "B", dice = "1d4", adds.defense = 1, recharge = 1, effect = "guard" },
    ] }"#;
    content::embedded(&format!(
        "initiative = 'd10'\nto_hit = 'd20'\nstart = 4\nhit_points = 30\nhit_points_a_defense = 5\nguard_break = 8\n\
         slam = '1d6'\nwalls = {{ from = 4, every = 2, most = 2 }}\nkits = [{kit}, {kit}]"
    ))
}

struct Bout {
    rules: Rules,
    battle: Snapshot,
}

impl Bout {
    /// 5/2/3 with 40 hit points against 4/4/2 with 50.
    fn at(places: [i32; 2]) -> Self {
        Self::in_arena(arena(), places)
    }

    fn in_arena(arena: Arena, places: [i32; 2]) -> Self {
        let mut battle =
            Snapshot::new(arena.fighters(["5/2/3", "4/4/2"].map(|build| build.parse().unwrap())));
        FighterId::BOTH
            .into_iter()
            .for_each(|id| battle.fighters[id].position = Position(places[id]));
        battle.field.phase = Phase::Initiative;
        Self { rules: Rules::Arena(Arc::new(arena)), battle }
    }

    /// The events after the orders are shown. All of `faces` must be rolled.
    fn round(&mut self, first: FighterId, orders: [Order; 2], faces: &[u32]) -> Vec<Event> {
        self.try_round(&[&[[10, 1], [1, 10]][first][..], faces].concat(), orders)
            .unwrap()
            .split_off(3)
    }

    fn try_round(&mut self, faces: &[u32], orders: [Order; 2]) -> Result<Vec<Event>, IllegalOrder> {
        let (mut battle, mut dice, mut events) = (self.battle, LoadedDice(faces), Vec::new());
        let mut table = battle.table(&mut dice, &mut events);
        self.rules.run_phase(&mut table);
        FighterId::BOTH
            .into_iter()
            .try_for_each(|id| self.rules.give_order(&mut table, id, orders[id]))?;
        while !matches!(table.field.phase, Phase::Initiative | Phase::Over(_)) {
            self.rules.run_phase(&mut table);
        }
        assert!(dice.0.is_empty(), "{:?} were not rolled", dice.0);
        self.battle = battle;
        Ok(events)
    }

    /// Places, then hit points.
    fn state(&self) -> ([i32; 2], [i64; 2]) {
        (
            self.battle.places().map(|place| place.0),
            self.battle.fighters.map(|fighter| fighter.hit_points.current),
        )
    }
}

fn aims(events: &[Event]) -> Vec<Aim> {
    events
        .iter()
        .filter_map(|event| if let Event::Aimed { aim, .. } = event { Some(*aim) } else { None })
        .collect()
}

#[test]
fn every_pairing_in_the_game_can_be_played() {
    for bodies in Body::ALL.into_iter().flat_map(|left| Body::ALL.map(|right| [left, right])) {
        assert_eq!(
            (content::arena(bodies).check(), content::arena(bodies).bodies()),
            (Ok(()), bodies)
        );
    }
}

#[test]
fn speed_adds_to_initiative_and_a_tie_is_rolled_again() {
    let events = Bout::at([4, 15]).try_round(&[4, 5, 6, 6], [HOLD; 2]).unwrap();
    assert_eq!(
        events[1..3],
        [
            Event::Initiative { rolls: [4, 5], first: None },
            Event::Initiative { rolls: [6, 6], first: Some(LEFT) }
        ]
    );
}

#[test]
fn a_shot_needs_more_outside_its_best_range() {
    for (distance, needs) in [(1, 9), (3, 5), (8, 5), (10, 9), (15, 19)] {
        let mut bout = Bout::at([0, distance]);
        let events = bout.round(LEFT, [MISSILE; 2], &[needs, 3, needs - 1]);
        assert_eq!(aims(&events), [needs, needs - 1].map(|check| Aim::Rolled { check, needs }));
        assert_eq!(bout.state().1, [40, 42]);
    }
    let (arena, stats) = (arena(), Stats::default());
    assert_eq!(
        [3, 15, 16, 19].map(|distance| arena.chance(arena.action(LEFT, Slot(0)), stats, distance)),
        [0.8, 0.1, 0.0, 0.0]
    );
}

#[test]
fn a_guard_is_up_even_when_it_comes_second_and_turns_a_shot_back() {
    let mut bout = Bout::at([4, 10]);
    assert_eq!(aims(&bout.round(LEFT, [MISSILE, BRACE], &[2])), [Aim::Guarded]);
    assert_eq!(bout.state().1, [34, 50]);
    assert_eq!(bout.try_round(&[9, 1], [HOLD, BRACE]), Err(IllegalOrder::Impossible));
    bout.round(LEFT, [HOLD; 2], &[]);
    bout.round(LEFT, [HOLD, BRACE], &[]);
}

#[test]
fn a_ram_runs_breaks_a_guard_and_slams_into_the_wall() {
    let mut bout = Bout::at([12, 18]);
    let events = bout.round(RIGHT, [RAM, BRACE], &[4, 6]);
    let [from, to] = [18, 19].map(Position);
    assert_eq!(aims(&events), [Aim::BrokeGuard]);
    assert_eq!(events[5], Event::Displaced { fighter: RIGHT, from, to, by: Force::Blow });
    assert!(matches!(events[6], Event::Wounded { harm: Harm::Wall, .. }));
    assert_eq!(bout.state(), ([17, 19], [40, 50 - (4 + 3 + 8) - 6]));

    let mut bout = Bout::at([12, 17]);
    bout.round(LEFT, [RAM, HOLD], &[7, 1]);
    assert_eq!(bout.state(), ([16, 19], [40, 46]));
}

#[test]
fn whoever_goes_first_can_step_out_of_reach() {
    let (mut early, mut late) = (Bout::at([4, 10]), Bout::at([4, 10]));
    assert_eq!(aims(&early.round(RIGHT, [RAM, Order::Move(1)], &[])), [Aim::Short]);
    late.round(LEFT, [RAM, Order::Move(1)], &[20, 4]);
    assert_eq!([early.state(), late.state()], [([9, 11], [40, 50]), ([9, 13], [40, 43])]);
}

#[test]
fn a_move_stops_at_the_foe_and_at_the_wall() {
    let mut bout = Bout::at([16, 18]);
    bout.round(LEFT, [Order::Move(3), Order::Move(2)], &[]);
    assert_eq!(bout.state().0, [17, 19]);
    assert_eq!(bout.try_round(&[9, 1], [Order::Move(4), HOLD]), Err(IllegalOrder::Impossible));
    assert_eq!(bout.try_round(&[9, 1], [Order::Use(Slot(0)), HOLD]), Err(IllegalOrder::Impossible));
}

#[test]
fn a_shell_lands_next_round_on_anyone_near_its_mark_guard_or_no_guard() {
    let after = |orders: [Order; 2], faces: &[u32]| {
        let mut bout = Bout::at([7, 10]);
        bout.round(LEFT, [MORTAR, HOLD], &[]);
        bout.round(LEFT, orders, faces);
        assert_eq!(bout.battle.field.floor.shells, [None; 2]);
        bout.state().1
    };
    assert_eq!(after([HOLD, BRACE], &[3]), [40, 37]);
    assert_eq!(after([HOLD, Order::Move(1)], &[3]), [40, 37]);
    assert_eq!(after([HOLD, Order::Move(2)], &[]), [40, 50]);
    assert_eq!(after([Order::Move(2), HOLD], &[3, 8]), [22, 37]);
}

#[test]
fn the_battle_ends_the_moment_that_one_falls() {
    let mut bout = Bout::at([7, 10]);
    bout.round(LEFT, [HOLD, MORTAR], &[]);
    bout.battle.fighters.iter_mut().for_each(|fighter| fighter.hit_points.current = 1);
    let events = bout.round(LEFT, [MISSILE; 2], &[20, 1]);
    assert_eq!(
        (bout.state().1, events.last()),
        ([1, 0], Some(&Event::Ended { outcome: Outcome::Victory(LEFT) }))
    );
}

#[test]
fn healing_stops_at_the_starting_hit_points() {
    let mut arena = arena();
    arena.kits[LEFT].actions[3].effect = Effect::Heal;
    let mut bout = Bout::in_arena(arena, [4, 15]);
    bout.battle.fighters[LEFT].hit_points.current = 37;
    assert!(matches!(
        bout.round(LEFT, [BRACE, HOLD], &[4])[1],
        Event::Mended { bonus: 2, regained: 3, .. }
    ));
}

#[test]
fn the_walls_carry_both_along_on_time_and_the_round_limit_is_a_draw() {
    for (start, end) in [([0, 1], [2, 3]), ([18, 19], [16, 17])] {
        let mut bout = Bout::at(start);
        let closes = |_: &u32| {
            bout.round(LEFT, [HOLD; 2], &[])
                .iter()
                .any(|event| matches!(event, Event::WallsClosed { .. }))
        };
        assert_eq!((1..=ROUND_LIMIT).filter(closes).collect::<Vec<_>>(), [4, 6]);
        assert_eq!(
            (bout.state(), bout.battle.field.outcome()),
            ((end, [40, 50]), Some(Outcome::Draw(Draw::RoundLimit)))
        );
    }
}

#[test]
fn the_damage_that_is_previewed_counts_the_wall() {
    let arena = arena();
    let damage = |places: [i32; 2]| {
        arena.damage(&Bout::at(places).battle, LEFT, arena.action(LEFT, Slot(2)))
    };
    let [open, cornered, far] = [[12, 17], [12, 18], [4, 18]].map(damage);
    assert_eq!([open.highest(), cornered.highest(), far.highest()], [7, 13, 0]);
    assert!((cornered.mean() - 0.7 * (2.5 + 3.0 + 3.5)).abs() < 1e-12);
}

#[test]
fn the_chance_to_lead_leaves_out_ties() {
    let arena = crate::content::arena([Body::Robot; 2]);
    let chance =
        |builds: [&str; 2]| arena.chance_to_lead(builds.map(|build| build.parse().unwrap()));
    let pairs = [["4/4/2", "8/0/2"], ["0/5/5", "4/4/2"], ["10/0/0", "0/0/10"]];
    assert_eq!(pairs.map(chance), [0.5, 72.0 / 93.0, 0.0]);
}
