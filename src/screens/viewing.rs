//! Asking for a replay to be shown, by whichever mode it is from.

use bevy::prelude::{App, Last, Message, MessageReader, ResMut, Resource, World};

use crate::{
    app::{Destination, Overlay, Screen, Transition},
    replay::Recording,
};

/// The list of replays, which most of them lead back to.
pub const HISTORY: Overlay = Overlay("History");

/// Write one to go to that replay.
#[derive(Message, Clone)]
pub struct Watch {
    pub recording: Recording,
    pub after_round: u32,
    /// Where leaving it goes back to.
    pub back: Destination,
    /// For one that comes from an editor, the texts that its scripts may have.
    pub sources: Vec<String>,
}

impl Watch {
    pub fn new(recording: Recording) -> Self {
        Self {
            recording,
            after_round: 0,
            back: (Screen::TITLE, Some(HISTORY)),
            sources: Vec::new(),
        }
    }
}

type Viewer = (Screen, fn(&Recording) -> bool);

#[derive(Resource, Default)]
pub struct Viewing {
    viewers: Vec<Viewer>,
    /// The last replay that was asked for, and whether its screen has yet to be entered.
    pub watch: Option<Watch>,
    is_pending: bool,
}

impl Viewing {
    /// Has `screen` show the replays that it `accepts`.
    pub fn add_viewer(app: &mut App, screen: Screen, accepts: fn(&Recording) -> bool) {
        app.world_mut().resource_mut::<Self>().viewers.push((screen, accepts));
    }

    /// Returns the screen to enter.
    pub fn ask_for(&mut self, watch: Watch) -> Screen {
        let viewer = self.viewers.iter().find(|(_, accepts)| accepts(&watch.recording));
        (self.watch, self.is_pending) = (Some(watch), viewer.is_some());
        viewer.map_or(Screen::TITLE, |&(screen, _)| screen)
    }

    /// For a screen that is being entered: the replay to show in place of a live battle, and the
    /// round after which to start it.
    pub fn take(world: &mut World) -> Option<(Recording, u32)> {
        let mut viewing = world.resource_mut::<Self>();
        let watch = std::mem::take(&mut viewing.is_pending).then_some(viewing.watch.as_ref()?)?;
        Some((watch.recording.clone(), watch.after_round))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewing>().add_message::<Watch>().add_systems(Last, go_to_replay);
}

fn go_to_replay(
    mut wishes: MessageReader<Watch>,
    mut viewing: ResMut<Viewing>,
    mut transition: ResMut<Transition>,
) {
    if let Some(watch) = wishes.read().last().filter(|_| !transition.is_leaving()) {
        transition.go(viewing.ask_for(watch.clone()));
    }
}
