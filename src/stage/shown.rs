//! The battle as far as the player has seen it. Panels read this, never the fighters' components.

use bevy::prelude::*;

use super::{
    Step,
    art::Sheet,
    clock::Clock,
    cue::{Cue, Throw, Tone},
};
use crate::{
    content::{self, Narrator, Voice},
    odds::Situation,
    rules::{Event, Field, Fighter, FighterId, Order, Outcome, Snapshot, arena::Slot, duel::Duel},
    shell::{
        Mode, OnShow, Screen,
        palette::{self, Livery},
    },
    store::records::Category,
};

const SPEECH_SECONDS: f32 = 3.5;
const DRAIN_DELAY: f32 = 0.35;

pub struct LogEntry {
    pub event: Event,
    pub text: String,
    pub standings: Option<String>,
}

/// A number or a word that rises from a fighter.
pub struct Float {
    pub text: String,
    pub tone: Tone,
    pub who: FighterId,
    /// From 0, new, to 1, gone.
    pub age: f32,
}

pub struct Verdict {
    pub outcome: Outcome,
    /// The exultant message, or how a robot battle ended. Mockery is the Mugwump's own speech.
    pub message: Option<String>,
    /// Seconds since it was given.
    pub age: f32,
}

#[derive(Resource)]
pub struct Shown {
    pub mode: Mode,
    pub house_rules: bool,
    pub narrator: Narrator,
    pub player: Option<FighterId>,
    pub people: [bool; 2],
    /// Who gives each robot its orders.
    pub pilots: [String; 2],
    pub fighters: [Fighter; 2],
    pub field: Field,
    pub situation: Situation,
    /// Where each bar's lost chunk reaches, as a share of the bar.
    pub drains: [f32; 2],

    pub heading: String,
    pub throws: Vec<Throw>,
    pub floats: Vec<Float>,
    pub log: Vec<LogEntry>,
    /// The Mugwump's banter, and the seconds that it has left.
    pub speech: Option<(&'static str, f32)>,
    pub verdict: Option<Verdict>,
    voice: Voice,
    since_change: [f32; 2],
}

impl Shown {
    pub fn new(OnShow { replay, live }: &OnShow) -> Self {
        let person = match (live, replay.player()) {
            (false, _) => "piloted",
            (true, Some(_)) => "YOU",
            (true, None) => "player",
        };
        Self {
            mode: Mode::of(replay),
            house_rules: Category::of(replay) == Category::HouseRules
                || replay
                    .rules
                    .arena()
                    .is_some_and(|arena| *arena != content::arena(arena.bodies())),
            narrator: replay.narrator(),
            pilots: replay
                .fighters
                .each_ref()
                .map(|fighter| fighter.brain.as_deref().unwrap_or(person).to_owned()),
            fighters: replay.starting_fighters(),
            situation: Situation::default(),
            drains: [0.0; 2],
            field: Field::default(),
            player: replay.player(),
            people: FighterId::BOTH.map(|id| replay.is_person(id)),
            heading: String::new(),
            throws: Vec::new(),
            floats: Vec::new(),
            log: Vec::new(),
            speech: None,
            verdict: None,
            voice: Voice::new(replay.seed),
            since_change: [0.0; 2],
        }
    }

    pub fn is_duel(&self) -> bool {
        self.mode == Mode::Duel
    }

    pub fn livery(&self, who: FighterId) -> Livery {
        palette::liveries(self.narrator.rules.bodies())[who]
    }

    pub fn sheet(&self, who: FighterId) -> Sheet {
        Sheet::of(self.narrator.rules.bodies()[who], who)
    }

    pub fn is_robowar(&self) -> bool {
        matches!(self.mode, Mode::Pilot | Mode::Watch)
    }

    pub fn battle(&self) -> Snapshot {
        Snapshot { fighters: self.fighters, field: self.field }
    }

    pub fn allows(&self, who: FighterId, order: Order) -> bool {
        self.narrator.rules.legal_orders(&self.battle(), who).any(|legal| legal == order)
    }

    /// An action that is being used has yet to begin its rest.
    pub fn rounds_to_wait(&self, who: FighterId, slot: Slot) -> u32 {
        let in_use = self.field.orders[who] == Some(slot.order());
        if in_use { 0 } else { self.field.floor.rounds_to_wait(who, slot, self.field.round) }
    }

