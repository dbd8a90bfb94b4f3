//! The stage between a campaign's fights: the Warrior, and whatever he has come upon.

use bevy::prelude::*;

use super::{
    Framing, Puppet, Sound, Step,
    art::Sheet,
    backdrop,
    camera::Shot,
    clock::Clock,
    cue::{Cue, Effect},
    rig::Rig,
    scene::{self, OnStage, depth},
};
use crate::{
    campaign::{Run, Stop},
    rules::{HitPoints, fight::Seat},
    shell::{Adventure, Screen},
};

/// How far from the middle the two stand, clear of the words between them.
const APART: f32 = 420.0;
const DIE_SECONDS: f32 = 0.9;

/// The run as it was when the screen opened, so that a choice changes nothing during the fade.
#[derive(Resource)]
pub struct Visit {
    pub run: Run,
    /// Seconds until a tale's d20 lands.
    pub tumble: f32,
    /// Shown until it has.
    before: Option<HitPoints>,
    has_reacted: bool,
}

impl Visit {
    pub fn hit_points(&self) -> HitPoints {
        self.before.filter(|_| self.tumble > 0.0).unwrap_or(self.run.pack.hit_points)
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Journey), (scene::clear, set_journey).chain())
        .add_systems(Update, react.in_set(Step::Direct).run_if(in_state(Screen::Journey)));
}

fn set_journey(
    mut commands: Commands,
    adventure: Res<Adventure>,
    earlier: Option<Res<Visit>>,
    mut framing: ResMut<Framing>,
    mut sounds: MessageWriter<Sound>,
) {
    let run = adventure.run().expect("only a run leads here").clone();
    let scenery = match run.won() {
        Some(true) => Sheet::Glade,
        _ => Sheet::of_backdrop(&run.content().backdrop),
    };
    framing.cut_to(Shot::Journey);
    backdrop::spawn(&mut commands, scenery, Shot::Journey);
    let prop = match run.stop() {
        Stop::Reward(_) | Stop::Trade(_) => Some("chest"),
        Stop::Forge => Some("forge"),
        Stop::Over { won: true } => Some("throne"),
        _ => run.tale().map(|tale| tale.prop.as_str()),
    };
    if let Some(top) = prop.and_then(|prop| Sheet::Props.drawing().find(prop)) {
        Rig::spawn(&mut commands, Sheet::Props, 1.0, |part| {
            Sheet::Props.drawing().lineage(part).any(|above| above == top)
        })
        .insert((OnStage, Transform::from_xyz(APART + 20.0, 0.0, depth::WALLS)));
    }
    if *run.stop() != Stop::Map {
        // He falls backward.
        let x = if run.won() == Some(false) { 110.0 - APART } else { -APART };
        Puppet::spawn(&mut commands, Seat::WARRIOR, Sheet::Warrior, x);
    }
    if run.won() == Some(false) {
        Puppet::spawn(&mut commands, Seat::FOES[0], Sheet::Mugwump, APART + 40.0);
    }
    let before = earlier
        .filter(|earlier| matches!(earlier.run.stop(), Stop::Tale(_)))
        .map(|earlier| earlier.run.pack.hit_points);
    let rolls = before.is_some() && matches!(run.stop(), Stop::Told { check: Some(_), .. });
    sounds.write_batch(rolls.then_some(Sound::Dice));
    let tumble = if rolls { DIE_SECONDS } else { 0.0 };
    commands.insert_resource(Visit { run, tumble, before, has_reacted: false });
}

fn react(clock: Res<Clock>, mut visit: ResMut<Visit>, mut cues: MessageWriter<Cue>) {
    visit.tumble = (visit.tumble - clock.action).max(0.0);
    if visit.tumble > 0.0 || std::mem::replace(&mut visit.has_reacted, true) {
        return;
    }
    let who = Seat::WARRIOR;
    let pose = |pose: &'static str, over: f32| Cue::Pose { who, pose, over };
    let effect = |effect: Effect| Cue::Effect { on: who, effect };
    cues.write_batch(match (visit.run.won(), visit.run.upshot()) {
        (Some(true), _) => {
            vec![Cue::Cheer(who), effect(Effect::Confetti), Cue::Sound(Sound::Victory)]
        }
        (Some(false), _) => vec![pose("fallen", 0.0), Cue::Cheer(Seat::FOES[0])],
        (_, Some((_, upshot))) if upshot.hurts > 0 => {
            vec![pose("kneel", 0.2), effect(Effect::Stars), Cue::Sound(Sound::Hit)]
        }
        (_, Some((_, upshot))) if upshot.heals > 0 || upshot.toughens > 0 => {
            vec![pose("cheer-low", 0.3), effect(Effect::Mend), Cue::Sound(Sound::Heal)]
        }
        _ => Vec::new(),
    });
}
