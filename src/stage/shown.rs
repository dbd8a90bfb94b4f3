//! The battle as far as the player has seen it. Panels read this, never the fighters' components.

use bevy::prelude::*;

use super::{
    Step,
    art::Sheet,
    captions::{Captions, Drain},
    clock::Clock,
    cue::Cue,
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

pub struct LogEntry {
    pub event: Event,
    pub text: String,
    pub standings: Option<String>,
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
    /// Whether the coach guesses who will win. It takes every fighter for a tactician, which says
    /// nothing of a script that is being watched.
    pub is_estimated: bool,
    pub narrator: Narrator,
    pub player: Option<FighterId>,
    pub people: [bool; 2],
    /// Who gives each robot its orders.
    pub pilots: [String; 2],
    pub fighters: [Fighter; 2],
    pub field: Field,
    pub situation: Situation,
    pub drains: [Drain; 2],
    pub captions: Captions,
    pub log: Vec<LogEntry>,
    /// The Mugwump's banter, and the seconds that it has left.
    pub speech: Option<(&'static str, f32)>,
    pub verdict: Option<Verdict>,
    voice: Voice,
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
            is_estimated: replay.rules.arena().is_some()
                && (replay.player().is_some() || !replay.has_a_script()),
            narrator: replay.narrator(),
            pilots: replay
                .fighters
                .each_ref()
                .map(|fighter| fighter.brain.as_deref().unwrap_or(person).to_owned()),
            fighters: replay.starting_fighters(),
            situation: Situation::default(),
            drains: Default::default(),
            field: Field::default(),
            player: replay.player(),
            people: FighterId::BOTH.map(|id| replay.is_person(id)),
            captions: Captions::default(),
            log: Vec::new(),
            speech: None,
            verdict: None,
            voice: Voice::new(replay.seed),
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
        if self.field.has_forfeited(winner.foe()) {
            return format!("{loser} forfeits in round {rounds}.");
        }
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
            self.drains[who].hold();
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
        shown.captions.follow(cue);
        match cue {
            Cue::Hush => shown.speech = shown.speech.filter(|(_, seconds)| seconds.is_infinite()),
            Cue::Reveal(event) => shown.reveal(event),
            _ => {}
        }
    }
}

fn age(clock: Res<Clock>, mut shown: ResMut<Shown>) {
    let shown = &mut *shown;
    shown.captions.age(clock.action);
    for who in FighterId::BOTH {
        shown.drains[who].age(clock.action, shown.fighters[who].hit_points.share());
    }
    shown.speech = shown
        .speech
        .map(|(line, left)| (line, left - clock.ambient))
        .filter(|(_, left)| *left > 0.0);
    if let Some(verdict) = &mut shown.verdict {
        verdict.age += clock.ambient;
    }
}
