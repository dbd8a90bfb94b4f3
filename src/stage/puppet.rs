//! A fighter's figure on the stage. It follows cues and knows nothing of the fighter's entity.

use bevy::prelude::*;

use super::{
    Step,
    art::Sheet,
    clock::Clock,
    cue::Cue,
    rig::Rig,
    scene::{OnStage, depth, visible_if},
    sprites::Drawn,
};
use crate::{app::palette, rules::Seat};

/// Stage units in a metre, as the numbered line is drawn.
pub const METRE: f32 = 52.0;
const CHEER_SECONDS: f32 = 0.38;

#[derive(Component)]
pub struct Puppet {
    pub id: Seat,
    pub size: f32,
    /// 1 to the right, and -1 to the left.
    pub facing: f32,
    /// Added to the depth of all fighters.
    pub depth: f32,
    /// How far it stands back from its mark, so as not to overlap a neighbour.
    pub give_way: f32,
    from: f32,
    to: f32,
    hop: f32,
    progress: f32,
    over: f32,
    /// Seconds into its victory dance.
    cheering: Option<f32>,
}

#[derive(Component)]
struct Shadow;

/// A robot's shield, which is stronger the more defense it has.
#[derive(Component)]
struct Bubble;

impl Puppet {
    /// The first seat faces right, and the others left.
    pub fn spawn<'a>(
        commands: &'a mut Commands,
        id: impl Into<Seat>,
        sheet: Sheet,
        x: f32,
    ) -> EntityCommands<'a> {
        let id: Seat = id.into();
        let puppet = Self {
            id,
            size: 1.0,
            facing: if id.is_foe() { -1.0 } else { 1.0 },
            depth: f32::from(!id.is_foe()),
            give_way: 0.0,
            from: x,
            to: x,
            hop: 0.0,
            progress: 1.0,
            over: 0.0,
            cheering: None,
        };
        let mut figure = Rig::spawn(commands, sheet, 1.1, |_| true);
        let shadow_width = match sheet {
            Sheet::Mugwump => 1.7,
            Sheet::Foe(_) => 0.85,
            _ => 1.1,
        };
        let shadow = Transform::from_scale(Vec3::new(shadow_width, 1.1, 1.0));
        figure.insert((puppet, OnStage)).with_child((Shadow, Drawn::effect("shadow"), shadow));
        if Sheet::ROBOTS.contains(&sheet) {
            let middle = Transform::from_xyz(0.0, 140.0, 0.9);
            figure.with_child((Bubble, Drawn::effect("bubble"), middle));
        }
        figure
    }

    pub fn stand_at(&mut self, x: f32) {
        (self.from, self.to) = (x, x);
    }

    /// The stage x of its mark.
    pub fn x(&self) -> f32 {
        self.from.lerp(self.to, EaseFunction::SmoothStep.sample_clamped(self.progress))
    }

    /// A point of its drawing, so far ahead and so far up, in stage coordinates.
    pub fn point(&self, ahead: f32, up: f32) -> Vec2 {
        Vec2::new(
            self.x() + (ahead * self.size - self.give_way) * self.facing,
            up * self.size + self.height(),
        )
    }

    fn height(&self) -> f32 {
        let progress = self.progress.min(1.0);
        4.0 * self.hop * progress * (1.0 - progress)
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (move_puppets, follow_cues).chain().in_set(Step::Perform)).add_systems(
        Update,
        (place_puppets, place_shadows, charge_bubbles).chain().in_set(Step::Place),
    );
}

fn follow_cues(mut cues: MessageReader<Cue>, mut puppets: Query<(&mut Puppet, &mut Rig)>) {
    for cue in cues.read() {
        for (mut puppet, mut rig) in &mut puppets {
            match *cue {
                Cue::Pose { who, pose, over } if who == puppet.id => {
                    puppet.cheering = None;
                    rig.strike(pose, over);
                }
                Cue::Flash(who) if who == puppet.id => rig.flash = 1.0,
                Cue::Cheer(who) if who == puppet.id => puppet.cheering = Some(0.0),
                Cue::Slide { who, to, hop, over } if who == puppet.id => {
                    let progress = if over > 0.0 { 0.0 } else { 1.0 };
                    *puppet = Puppet { from: puppet.x(), to, hop, progress, over, ..*puppet };
                }
                _ => {}
            }
        }
    }
}

fn move_puppets(clock: Res<Clock>, mut puppets: Query<(&mut Puppet, &mut Rig)>) {
    for (mut puppet, mut rig) in &mut puppets {
        if puppet.progress < 1.0 {
            puppet.progress += clock.action / puppet.over;
        }
        rig.travelled = puppet.x() * puppet.facing / METRE;
        if let Some(seconds) = &mut puppet.cheering {
            // The dance keeps its tempo at any speed, but poses blend on the action's clock.
            let step = (*seconds / CHEER_SECONDS).ceil();
            *seconds += clock.ambient;
            if (*seconds / CHEER_SECONDS).ceil() != step {
                let pose = if step % 2.0 == 0.0 { "cheer-high" } else { "cheer-low" };
                rig.strike(pose, CHEER_SECONDS * clock.action / clock.ambient);
            }
        }
    }
}

fn place_puppets(mut puppets: Query<(&Puppet, &mut Transform)>) {
    for (puppet, mut transform) in &mut puppets {
        transform.translation = puppet.point(0.0, 0.0).extend(depth::FIGHTERS + puppet.depth);
        transform.scale = Vec3::new(puppet.size * puppet.facing, puppet.size, 1.0);
    }
}

fn place_shadows(
    puppets: Query<&Puppet>,
    mut shadows: Query<(&ChildOf, &mut Transform), With<Shadow>>,
) {
    for (parent, mut transform) in &mut shadows {
        if let Ok(puppet) = puppets.get(parent.0) {
            transform.translation = Vec3::new(0.0, -puppet.height() / puppet.size, -4.0);
        }
    }
}

fn charge_bubbles(
    rigs: Query<&Rig>,
    mut bubbles: Query<(&ChildOf, &mut Sprite, &mut Transform, &mut Visibility), With<Bubble>>,
) {
    for (parent, mut sprite, mut transform, mut visibility) in &mut bubbles {
        let Ok(rig) = rigs.get(parent.0) else { continue };
        let defense = rig.look.stats.defense() as f32;
        visibility.set_if_neq(visible_if(defense > 0.0 && rig.look.health > 0.0));
        sprite.color = palette::on_stage(palette::WHITE, (0.12 + 0.085 * defense).min(1.0));
        transform.scale = Vec2::splat(1.0 + 0.02 * defense).extend(1.0);
    }
}
