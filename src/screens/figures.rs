//! How the fighters of the one-against-one games look: their drawings, colours and sizes.

use bevy::prelude::{App, IntoScheduleConfigs, Query, Res, Update, Vec3, resource_exists};

use crate::{
    app::palette::{self, Livery},
    content::Rung,
    replay::Replay,
    rules::{FighterId, arena::Body},
    stage::{BattleView, Follow, Framing, Puppet, Rig, Step, art::Sheet},
};

/// A rival of the Gauntlet has a drawing of its own.
pub fn figure_of(body: Body, rung: Option<Rung>, side: FighterId) -> Sheet {
    match body {
        _ if let Some(rung) = rung => Sheet::of_look(&rung.rival().id),
        Body::Robot => Sheet::ROBOTS[side],
        Body::Warrior => Sheet::Warrior,
        Body::Mugwump => Sheet::Mugwump,
    }
}

/// Two of a kind are told apart by the robots' colours.
pub fn liveries(bodies: [Body; 2]) -> [Livery; 2] {
    FighterId::BOTH.map(|id| match bodies[id] {
        Body::Warrior if bodies[id.foe()] != Body::Warrior => palette::BLUE,
        Body::Mugwump if bodies[id.foe()] != Body::Mugwump => palette::PLUM,
        _ => palette::ROBOTS[id],
    })
}

/// Fighters are drawn larger than life when far apart, so that they still read at 19 m.
pub fn size_on_the_line(framing: &Framing) -> f32 {
    0.74 * framing.closeness().powf(-0.8)
}

/// A figure's size beside a robot's, and how far it reaches ahead of its mark at that size.
pub fn stature(sheet: Sheet) -> (f32, f32) {
    match sheet {
        Sheet::Mugwump => (0.8, 150.0),
        Sheet::Warrior => (1.0, 130.0),
        Sheet::Foe("tock") => (0.92, 100.0),
        Sheet::Foe(_) => (1.15, 125.0),
        _ => (1.0, 107.5),
    }
}

pub fn plugin(app: &mut App) {
    let systems = (wear_and_fit, tell_twins_apart).in_set(Step::Fit);
    app.add_systems(Update, systems.run_if(resource_exists::<BattleView<Replay>>));
}

fn wear_and_fit(
    view: Res<BattleView<Replay>>,
    framing: Res<Framing>,
    mut puppets: Query<(&mut Puppet, &mut Rig)>,
) {
    let gap: f32 = puppets.iter().map(|(puppet, _)| -puppet.x() * puppet.facing).sum();
    let reach: f32 = puppets.iter().map(|(_, rig)| stature(rig.sheet).1).sum();
    for (mut puppet, mut rig) in &mut puppets {
        let fighter = view.fighters[puppet.id.team()];
        // Whoever has come further over the middle is the attacker, and is drawn in front.
        let in_front = puppet.x() * puppet.facing > -200.0;
        puppet.depth = 2.0 * f32::from(in_front) + f32::from(!puppet.id.is_foe());
        rig.look.stats = fighter.stats;
        rig.look.health =
            if fighter.hit_points.start > 0 { fighter.hit_points.share() } else { 1.0 };
        if framing.shot().follow == Follow::Line {
            let size = size_on_the_line(&framing);
            puppet.size = size * stature(rig.sheet).0;
            puppet.give_way = (reach * size - gap).max(0.0) / 2.0;
        }
    }
}

pub fn tell_twins_apart(mut puppets: Query<(&Puppet, &mut Rig)>) {
    let mut sheets = puppets.iter().map(|(_, rig)| rig.sheet);
    let twins = sheets.next() == sheets.next();
    let tints = [Vec3::new(1.15, 0.85, 0.72), Vec3::new(0.62, 1.1, 1.0)];
    for (puppet, mut rig) in &mut puppets {
        rig.tint = if twins { tints[puppet.id.team()] } else { Vec3::ONE };
    }
}
