//! An SVG file as a set of parts that can be rasterised one by one.

use std::{collections::HashMap, iter, sync::OnceLock};

use bevy::math::{Rect, Vec2};
use resvg::{
    tiny_skia::{IntRect, Pixmap, Transform},
    usvg,
};

use super::{
    MotionKind, Pose,
    part::{Fault, Part},
    pose,
};
use crate::{app::palette, content::looks::Look, rules::FighterId};

/// The longest side that every graphics adapter can hold, less the margins.
const LONGEST_SIDE: f32 = 4090.0;

pub struct Drawing {
    /// The root, which draws nothing, and then the file's parts from back to front.
    pub parts: Vec<Part>,
    poses: HashMap<String, Pose>,
    tree: usvg::Tree,
    height: OnceLock<f32>,
}

pub struct Raster {
    /// With premultiplied alpha.
    pub pixmap: Pixmap,
    /// What the pixels cover, in the drawing's units with y up.
    pub bounds: Rect,
}

impl Drawing {
    pub const ROOT: usize = 0;

    pub(super) fn read(svg: &str, poses: &str, side: FighterId) -> Result<Self, Fault> {
        let svg = palette::paint(svg, side);
        let document = roxmltree::Document::parse(&svg)?;
        let groups = document.root_element().children().filter(|node| node.has_tag_name("g"));
        let ids: Vec<&str> = iter::once("root")
            .chain(groups.clone().filter_map(|group| group.attribute("id")))
            .collect();
        let parts = groups.map(|group| Part::read(group, &ids, side));
        let parts = iter::once(Ok(Part::root())).chain(parts).collect::<Result<_, _>>()?;
        let tree = usvg::Tree::from_xmltree(&document, &Default::default(), &Default::default())?;
        Ok(Self { parts, poses: pose::read(poses, &ids)?, tree, height: OnceLock::new() })
    }

    /// Ids are written in the code, so a wrong one is a bug.
    pub fn part(&self, id: &str) -> usize {
        self.find(id).unwrap_or_else(|| panic!("no part called {id}"))
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.parts.iter().position(|part| part.id == id)
    }

    /// Of a whole and calm figure.
    pub fn height(&self) -> f32 {
        *self.height.get_or_init(|| {
            let raster = self.rasterise(&self.still_life(Self::ROOT, &Look::default()), 0.2);
            raster.map_or(0.0, |raster| raster.bounds.max.y)
        })
    }

    pub fn pose(&self, name: &str) -> Option<&Pose> {
        self.poses.get(name)
    }

    /// The part itself, then its parent, and so on to the root.
    pub fn lineage(&self, part: usize) -> impl Iterator<Item = usize> {
        iter::successors(Some(part), |&part| self.parts[part].parent)
    }

    pub fn shows(&self, part: usize, look: &Look) -> bool {
        self.lineage(part).all(|part| self.parts[part].conditions.suit(look))
    }

    /// A part with all that hangs from it, eyes open.
    pub fn still_life(&self, top: usize, look: &Look) -> Vec<usize> {
        let blinks = |part: usize| {
            self.parts[part].motion.is_some_and(|motion| motion.kind == MotionKind::Blink)
        };
        let hangs = |part: usize| self.lineage(part).any(|above| above == top);
        let parts = 0..self.parts.len();
        parts.filter(|&part| hangs(part) && self.shows(part, look) && !blinks(part)).collect()
    }

    /// Draws parts together, at `scale` pixels a unit. `None` if they leave no mark.
    pub fn rasterise(&self, parts: &[usize], scale: f32) -> Option<Raster> {
        let group = |&part: &usize| match self.tree.node_by_id(&self.parts[part].id)? {
            node @ usvg::Node::Group(group) => {
                Some((node, group.layer_bounding_box()?, node.abs_layer_bounding_box()?))
            }
            _ => None,
        };
        let nodes: Vec<_> = parts.iter().filter_map(group).collect();
        let boxes = nodes
            .iter()
            .map(|(_, own, _)| Rect::new(own.left(), own.top(), own.right(), own.bottom()));
        let area = boxes.reduce(|all, next| all.union(next))?;
        let scale = scale.min(LONGEST_SIDE / area.size().max_element());
        let origin = (area.min * scale).floor() - 1.0;
        let size = ((area.max * scale).ceil() + 1.0 - origin).as_uvec2();
        let mut pixmap = Pixmap::new(size.x, size.y)?;
        for (node, _, on_canvas) in nodes {
            // resvg moves a node's box to the corner. Undo that, so that all parts share one frame.
            let transform = Transform::from_row(scale, 0.0, 0.0, scale, -origin.x, -origin.y)
                .pre_translate(on_canvas.x(), on_canvas.y());
            resvg::render_node(node, transform, &mut pixmap.as_mut());
        }
        let marked = marked_area(&pixmap)?;
        let [first, last] = [(marked.left(), marked.top()), (marked.right(), marked.bottom())]
            .map(|(x, y)| (origin + Vec2::new(x as f32, y as f32)) / scale * Vec2::new(1.0, -1.0));
        let bounds = Rect::from_corners(first, last);
        let whole = (marked.width(), marked.height()) == (size.x, size.y);
        Some(Raster { pixmap: if whole { pixmap } else { pixmap.clone_rect(marked)? }, bounds })
    }
}

/// A part's box ignores its clipping, and empty pixels cost as much to draw as full ones. One
/// clear pixel is kept all round, for smooth edges when a sprite turns.
fn marked_area(pixmap: &Pixmap) -> Option<IntRect> {
    let rows = (0..).zip(pixmap.pixels().chunks(pixmap.width() as usize));
    let spans = rows.filter_map(|(y, row)| {
        let first = row.iter().position(|pixel| pixel.alpha() > 0)? as i32;
        let last = row.iter().rposition(|pixel| pixel.alpha() > 0)? as i32;
        Some([first, y, last, y])
    });
    let [left, top, right, bottom] =
        spans.reduce(|a, b| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]])?;
    let whole = IntRect::from_xywh(0, 0, pixmap.width(), pixmap.height())?;
    IntRect::from_ltrb(left - 1, top - 1, right + 2, bottom + 2)?.intersect(&whole)
}
