//! The two that stand in a workshop or in the lab, and change as their builds do.

use bevy::prelude::{
    App, Commands, Entity, IntoScheduleConfigs, Query, Res, Resource, Update, resource_exists,
};

use super::figures::{stature, tell_twins_apart};
use crate::{
    app::remove_on_leaving,
    rules::{FighterId, Stats},
    stage::{Follow, Puppet, Rig, Scene, Shot, Sound, Step, art::Sheet},
};

/// A screen inserts it to have them on its stage.
#[derive(Resource, PartialEq)]
pub struct Exhibits {
    pub builds: [(Sheet, Stats); 2],
    /// Each one's distance from the middle, in stage units.
    pub apart: f32,
}

const SHOT: Shot =
    Shot { width: 1180.0, above: 345.0, below: 36.0, distance: 0.68, follow: Follow::Nothing };

impl Exhibits {
    pub const SCENE: Scene = Scene { backdrop: Sheet::Arena, shot: SHOT, music: Sound::MenuMusic };
}

pub fn plugin(app: &mut App) {
    let systems = (rebuild_robots.in_set(Step::Cast), tell_twins_apart.in_set(Step::Fit));
    app.add_plugins(remove_on_leaving::<Exhibits>)
        .add_systems(Update, systems.run_if(resource_exists::<Exhibits>));
}

fn rebuild_robots(
    mut commands: Commands,
    exhibits: Res<Exhibits>,
    mut figures: Query<(Entity, &mut Puppet, &mut Rig)>,
) {
    let sheets = exhibits.builds.map(|(sheet, _)| sheet);
    let x = |id: FighterId| -id.forward() as f32 * exhibits.apart;
    for id in FighterId::BOTH {
        if !figures.iter().any(|(_, puppet, rig)| puppet.id.team() == id && rig.sheet == sheets[id])
        {
            Puppet::spawn(&mut commands, id, sheets[id], x(id));
        }
    }
    for (entity, mut puppet, mut rig) in &mut figures {
        let id = puppet.id.team();
        if rig.sheet != sheets[id] {
            commands.entity(entity).despawn();
        }
        puppet.stand_at(x(id));
        puppet.size = stature(rig.sheet).0;
        let stats = exhibits.builds[id].1;
        if rig.look.stats != stats {
            rig.look.stats = stats;
            rig.strike("cheer-low", 0.0);
            rig.strike("rest", 0.35);
        }
    }
}
