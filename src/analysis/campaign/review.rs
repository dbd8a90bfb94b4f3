//! A fight looked back on: what each round cost, and what the expert makes of the same hand.

use crate::{
    brains::expert,
    replay::{FightReplay, Record},
    rules::{
        Match, Seat,
        fight::{Cup, Event, Fight, Order, Phase, State, Table},
    },
};

/// One way that a round goes, from the moment that the hand has been dealt.
pub struct Line {
    pub start: State,
    dice: Cup,
    pub events: Vec<Event>,
    pub end: State,
}

impl Line {
    fn play(
        fight: &Fight,
        start: State,
        dice: &mut Cup,
        mut choose: impl FnMut(&State) -> Order,
    ) -> Self {
        let mut line = Self { start, dice: *dice, events: Vec::new(), end: start };
        while !matches!(line.end.field.phase, Phase::Commit | Phase::Over { .. }) {
            if line.end.field.phase == Phase::Orders {
                line.end.field.phase = Phase::Play(choose(&line.end));
            }
            let listener = |event: Event| line.events.push(event);
            Table { fight, state: &mut line.end, luck: dice, listener }.run_phase();
        }
        line
    }

    /// The expert's, from the same start. It rolls the fight's own dice, and does not see them coming.
    pub fn by_the_expert(&self, fight: &Fight) -> Self {
        Self::play(fight, self.start, &mut { self.dice }, |state| expert::order(fight, state))
    }

    /// The hit points that wounds took from the Warrior, and from the foes.
    pub fn toll(&self) -> [i64; 2] {
        let (mut state, mut toll) = (self.start, [0; 2]);
        for event in &self.events {
            if let Event::Wounded { who, hit_points, .. } = *event {
                toll[usize::from(who.is_foe())] += state[who].hit_points.current - hit_points;
            }
            event.apply(&mut state);
        }
        toll
    }
}

/// Each round in which the Warrior had a turn. A replay that the rules disagree with has none.
pub fn rounds_of(replay: &FightReplay) -> Vec<Line> {
    let (fight, Match { mut state, mut dice, .. }) = (replay.rules(), replay.start());
    let mut lines: Vec<Line> = Vec::new();
    if replay.verify().is_err() {
        return lines;
    }
    loop {
        Table { fight, state: &mut state, luck: &mut dice, listener: drop }.run_on();
        if state.field.won().is_some() {
            return lines;
        }
        let mut orders =
            (0..).map_while(|nth| replay.order(state.field.round, Seat::WARRIOR, nth).ok());
        let line = Line::play(fight, state, &mut dice, |_| orders.next().unwrap_or(Order::End));
        state = line.end;
        lines.push(line);
    }
}

/// The index of the one in which the Warrior lost most, and the last of any that are equal.
pub fn costliest(rounds: &[Line]) -> usize {
    (0..rounds.len()).max_by_key(|&index| rounds[index].toll()[0]).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::tests::fights;

    #[test]
    fn the_rounds_are_the_replays_own_and_the_expert_loses_less_in_the_costliest() {
        let mut lost = [0; 2];
        for replay in fights(1..6) {
            let rounds = rounds_of(&replay);
            for line in &rounds {
                let recorded: Vec<Event> = replay.events_of(line.start.field.round).collect();
                assert!(recorded.ends_with(&line.events));
            }
            let worst = &rounds[costliest(&rounds)];
            assert!(rounds.iter().all(|line| line.toll()[0] <= worst.toll()[0]));
            lost[0] += worst.toll()[0];
            lost[1] += worst.by_the_expert(replay.rules()).toll()[0];
        }
        assert!(lost[0] > 2 * lost[1], "{lost:?}");
    }
}
