//! Begins a one-against-one battle, or its replay.

use bevy::prelude::{App, IntoScheduleConfigs, Update, World};

use super::{View, archive, thinking};
use crate::{
    app::Seeds,
    battle::{self, Setup},
    replay::{Recording, Replay},
    rules::FighterId,
    screens::{InPlay, Viewing},
    stage::{Director, Playback, Puppet, Scene, Step, is_live, play_battles, present},
};

pub fn plugin(app: &mut App) {
    let systems = (thinking::think.in_set(Step::Decide), archive::keep_battle.in_set(Step::Record));
    app.add_plugins(play_battles::<Replay>).add_systems(Update, systems.run_if(is_live::<Replay>));
}

/// For a screen that is being entered. Unless a replay has been asked for, `next` gives the battle
/// to fight and its fighters' names.
pub fn begin_battle(
    world: &mut World,
    scene: Scene,
    mut director: impl Director<Replay>,
    next: impl FnOnce(&World) -> (Setup, [String; 2]),
) {
    world.commands().queue(scene);
    let (view, after_round) =
        if let Some((Recording::Battle(replay), after_round)) = Viewing::take(world) {
            (View::new(replay, false), after_round)
        } else {
            let ((setup, names), seed) = (next(world), world.resource_mut::<Seeds>().take());
            battle::begin(world, &setup, seed);
            thinking::take_over(world);
            world.insert_resource(InPlay { way_out: "Leave battle", seed, is_unsaved: true });
            (View::new(Replay::new(&setup, names, seed).into(), true), 0)
        };
    for id in FighterId::BOTH {
        Puppet::spawn(&mut world.commands(), id, view.figure(id), 0.0);
    }
    world.write_message_batch(director.rewind(&view).finish());
    present(world, view, director);
    Viewing::cue::<Replay>(world);
    if after_round > 0 {
        world.resource_mut::<Playback<Replay>>().seek(after_round);
    }
}
