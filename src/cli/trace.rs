//! `battlesim simulate robowar --trace`: a JSON line for each round.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::Value;

use crate::{
    analysis::{self, Batch, Tally},
    battle::Setup,
    rules::{Aim, Event, FighterId, Order, Rules, Snapshot},
};

#[derive(Default, Serialize)]
struct Line {
    battle: u64,
    round: u32,
    orders: [Value; 2],
    rolls: [Option<u32>; 2],
    positions: [i32; 2],
    energy: [f64; 2],
    #[serde(flatten)]
    arena: Option<ArenaLine>,
}

#[derive(Serialize)]
struct ArenaLine {
    first: Option<FighterId>,
    walls: [i32; 2],
    /// Where each side's shell in the air will land.
    shells: [Option<i32>; 2],
}

pub fn print(setup: &Setup, batch: Batch, out: impl Write) -> io::Result<Tally> {
    let (mut out, mut tally) = (BufWriter::new(out), Tally::default());
    for (battle, seed) in batch.seeds() {
        let (mut events, mut state) = (Vec::new(), Snapshot::new(setup.fighters));
        tally = tally.plus(Tally::of(&analysis::play(setup, seed, &mut events), battle - 1));
        for round in events.chunk_by(|_, next| !matches!(next, Event::RoundBegan { .. })) {
            let line = Line { battle, ..Line::of(round, &setup.rules, &mut state) };
            serde_json::to_writer(&mut out, &line)?;
            writeln!(out)?;
        }
    }
    out.flush().map(|()| tally)
}

impl Line {
    /// Brings `state` to the end of that `round`.
    fn of(round: &[Event], rules: &Rules, state: &mut Snapshot) -> Self {
        let mut line = Self::default();
        for event in round {
            state.follow(event);
            if let Event::Fired { actor, roll, .. }
            | Event::Aimed { actor, aim: Aim::Rolled { check: roll, .. }, .. } = *event
            {
                line.rolls[actor] = Some(roll);
            }
        }
        let order = |id: FighterId| match round.iter().find_map(|event| event.order(id)) {
            None => Value::Null,
            Some(Order::Move(metres)) => metres.into(),
            Some(Order::Forfeit) => "forfeit".into(),
            Some(Order::Use(slot)) => rules.skill(id, slot).name().into(),
            Some(_) => "fire".into(),
        };
        let floor = &state.field.floor;
        Self {
            round: state.field.round,
            orders: FighterId::BOTH.map(order),
            positions: state.places().map(|place| place.0),
            energy: state.fighters.map(|fighter| rules.energy(fighter.hit_points.current)),
            arena: rules.arena().map(|_| ArenaLine {
                first: state.field.actor,
                walls: FighterId::BOTH.map(|id| floor.wall(id).0),
                shells: floor.shells.map(|shell| Some(shell?.place.0)),
            }),
            ..line
        }
    }
}
