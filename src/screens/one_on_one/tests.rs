use std::sync::Arc;

use super::View;
use crate::{
    battle::Setup,
    replay::{Record, Replay, tests::record},
    rules::{Event, Seat},
    stage::{Cue, Director},
};

/// Holds a mode's animations, over many battles, to what every choreography must do.
pub fn check_choreography(director: &impl Director<Replay>, setup: &Setup) {
    for replay in (0..20).map(|seed| Arc::new(record(setup, seed))) {
        let mut events: Vec<Event> = replay.events().collect();
        let mut view = View::new(replay, false);
        while !events.is_empty() {
            let (mut animation, count) = director.animate(&view, &events);
            let cues: Vec<(f32, Cue)> = animation.timed().cloned().collect();
            check_poses(&view, &cues);
            check_timing(&events[..count], &cues);
            let revealed = animation.finish().filter(|cue| matches!(cue, Cue::Reveal)).count();
            assert!(revealed == count && animation.is_over(), "{:?}", &events[..count]);
            events.drain(..count).for_each(|event| view.state.follow(&event));
        }
    }
}

fn check_poses(view: &View, cues: &[(f32, Cue)]) {
    for (_, cue) in cues {
        if let Cue::Pose { who, pose, .. } = cue {
            let sheet = view.figure(who.team());
            assert!(sheet.drawing().pose(pose).is_some(), "{sheet:?} {pose}");
        }
    }
}

/// No result is revealed before its blow lands and its number rises.
fn check_timing(events: &[Event], cues: &[(f32, Cue)]) {
    let times = |wanted: &dyn Fn(&Cue) -> bool| -> Vec<f32> {
        cues.iter().filter(|(_, cue)| wanted(cue)).map(|&(time, _)| time).collect()
    };
    if let Event::Attacked { .. } | Event::Fired { .. } | Event::Healed { .. } = events[0] {
        let impact = times(&|cue| matches!(cue, Cue::Float { .. }))[0];
        assert!(impact > 0.0);
        assert_eq!(times(&|cue| matches!(cue, Cue::Reveal | Cue::Caption { .. }))[0], impact);
    }
    for (event, time) in events.iter().zip(times(&|cue| matches!(cue, Cue::Reveal))) {
        if let Event::Wounded { target, .. } = *event {
            let rises =
                times(&|cue| matches!(cue, Cue::Float { who, .. } if *who == Seat::from(target)));
            assert!(time > 0.0 && rises.contains(&time));
        }
    }
}
