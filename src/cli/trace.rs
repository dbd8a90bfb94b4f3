//! `battlesim simulate robowar --trace`: a JSON line for each round.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::Value;

use crate::{
    analysis::{self, Batch},
    battle::Setup,
    rules::{Event, robowar},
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

pub fn print(setup: &Setup, batch: Batch, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    for (battle, seed) in batch.seeds() {
        let mut events = Vec::new();
        analysis::play(setup, seed, &mut events);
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
                    _ => {}
                }
            }
            line.positions = robots.map(|robot| robot.position.0);
            line.energy = robots.map(|robot| robowar::energy(robot.hit_points.current));
            serde_json::to_writer(&mut out, &line)?;
            writeln!(out)?;
        }
    }
    out.flush()
}
