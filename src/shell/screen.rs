//! Which screen is up, what lies over it, and the fade from one to the next.

use bevy::prelude::*;

const FADE_SECONDS: f32 = 0.2;

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Workshop,
    /// Where robots are programmed.
    Lab,
    Battle,
    /// A campaign fight, live or replayed.
    Fight,
    /// The campaign between fights.
    Journey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Pause,
    Rulebook,
    Settings,
    History,
    HouseRules,
    Seed,
    Review,
    Tournament,
    NewRun,
    Robots,
    /// Asks before quitting with work that could not be saved.
    Unsaved,
}

/// The open dialogs, the topmost last. While there is one, the stage stands still.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Overlays(Vec<Overlay>);

#[derive(Resource, Default)]
pub struct Transition {
    destination: Option<(Screen, Option<Overlay>)>,
    /// From 0, clear, to 1, black.
    darkness: f32,
}

impl Transition {
    /// Fades to `screen`. Going from a battle to a battle starts a new one.
    pub fn go(&mut self, screen: Screen) {
        self.destination.get_or_insert((screen, None));
    }

    pub fn go_and_open(&mut self, screen: Screen, overlay: Overlay) {
        self.destination.get_or_insert((screen, Some(overlay)));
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
        .insert_resource(Transition { destination: None, darkness: 1.0 })
        .add_systems(PreUpdate, fade);
}

fn fade(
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
        next.set(screen);
    }
}
