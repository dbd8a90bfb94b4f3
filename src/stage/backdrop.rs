//! The backdrops. Their two still layers fill most of the window, so they are drawn as cheaply as
//! can be: opaque, and cropped to what no docked panel covers.

use bevy::{
    asset::embedded_asset,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, CompareFunction, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{Material2d, Material2dKey, Material2dPlugin},
};

use super::{
    Follow, Framing, Shot, Step,
    art::Sheet,
    pictures::{Order, Pictures},
    rig::{Limb, Rig, place_limbs},
    scene::{OnStage, depth},
    sound::{Music, Sound},
};

/// The painted extent of every backdrop, a little inside its soft edge.
const PAINTED: Rect = Rect { min: Vec2::new(-995.0, -335.0), max: Vec2::new(995.0, 755.0) };
/// Where the distance meets the ground.
const HORIZON: f32 = 66.0;
/// How much of the camera's movement the distance ignores.
const PARALLAX: f32 = 0.85;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
enum Layer {
    Far,
    Ground,
    /// The arena's numbered floor.
    Line,
}

/// The still part of a layer.
#[derive(Component)]
#[require(Visibility)]
struct Still(Order);

#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
struct Scenery {
    #[uniform(0)]
    mapping: Vec4,
    #[uniform(1)]
    shade: Vec4,
    #[texture(2)]
    #[sampler(3)]
    picture: Handle<Image>,
}

impl Material2d for Scenery {
    fn fragment_shader() -> ShaderRef {
        "embedded://battlesim/stage/backdrop.wgsl".into()
    }

    /// Nothing is ever behind a backdrop, so it need not write its depth.
    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if let Some(depth) = &mut pipeline.depth_stencil {
            (depth.depth_write_enabled, depth.depth_compare) =
                (Some(false), Some(CompareFunction::Always));
        }
        Ok(())
    }
}

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "backdrop.wgsl");
    app.add_plugins(Material2dPlugin::<Scenery>::default()).add_systems(
        Update,
        (
            place_layers.in_set(Step::Pose).before(place_limbs),
            (shade_limbs, furnish_stills, place_stills).chain().in_set(Step::Draw),
        ),
    );
}

/// What a screen has behind its figures. Queue one to set it.
#[derive(Clone, Copy)]
pub struct Scene {
    pub backdrop: Sheet,
    pub shot: Shot,
    pub music: Sound,
}

impl Command for Scene {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.resource_mut::<Framing>().cut_to(self.shot);
        world.insert_resource(Music { piece: self.music, is_hushed: false });
        spawn(&mut world.commands(), self.backdrop, self.shot);
        world.flush();
    }
}

fn spawn(commands: &mut Commands, sheet: Sheet, shot: Shot) {
    let drawing = sheet.drawing();
    let under =
        |part: usize, id: &str| drawing.lineage(part).any(|above| drawing.parts[above].id == id);
    let at = |z: f32| (OnStage, Transform::from_xyz(0.0, 0.0, z));
    Rig::spawn(commands, sheet, 1.0, |part| under(part, "far"))
        .insert((at(depth::FAR), Layer::Far));
    Rig::spawn(commands, sheet, 1.0, |part| !under(part, "far") && !under(part, "line"))
        .insert((at(depth::GROUND), Layer::Ground));
    if shot.follow == Follow::Line {
        Rig::spawn(commands, sheet, 1.5, |part| under(part, "line"))
            .insert((at(depth::LINE), Layer::Line));
    }
    let detail = if sheet == Sheet::Glade { 1.0 } else { 0.8 };
    for (id, layer, z) in
        [("far", Layer::Far, depth::FAR), ("ground", Layer::Ground, depth::GROUND)]
    {
        commands.spawn((at(z), layer, Still(Order { sheet, part: drawing.part(id), detail })));
    }
}

