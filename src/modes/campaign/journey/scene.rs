//! The stage between a campaign's fights: the hero, and whatever it has come upon.

use bevy::prelude::{
    App, Commands, Component, IntoScheduleConfigs, MessageWriter, OnEnter, Query, Res, ResMut,
    Resource, Transform, Update, With, in_state,
};

use crate::{
    campaign::{Choice, Outset, Run, Stop},
    modes::campaign::{
        current_run::{CurrentRun, JOURNEY, LESSONS, RULEBOOK_PAGE, THEMES, in_play},
        unlocks::gains,
    },
    rules::Seat,
    stage::{
        Clock, Cue, Effect, Follow, Framing, OnStage, Puppet, Rig, Scene, Shot, Sound, Step,
        art::Sheet, depth,
    },
    store::Settings,
};

const SHOT: Shot =
    Shot { width: 1280.0, above: 330.0, below: 36.0, distance: 0.76, follow: Follow::Nothing };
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
    before: Option<Run>,
    has_reacted: bool,
}

impl Visit {
    pub fn shown(&self) -> &Run {
        self.before.as_ref().filter(|_| self.tumble > 0.0).unwrap_or(&self.run)
    }
}

/// A lasting choice that waits to be confirmed.
#[derive(Resource)]
pub struct Marked(pub Option<Choice>);

#[derive(Component)]
struct Prop;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(JOURNEY), set_journey).add_systems(
        Update,
        (react.in_set(Step::Direct), stand_apart.in_set(Step::Fit)).run_if(in_state(JOURNEY)),
    );
}

fn set_journey(
    mut commands: Commands,
    current: Res<CurrentRun>,
    earlier: Option<Res<Visit>>,
    mut settings: ResMut<Settings>,
    mut sounds: MessageWriter<Sound>,
) {
    let run = current.run().expect("only a run leads here").clone();
    let scenery = match run.won() {
        Some(true) => Sheet::Glade,
        _ => Sheet::of_backdrop(&run.content().backdrop),
    };
    let music = if run.won().is_some() { Sound::MenuMusic } else { THEMES[run.act] };
    commands.queue(Scene { backdrop: scenery, shot: SHOT, music });
    if run.won().is_some() {
        let shown = if run.outset.hero == Outset::default().hero { run.deeds.len() } else { 0 };
        settings.hints_done.extend(LESSONS.into_iter().take(shown).map(String::from));
        sounds.write_batch((!gains(&current.progress, &run).is_empty()).then_some(Sound::Unlock));
    }
    commands.insert_resource(RULEBOOK_PAGE);
    commands.insert_resource(Marked(None));
    commands.insert_resource(in_play(run.seed));
    let prop = match run.stop() {
        Stop::Reward(_) | Stop::Trade(_) => Some("chest"),
        Stop::Forge | Stop::Upgrade(_) => Some("forge"),
        Stop::Shop(_) | Stop::Sell => Some("shop"),
        Stop::Over { won: true } => Some("throne"),
        _ => run.tale().map(|tale| tale.prop.as_str()),
    };
    if let Some(top) = prop.and_then(|prop| Sheet::Props.drawing().find(prop)) {
        let hangs = |part: usize| Sheet::Props.drawing().lineage(part).any(|above| above == top);
        let at = Transform::from_xyz(0.0, 0.0, depth::WALLS);
        Rig::spawn(&mut commands, Sheet::Props, 1.0, hangs).insert((OnStage, Prop, at));
    }
    if *run.stop() != Stop::Map {
        // It falls backward.
        let x = if run.won() == Some(false) { 110.0 - APART } else { -APART };
        Puppet::spawn(&mut commands, Seat::WARRIOR, Sheet::of_look(&run.outset.hero), x);
    }
    if run.won() == Some(false) {
        let victor = Sheet::of_look(&run.last_boss().foes[0].kit().look);
        Puppet::spawn(&mut commands, Seat::FOES[0], victor, APART + 40.0);
    }
    let tale = earlier.filter(|earlier| matches!(earlier.run.stop(), Stop::Tale(_)));
    let before = tale.map(|earlier| earlier.run.clone());
    let rolls = before.is_some() && matches!(run.stop(), Stop::Told { check: Some(_), .. });
    sounds.write_batch(rolls.then_some(Sound::Dice));
    let tumble = if rolls { DIE_SECONDS } else { 0.0 };
    commands.insert_resource(Visit { run, tumble, before, has_reacted: false });
}

/// Tall cards shrink the stage, but not the words in its middle.
fn stand_apart(
    framing: Res<Framing>,
    mut figures: Query<&mut Puppet>,
    mut props: Query<&mut Transform, With<Prop>>,
) {
    let further = (APART * framing.uncovered().width() / SHOT.width - APART).max(0.0);
    figures.iter_mut().for_each(|mut figure| figure.give_way = further);
    props.iter_mut().for_each(|mut prop| prop.translation.x = APART + 20.0 + further);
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
