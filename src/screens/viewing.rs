//! Asking for a replay to be shown, by whichever mode it is from.

use std::collections::HashMap;

use bevy::prelude::{App, Last, Message, MessageReader, ResMut, Resource, World};

use crate::{
    app::{Destination, Overlay, Screen, Transition},
    replay::{Record, Recording},
    stage::{BattleView, Pace, Playback},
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
    /// For a battle of a series, which is always shown as on a projector.
    pub billing: Option<Billing>,
}

#[derive(Clone)]
pub struct Billing {
    pub title: &'static str,
    /// Each side's, before this battle.
    pub wins: [u32; 2],
}

impl Watch {
    pub fn new(recording: Recording) -> Self {
        let back = (Screen::TITLE, Some(HISTORY));
        Self { recording, after_round: 0, back, sources: Vec::new(), billing: None }
    }
}

#[derive(Resource, Default)]
pub struct Viewing {
    /// By the game that a replay names.
    viewers: HashMap<&'static str, Screen>,
    /// The last replay that was asked for, and whether its screen has yet to be entered.
    pub watch: Option<Watch>,
    is_pending: bool,
    /// Whether replays are shown to an audience, with nothing that gives their results away.
    pub on_projector: bool,
}

impl Viewing {
    /// Has `screen` show the replays of that `game`.
    pub fn add_viewer(app: &mut App, game: &'static str, screen: Screen) {
        app.world_mut().resource_mut::<Self>().viewers.insert(game, screen);
    }

    /// Returns the screen to enter.
    pub fn ask_for(&mut self, watch: Watch) -> Screen {
        let viewer = self.viewers.get(watch.recording.game()).copied();
        (self.watch, self.is_pending) = (Some(watch), viewer.is_some());
        viewer.unwrap_or(Screen::TITLE)
    }

    pub fn billing(&self) -> Option<&Billing> {
        self.watch.as_ref()?.billing.as_ref()
    }

    /// Of the replay that is being shown. One from an editor is there to be debugged.
    pub fn is_projected(&self) -> bool {
        self.billing().is_some() || (self.on_projector && !self.is_from_editor())
    }

    pub fn is_from_editor(&self) -> bool {
        self.watch.as_ref().is_some_and(|watch| !watch.sources.is_empty())
    }

    /// Once a replay has been presented: on a projector it starts paused.
    pub fn cue<R: Record>(world: &mut World) {
        if !world.resource::<BattleView<R>>().is_live && world.resource::<Self>().is_projected() {
            world.resource_mut::<Playback<R>>().pace = Pace::Hold;
        }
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
