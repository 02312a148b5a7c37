//! A scene's blocks as boxes to draw.

use std::cell::{Ref, RefCell};

use sneaksense_core::geometry::{Aabb, Cuboid, Vec3};
use sneaksense_core::scene::Scene;
use sneaksense_core::world::{Block, Fill, Form, Shape, flattened, joined};

/// Past this many boxes, a fill of posts or stairs is drawn as one: no single block could be made out.
const MOST_BOXES: u64 = 4000;

/// A collision box, or the boxes of many cells as one where they join.
#[derive(Clone, Copy)]
pub struct Prism {
    pub bounds: Aabb,
    pub block: Block,
}

/// A region, and its boxes from the lowest top up.
type Gathered = (Cuboid, Vec<Prism>);

pub struct Scenery {
    fills: Vec<Fill>,
    /// What is drawn for each block, in its cell's frame.
    models: Vec<Vec<Aabb>>,
    levels: Cuboid,
    /// For the picture from above and the one from the side.
    cached: [RefCell<Option<Gathered>>; 2],
}

impl Scenery {
    pub fn new(scene: &Scene) -> Self {
        let rules = scene.release.rules();
        let model = |block: Block| match (block.form(), Shape::of(block, &rules)) {
            // These two stop nothing, but must be seen.
            (Form::Vine(side), _) => {
                let start = if side.sign() > 0 { 0.9375 } else { 0.0 };
                vec![Aabb::UNIT.spanning(side.axis(), start, start + 0.0625)]
            }
            (Form::Layers(_), shape) => vec![Aabb { max: Vec3::new(1.0, shape.bounds.max.y, 1.0), ..Aabb::UNIT }],
            (_, shape) => shape.boxes,
        };
        Self {
            fills: scene.blocks.clone(),
            models: Block::all().map(model).collect(),
            levels: Cuboid::levels(rules.world_height),
            cached: Default::default(),
        }
    }

    /// At least the boxes within `visible`, from the lowest top up.
    pub(super) fn prisms(&self, visible: &Aabb, is_side: bool) -> Ref<'_, [Prism]> {
        let cache = &self.cached[usize::from(is_side)];
        let needed = visible.grown(1.0).cells();
        let serves = |(region, _): &(Cuboid, _)| region.contains(needed) && region.volume() / 64 < needed.volume();
        if !cache.borrow().as_ref().is_some_and(serves) {
            let region = visible.grown(5.0).cells();
            let fills =
                region.intersection(self.levels).map(|region| flattened(&self.fills, region)).unwrap_or_default();
            let mut prisms = Vec::new();
            fills.iter().for_each(|fill| self.add_prisms(fill, &mut prisms));
            // Sorting plain numbers shares its code with the core. Tops are sixteenths within the world's height.
            let key = |(prism, place): (&Prism, u64)| ((prism.bounds.max.y * 16.0 + 4096.0) as u64) << 32 | place;
            let mut order: Vec<u64> = prisms.iter().zip(0..).map(key).collect();
            order.sort_unstable();
            cache.replace(Some((region, order.iter().map(|&key| prisms[key as u32 as usize]).collect())));
        }
        Ref::map(cache.borrow(), |cached| cached.as_ref().map_or(&[][..], |(_, prisms)| prisms))
    }

    fn add_prisms(&self, &Fill { cells, block }: &Fill, prisms: &mut Vec<Prism>) {
        let (low, high) = (Vec3::corner_of(cells.min), Vec3::corner_of(cells.max));
        for &model in &self.models[block.index()] {
            if cells.volume() + prisms.len() as u64 <= MOST_BOXES {
                prisms.extend(joined(model, cells).map(|bounds| Prism { bounds, block }));
            } else {
                prisms.push(Prism { bounds: model.shifted(low).stretched(high - low), block });
            }
        }
    }
}
