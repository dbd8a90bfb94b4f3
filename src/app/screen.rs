//! Which screen is up, what lies over it, and the fade from one to the next.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

const FADE_SECONDS: f32 = 0.2;

/// Each mode names its own.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Screen(pub &'static str);

impl Screen {
    pub const TITLE: Self = Self("title");
}

/// A dialog, by the name that screen readers give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlay(pub &'static str);

/// A screen, and a dialog to open over it.
pub type Destination = (Screen, Option<Overlay>);

/// Runs whenever any screen is left, before the next is entered.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct OnLeave;

/// Has a resource last only as long as the screen that inserts it.
pub fn remove_on_leaving<R: Resource>(app: &mut App) {
    app.add_systems(OnLeave, |world: &mut World| drop(world.remove_resource::<R>()));
}

/// The open dialogs, the topmost last. While there is one, the stage stands still.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Overlays(Vec<Overlay>);

#[derive(Resource, Default)]
pub struct Transition {
    destination: Option<Destination>,
    /// From 0, clear, to 1, black.
    darkness: f32,
}

impl Transition {
    /// Fades to `screen`. Going to the screen that is up starts it afresh.
    pub fn go(&mut self, screen: Screen) {
        self.go_to((screen, None));
    }

    pub fn go_to(&mut self, destination: Destination) {
        self.destination.get_or_insert(destination);
    }

    pub fn is_leaving(&self) -> bool {
        self.destination.is_some()
    }

    pub fn darkness(&self) -> f32 {
        self.darkness
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Overlays>()
        .init_schedule(OnLeave)
        .insert_resource(Transition { destination: None, darkness: 1.0 })
        .add_systems(PreUpdate, fade);
}

fn fade(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut transition: ResMut<Transition>,
    mut overlays: ResMut<Overlays>,
    mut next: ResMut<NextState<Screen>>,
) {
    // A slow frame, such as a scene's first, must not swallow the fade.
    let step = time.delta_secs().min(0.07) / FADE_SECONDS;
    let step = if transition.is_leaving() { step } else { -step };
    transition.darkness = (transition.darkness + step).clamp(0.0, 1.0);
    if transition.darkness >= 1.0
        && let Some((screen, overlay)) = transition.destination.take()
    {
        overlays.0 = overlay.into_iter().collect();
        commands.run_schedule(OnLeave);
        next.set(screen);
    }
}