    pub fn distance(&self) -> i32 {
        self.battle().distance()
    }

    fn obituary(&self, winner: FighterId) -> String {
        let (loser, rounds) = (&self.narrator.names[winner.foe()], self.field.round);
        if self.mode == Mode::Arena {
            let toll = content::toll(
                &self.narrator,
                winner.foe(),
                self.log.iter().map(|entry| &entry.event),
            );
            return format!("{loser} fell in round {rounds}. Damage taken: {toll}.");
        }
        let energy = self.narrator.amount(self.fighters[winner].hit_points.current);
        format!("{loser} is scrap after {rounds} rounds. The winner has {energy} energy left.")
    }

    fn reveal(&mut self, event: &Event) {
        let mut battle = self.battle();
        battle.follow(event);
        Snapshot { fighters: self.fighters, field: self.field } = battle;
        self.situation = self.situation.after(event);
        if let Some((who, _)) = event.hit_points() {
            self.since_change[who] = 0.0;
        }
        let text = self.narrator.describe(event, &self.fighters);
        debug!("{text}");
        let line = if self.is_duel() { self.voice.react(event) } else { None };
        match *event {
            Event::Ended { outcome } => {
                let mockery = line.filter(|_| outcome == Outcome::Victory(Duel::MUGWUMP));
                let message = match (line, outcome) {
                    (Some(line), _) => line.to_owned(),
                    (None, Outcome::Victory(winner)) => self.obituary(winner),
                    (None, Outcome::Draw(_)) => text.clone(),
                };
                self.speech = mockery.map(|line| (line, f32::INFINITY));
                self.verdict = Some(Verdict {
                    outcome,
                    message: mockery.is_none().then_some(message),
                    age: 0.0,
                });
            }
            _ => self.speech = line.map(|line| (line, SPEECH_SECONDS)).or(self.speech),
        }
        let standings = self.narrator.standings(event, &self.fighters);
        self.log.push(LogEntry { event: event.clone(), text, standings });
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (age, follow_cues).chain().in_set(Step::Perform).run_if(in_state(Screen::Battle)),
    );
}

fn follow_cues(mut cues: MessageReader<Cue>, mut shown: ResMut<Shown>) {
    for cue in cues.read() {
        match cue.clone() {
            Cue::Tray(heading) => (shown.heading, shown.throws) = (heading, Vec::new()),
            Cue::Hush => shown.speech = shown.speech.filter(|(_, seconds)| seconds.is_infinite()),
            Cue::Heading(heading) => shown.heading = heading,
            Cue::Throw(throw) => shown.throws.push(throw),
            Cue::Caption { throw, text, tone } => {
                if let Some(throw) = shown.throws.get_mut(throw) {
                    (throw.caption, throw.tone) = (text, tone);
                }
            }
            Cue::Reveal(event) => {
                shown.throws.iter_mut().for_each(|throw| throw.tumble = 0.0);
                shown.reveal(&event);
            }
            Cue::Float { who, text, tone } => {
                shown.floats.retain(|float| float.who != who);
                shown.floats.push(Float { text, tone, who, age: 0.0 });
            }
            _ => {}
        }
    }
}

fn age(clock: Res<Clock>, mut shown: ResMut<Shown>) {
    let shown = &mut *shown;
    for throw in &mut shown.throws {
        throw.tumble = (throw.tumble - clock.action).max(0.0);
    }
    shown.floats.retain_mut(|float| {
        float.age += clock.action / 0.95;
        float.age < 1.0
    });
    for who in FighterId::BOTH {
        shown.since_change[who] += clock.action;
        let drained = if shown.since_change[who] > DRAIN_DELAY { 0.7 * clock.action } else { 0.0 };
        shown.drains[who] =
            (shown.drains[who] - drained).max(shown.fighters[who].hit_points.share());
    }
    shown.speech = shown
        .speech
        .map(|(line, left)| (line, left - clock.ambient))
        .filter(|(_, left)| *left > 0.0);
    if let Some(verdict) = &mut shown.verdict {
        verdict.age += clock.ambient;
    }
}
