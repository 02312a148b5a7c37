//! The palette: every block that a scene can hold.

use core::fmt;

use crate::geometry::Axis;
use crate::version::Rules;
use Facing::{East, North, South, West};
use Half::{Bottom, Top};

/// A block's `/setblock` spelling, what it is made of, and its form.
const PALETTE: &[(&str, Material, Form)] = &[
    ("air", Material::Air, Form::Nothing),
    ("stone", Material::Stone, Form::Cube),
    ("ice", Material::Ice, Form::Cube),
    ("packed_ice", Material::PackedIce, Form::Cube),
    ("blue_ice", Material::BlueIce, Form::Cube),
    ("slime_block", Material::Slime, Form::Cube),
    ("soul_sand", Material::SoulSand, Form::Layers(7)),
    ("white_carpet", Material::Wool, Form::Carpet),
    ("oak_fence", Material::Wood, Form::FencePost),
    ("glass_pane", Material::Glass, Form::Pane),
    ("stone_slab[type=bottom]", Material::Stone, Form::Slab(Bottom)),
    ("stone_slab[type=top]", Material::Stone, Form::Slab(Top)),
    ("oak_trapdoor[half=bottom,open=false]", Material::Wood, Form::Trapdoor(Bottom)),
    ("oak_trapdoor[half=top,open=false]", Material::Wood, Form::Trapdoor(Top)),
    ("oak_stairs[facing=north,half=bottom]", Material::Wood, Form::Stairs(North, Bottom)),
    ("oak_stairs[facing=south,half=bottom]", Material::Wood, Form::Stairs(South, Bottom)),
    ("oak_stairs[facing=east,half=bottom]", Material::Wood, Form::Stairs(East, Bottom)),
    ("oak_stairs[facing=west,half=bottom]", Material::Wood, Form::Stairs(West, Bottom)),
    ("oak_stairs[facing=north,half=top]", Material::Wood, Form::Stairs(North, Top)),
    ("oak_stairs[facing=south,half=top]", Material::Wood, Form::Stairs(South, Top)),
    ("oak_stairs[facing=east,half=top]", Material::Wood, Form::Stairs(East, Top)),
    ("oak_stairs[facing=west,half=top]", Material::Wood, Form::Stairs(West, Top)),
    ("snow[layers=1]", Material::Snow, Form::Layers(0)),
    ("snow[layers=2]", Material::Snow, Form::Layers(1)),
    ("snow[layers=3]", Material::Snow, Form::Layers(2)),
    ("snow[layers=4]", Material::Snow, Form::Layers(3)),
    ("snow[layers=5]", Material::Snow, Form::Layers(4)),
    ("snow[layers=6]", Material::Snow, Form::Layers(5)),
    ("snow[layers=7]", Material::Snow, Form::Layers(6)),
    ("snow[layers=8]", Material::Snow, Form::Layers(7)),
    ("ladder[facing=north]", Material::Wood, Form::Ladder(North)),
    ("ladder[facing=south]", Material::Wood, Form::Ladder(South)),
    ("ladder[facing=east]", Material::Wood, Form::Ladder(East)),
    ("ladder[facing=west]", Material::Wood, Form::Ladder(West)),
    ("vine[north=true]", Material::Leaves, Form::Vine(North)),
    ("vine[south=true]", Material::Leaves, Form::Vine(South)),
    ("vine[east=true]", Material::Leaves, Form::Vine(East)),
    ("vine[west=true]", Material::Leaves, Form::Vine(West)),
];

/// A block state of the palette.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Block(pub(super) u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Air,
    Stone,
    Ice,
    PackedIce,
    BlueIce,
    Slime,
    SoulSand,
    Wool,
    Wood,
    Glass,
    Snow,
    Leaves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Nothing,
    Cube,
    /// Solid to this many eighths of a block.
    Layers(u8),
    Carpet,
    /// A fence with nothing beside it to connect to.
    FencePost,
    /// A pane with nothing beside it to connect to.
    Pane,
    Slab(Half),
    Trapdoor(Half),
    /// Straight stairs, whose tall side is the one named.
    Stairs(Facing, Half),
    /// A ladder on the side opposite the one that it faces.
    Ladder(Facing),
    /// A vine on the side named. It stops nothing.
    Vine(Facing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Bottom,
    Top,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    North,
    South,
    East,
    West,
}

impl Facing {
    pub const ALL: [Self; 4] = [North, South, East, West];

    pub const fn axis(self) -> Axis {
        if matches!(self, North | South) { Axis::Z } else { Axis::X }
    }

    /// 1 towards greater coordinates, −1 towards smaller.
    pub const fn sign(self) -> i32 {
        if matches!(self, South | East) { 1 } else { -1 }
    }

    pub const fn opposite(self) -> Self {
        match self {
            North => South,
            South => North,
            East => West,
            West => East,
        }
    }
}

impl Block {
    pub const AIR: Self = Self(0);
    pub const STONE: Self = Self(1);
    pub const PACKED_ICE: Self = Self(3);
    pub const COUNT: usize = PALETTE.len();

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The block with exactly this spelling, such as `stone_slab[type=top]`.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|block| block.name() == name)
    }

    /// The block's place in [`Block::all`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn name(self) -> &'static str {
        PALETTE[self.index()].0
    }

    pub const fn material(self) -> Material {
        PALETTE[self.index()].1
    }

    pub const fn form(self) -> Form {
        PALETTE[self.index()].2
    }

    pub const fn exists(self, rules: &Rules) -> bool {
        rules.blue_ice || !matches!(self.material(), Material::BlueIce)
    }

    /// The slipperiness. Air has the ordinary one.
    pub const fn slip(self) -> f32 {
        match self.material() {
            Material::Ice | Material::PackedIce => 0.98,
            Material::BlueIce => 0.989,
            Material::Slime => 0.8,
            _ => 0.6,
        }
    }

    /// Whether it is slippery, bouncy or slow to stand on.
    pub const fn is_special_ground(self) -> bool {
        self.slip() != Self::AIR.slip() || matches!(self.material(), Material::SoulSand)
    }

    pub const fn is_climbable(self) -> bool {
        matches!(self.form(), Form::Ladder(_) | Form::Vine(_))
    }

    /// Whether a player inside it is pushed out sideways.
    pub const fn pushes_out(self, rules: &Rules) -> bool {
        match self.material() {
            Material::Ice => rules.ice_pushes,
            Material::SoulSand => rules.soul_sand_pushes,
            _ => matches!(self.form(), Form::Cube),
        }
    }
}

impl fmt::Debug for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
