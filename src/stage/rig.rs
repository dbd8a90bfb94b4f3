//! A drawing as a parent-child tree of sprites that can strike poses.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    Step,
    art::{Drawing, Look, Mood, Motion, MotionKind, Offset, Sheet},
    clock::Clock,
    pictures::Order,
    scene::visible_if,
    sprites::Drawn,
};

/// The depth between one part and the next. A rig of up to 200 parts is less than 1 deep.
const LAYER: f32 = 0.005;

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Rig {
    pub sheet: Sheet,
    pub look: Look,
    /// Metres travelled forward, which turn wheels.
    pub travelled: f32,
    /// From 0 to 1: how white a blow has turned it.
    pub flash: f32,
    /// Multiplies red, green and blue.
    pub tint: Vec3,
    from: Vec<Offset>,
    to: Vec<Offset>,
    progress: f32,
    over: f32,
    /// The clock of its quiet motions.
    lived: f32,
}

/// A sprite of the rig on that entity.
#[derive(Component)]
pub struct Limb(pub Entity);

impl Rig {
    /// Spawns the parts that `wanted` accepts. It must accept their parents too.
    pub fn spawn<'a>(
        commands: &'a mut Commands,
        sheet: Sheet,
        detail: f32,
        wanted: impl Fn(usize) -> bool,
    ) -> EntityCommands<'a> {
        let parts = &sheet.drawing().parts;
        let rest = vec![Offset::NONE; parts.len()];
        let rig = Self {
            sheet,
            look: Look::default(),
            travelled: 0.0,
            flash: 0.0,
            tint: Vec3::ONE,
            from: rest.clone(),
            to: rest,
            progress: 1.0,
            over: 0.0,
            // So that two figures never breathe and blink in step.
            lived: rand::random_range(1.0..4.0),
        };
        let rig = commands.spawn(rig).id();
        let spawn_limb = |part: usize| {
            (part == Drawing::ROOT || wanted(part))
                .then(|| commands.spawn((Limb(rig), Drawn(Order { sheet, part, detail }))).id())
        };
        let limbs: Vec<Option<Entity>> = (0..parts.len()).map(spawn_limb).collect();
        for (part, limb) in parts.iter().zip(&limbs) {
            if let Some(limb) = *limb {
                let parent = part.parent.and_then(|parent| limbs[parent]).unwrap_or(rig);
                commands.entity(limb).insert(ChildOf(parent));
            }
        }
        commands.entity(rig)
    }

    /// Moves into a pose from wherever it is now.
    pub fn strike(&mut self, pose: &str, over: f32) {
        let Some(pose) = self.sheet.drawing().pose(pose) else { return };
        self.from = (0..self.to.len()).map(|part| self.offset(part)).collect();
        self.to.clone_from(&pose.offsets);
        self.look.mood = pose.mood;
        self.look.prop = pose.prop.as_deref().unwrap_or(Look::default().prop);
        (self.progress, self.over) = (if over > 0.0 { 0.0 } else { 1.0 }, over);
    }

    fn offset(&self, part: usize) -> Offset {
        self.from[part].lerp(self.to[part], EaseFunction::CubicOut.sample_clamped(self.progress))
    }

    /// A part's offset and opacity with its quiet motion added.
    fn enliven(
        &self,
        mut offset: Offset,
        Motion { kind, amount, period }: Motion,
    ) -> (Offset, f32) {
        let wave = (self.lived / period * TAU).sin();
        let mut opacity = 1.0;
        match kind {
            MotionKind::Sway => offset.angle -= (amount * wave).to_radians(),
            MotionKind::Bob => offset.shift.y += amount * wave,
            MotionKind::Drift => offset.shift.x += amount * wave,
            MotionKind::Breathe => offset.scale.y *= 1.0 + amount * wave,
            MotionKind::Pulse => offset.scale *= 1.0 + amount * wave,
            MotionKind::Flicker => opacity -= amount * (wave + 1.0) / 2.0,
            MotionKind::Spin => offset.angle -= (amount * self.lived / period).to_radians(),
            MotionKind::Roll => offset.angle -= (amount * self.travelled).to_radians(),
            MotionKind::Blink => opacity = f32::from(self.lived % period < amount),
        }
        (offset, opacity)
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (advance_rigs, place_limbs).chain().in_set(Step::Pose));
}

fn advance_rigs(clock: Res<Clock>, mut rigs: Query<&mut Rig>) {
    for mut rig in &mut rigs {
        if rig.progress < 1.0 {
            rig.progress += clock.action / rig.over;
        }
        rig.flash = (rig.flash - clock.action / 0.14).max(0.0);
        if rig.look.mood != Mood::Dead {
            rig.lived += clock.ambient;
        }
    }
}

pub fn place_limbs(
    rigs: Query<(&Rig, &Transform), Without<Limb>>,
    mut limbs: Query<(&Limb, &Drawn, &mut Transform, &mut Visibility, &mut Sprite)>,
) {
    for (limb, drawn, mut transform, mut visibility, mut sprite) in &mut limbs {
        let Ok((rig, whole)) = rigs.get(limb.0) else { continue };
        let drawing = rig.sheet.drawing();
        let part = &drawing.parts[drawn.part];
        let posed = rig.offset(drawn.part);
        let (offset, opacity) =
            part.motion.map_or((posed, 1.0), |motion| rig.enliven(posed, motion));
        let shown = opacity > 0.0 && drawing.shows(drawn.part, &rig.look);
        visibility.set_if_neq(visible_if(shown));
        if shown {
            // Depth follows the file's order, whatever the parentage.
            let parent = part.parent.unwrap_or(Drawing::ROOT);
            let depth = (drawn.part as f32 - parent as f32) * LAYER;
            let narrowing = if part.upright { whole.scale.y / whole.scale.x } else { 1.0 };
            transform.set_if_neq(Transform {
                translation: (part.pivot - drawing.parts[parent].pivot + offset.shift)
                    .extend(depth),
                rotation: Quat::from_rotation_z(offset.angle),
                scale: (offset.scale * Vec2::new(narrowing, 1.0)).extend(1.0),
            });
            let light = rig.tint * (1.0 + 1.6 * rig.flash * rig.flash);
            sprite.color = Color::srgba(light.x, light.y, light.z, opacity);
        }
    }
}
