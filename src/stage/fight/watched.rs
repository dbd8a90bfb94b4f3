//! A campaign fight as far as the player has seen it. Panels read this, never the components.

use std::sync::Arc;

use bevy::prelude::*;

use super::Ground;
use crate::{
    content::campaign::narrate,
    replay::{Disagreement, FightReplay},
    rules::fight::{Event, Fate, Fight, HAND, Kit, Perk, Seat, State},
    shell::Screen,
    stage::{
        Step,
        art::Sheet,
        captions::{Captions, Drain},
        clock::Clock,
        cue::Cue,
    },
};

pub const TUMBLE_SECONDS: f32 = 0.4;

#[derive(Resource)]
pub struct Watched {
    /// A live fight's is as it was when the screen opened.
    pub replay: Arc<FightReplay>,
    pub live: bool,
    /// Where a replay departs from the rules, if it does.
    pub disagreement: Option<Disagreement>,
    pub ground: Ground,
    pub state: State,
    pub captions: Captions,
    pub drains: [Drain; Seat::ALL.len()],
    /// Seconds until each die of the hand lands, and each seat's initiative die.
    pub hand_tumbles: [f32; HAND],
    pub beat_tumbles: [f32; Seat::ALL.len()],
    pub orders_given: u32,
    pub log: Vec<(Event, String)>,
    /// Seconds since it ended.
    pub since_end: f32,
}

impl Watched {
    pub fn new(replay: Arc<FightReplay>, live: bool) -> Self {
        Self {
            live,
            disagreement: None,
            ground: Ground::of(replay.fight()),
            state: replay.fight().start(),
            captions: Captions::default(),
            drains: Default::default(),
            hand_tumbles: Default::default(),
            beat_tumbles: Default::default(),
            orders_given: 0,
            log: Vec::new(),
            since_end: 0.0,
            replay,
        }
    }

    pub fn fight(&self) -> &Fight {
        self.replay.fight()
    }

    pub fn kit(&self, who: Seat) -> &Kit {
        self.fight().kit(&self.state, who)
    }

    pub fn sheet(&self, who: Seat) -> Sheet {
        Sheet::of_look(&self.kit(who).look)
    }

    /// Its bar's share, less what `fate` would take on average, and where its lost chunk reaches.
    pub fn bar(&self, who: Seat, fate: Option<Fate>) -> [f32; 2] {
        let left = self.state[who].hit_points;
        let at_risk = fate.map_or(0.0, |fate| fate.mean_loss.max(0.0) as f32 / left.start as f32);
        [left.share() - at_risk, self.drains[who.index()].reach.max(left.share())]
    }

    /// A boss, standing or not.
    pub fn leader(&self) -> Option<Seat> {
        Seat::FOES.into_iter().find(|&who| self.kit(who).perks[Perk::Leader] > 0)
    }

    /// To the end of the fight's first `events`.
    pub(in crate::stage) fn jump_to(&mut self, events: &[Event]) {
        let start = Self::new(Arc::clone(&self.replay), self.live);
        *self = Self { disagreement: self.disagreement.take(), ..start };
        events.iter().for_each(|event| self.tell(event));
        (self.hand_tumbles, self.beat_tumbles) = Default::default();
    }

    fn tell(&mut self, event: &Event) {
        self.state.follow(event);
        match *event {
            Event::Wounded { who, .. } => self.drains[who.index()].hold(),
            Event::Dealt { slot, .. } => self.hand_tumbles[usize::from(slot)] = TUMBLE_SECONDS,
            Event::Initiative { who, .. } => self.beat_tumbles[who.index()] = TUMBLE_SECONDS,
            Event::Ordered { .. } => self.orders_given += 1,
            _ => {}
        }
        if let Some(line) = narrate(self.fight(), &self.state, event) {
            debug!("{line}");
            self.log.push((event.clone(), line));
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow_cues, age).chain().in_set(Step::Perform).run_if(in_state(Screen::Fight)),
    );
}

fn follow_cues(mut cues: MessageReader<Cue>, mut watched: ResMut<Watched>) {
    for cue in cues.read() {
        watched.captions.follow(cue);
        if let Cue::Tell(event) = cue {
            watched.tell(event);
        }
    }
}

fn age(clock: Res<Clock>, mut watched: ResMut<Watched>) {
    let watched = &mut *watched;
    watched.captions.age(clock.action);
    for who in Seat::ALL {
        watched.drains[who.index()].age(clock.action, watched.state[who].hit_points.share());
    }
    for tumble in watched.hand_tumbles.iter_mut().chain(&mut watched.beat_tumbles) {
        *tumble = (*tumble - clock.action).max(0.0);
    }
    if watched.state.field.won().is_some() {
        watched.since_end += clock.ambient;
    }
}
