//! `battlesim simulate robowar --trace`: a JSON line for each round.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::Value;

use crate::{
    analysis::{self, Batch, Tally},
    battle::Setup,
    rules::{Event, Order, robowar},
};

#[derive(Default, Serialize)]
struct Line {
    battle: u64,
    round: u32,
    orders: [Value; 2],
    rolls: [Option<u32>; 2],
    positions: [i32; 2],
    energy: [f64; 2],
}

pub fn print(setup: &Setup, batch: Batch, out: impl Write) -> io::Result<Tally> {
    let (mut out, mut tally) = (BufWriter::new(out), Tally::default());
    for (battle, seed) in batch.seeds() {
        let mut events = Vec::new();
        tally = tally.plus(Tally::of(&analysis::play(setup, seed, &mut events), battle - 1));
        let mut robots = setup.fighters;
        for round in events.chunk_by(|_, next| !matches!(next, Event::RoundBegan { .. })) {
            let mut line = Line { battle, ..Line::default() };
            for event in round {
                event.apply(&mut robots);
                match *event {
                    Event::RoundBegan { round } => line.round = round,
                    Event::Moved { actor, ordered, .. } => line.orders[actor] = ordered.into(),
                    Event::Fired { actor, roll, .. } => {
                        (line.orders[actor], line.rolls[actor]) = ("fire".into(), Some(roll))
                    }
                    Event::Forfeited { orders } => {
                        line.orders = orders.map(|order| match order {
                            Order::Move(metres) => metres.into(),
                            Order::Forfeit => "forfeit".into(),
                            _ => "fire".into(),
                        })
                    }
                    _ => {}
                }
            }
            line.positions = robots.map(|robot| robot.position.0);
            line.energy = robots.map(|robot| robowar::energy(robot.hit_points.current));
            serde_json::to_writer(&mut out, &line)?;
            writeln!(out)?;
        }
    }
    out.flush().map(|()| tally)
}