/// A layer's scale and shift: enlarged until no window shape shows its edge, and with parallax.
fn placement(layer: Layer, framing: &Framing) -> (Vec2, Vec2) {
    let view = framing.view().inflate(20.0 / framing.closeness());
    let width_to_cover = |shift: f32| (view.max.x - shift).max(shift - view.min.x) / PAINTED.max.x;
    let floor = Vec2::new(1.0, framing.floor_depth());
    let ground = floor * (view.min.y / PAINTED.min.y / floor.y).max(width_to_cover(0.0)).max(1.0);
    match layer {
        Layer::Line => (floor, Vec2::ZERO),
        Layer::Ground => (ground, Vec2::ZERO),
        Layer::Far => {
            let natural = framing.shot().distance * framing.closeness().powf(-PARALLAX);
            let pan = framing.focus * PARALLAX;
            let height_to_cover = (view.max.y - HORIZON * ground.y) / (PAINTED.max.y - HORIZON);
            let scale = natural.max(height_to_cover).max(width_to_cover(pan));
            (Vec2::splat(scale), Vec2::new(pan, HORIZON * (ground.y - scale)))
        }
    }
}

fn place_layers(framing: Res<Framing>, mut layers: Query<(&Layer, &mut Transform), With<Rig>>) {
    for (&layer, mut transform) in &mut layers {
        let (scale, shift) = placement(layer, &framing);
        transform.scale = scale.extend(1.0);
        transform.translation = shift.extend(transform.translation.z);
    }
}

/// Scale and offset from a stage height to how much is shaded. The arena's roof is too busy to
/// read the bars over, so it fades toward the top.
fn shade(framing: &Framing) -> Vec2 {
    let seen = framing.uncovered();
    let fade = if framing.shot().follow == Follow::Line { 1.9 / seen.height() } else { 0.0 };
    Vec2::new(fade, -fade * seen.min.y.lerp(seen.max.y, 0.62))
}

/// The moving parts fade with the still layer behind them, and end where it does.
fn shade_limbs(
    framing: Res<Framing>,
    layers: Query<&Layer>,
    mut limbs: Query<(&Limb, &GlobalTransform, &mut Sprite)>,
) {
    let (shade, bottom) = (shade(&framing), framing.uncovered().min.y);
    for (limb, place, mut sprite) in &mut limbs {
        let height = place.translation().y;
        match layers.get(limb.0) {
            Ok(Layer::Far) => {
                let light = 1.0 - shade.dot(Vec2::new(height, 1.0)).clamp(0.0, 1.0);
                sprite.color = Color::srgba(light, light, light, sprite.color.alpha());
            }
            Ok(Layer::Ground) if height < bottom && framing.is_docked() => {
                sprite.color = Color::NONE
            }
            _ => {}
        }
    }
}

fn furnish_stills(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Scenery>>,
    stills: Query<Entity, Added<Still>>,
) {
    for still in &stills {
        let (mesh, material) =
            (meshes.add(Rectangle::default()), materials.add(Scenery::default()));
        commands.entity(still).insert((Mesh2d(mesh), MeshMaterial2d(material)));
    }
}

fn place_stills(
    framing: Res<Framing>,
    mut pictures: Pictures,
    mut materials: ResMut<Assets<Scenery>>,
    mut stills: Query<(&Layer, &Still, &MeshMaterial2d<Scenery>, &mut Transform)>,
) {
    pictures.make(stills.iter().map(|(_, still, ..)| still.0));
    let (seen, horizon) = (framing.uncovered(), HORIZON * placement(Layer::Ground, &framing).0.y);
    for (&layer, still, material, mut transform) in &mut stills {
        let Some(picture) = pictures.get(still.0) else { continue };
        let mut quad = seen;
        *if layer == Layer::Far { &mut quad.min.y } else { &mut quad.max.y } = horizon;
        transform.translation = quad.center().extend(transform.translation.z);
        transform.scale = quad.size().max(Vec2::ZERO).extend(1.0);

        let (scale, shift) = placement(layer, &framing);
        let to_picture = Vec2::new(1.0, -1.0) / (picture.bounds.size() * scale);
        let offset =
            -(Vec2::new(picture.bounds.min.x, picture.bounds.max.y) * scale + shift) * to_picture;
        let shade = shade(&framing);
        let scenery = Scenery {
            mapping: Vec4::new(to_picture.x, to_picture.y, offset.x, offset.y),
            shade: shade.extend(0.0).extend(0.0),
            picture: picture.image.clone(),
        };
        if materials.get(material) != Some(&scenery)
            && let Some(mut material) = materials.get_mut(material)
        {
            *material = scenery;
        }
    }
}
