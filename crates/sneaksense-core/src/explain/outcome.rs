//! Tells from a run's events whether the player held or fell, and why.

use crate::geometry::Vec3;
use crate::movement::{Event, Guard, Observer, Player, STEP_HEIGHT};
use crate::version::Rules;

/// A player who starts in the air may come down this far to a first landing without having fallen.
const LONGEST_FIRST_DROP: f64 = 4.0;

/// What one tick's events add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tick {
    /// The move that the velocity asked for.
    pub wanted: Vec3,
    /// That move as the edge guard left it.
    pub guarded: Vec3,
    pub guard: Guard,
    pub slowed: bool,
    pub jumped: bool,
    pub climbing: bool,
    pub hung: bool,
}

impl Tick {
    /// Whether the edge guard shortened the move.
    pub fn held(&self) -> bool {
        self.guarded != self.wanted
    }
}

impl Observer for Tick {
    #[inline]
    fn see(&mut self, event: Event) {
        match event {
            Event::Slowed => self.slowed = true,
            Event::Jumped => self.jumped = true,
            Event::Climbing => self.climbing = true,
            Event::Hung => self.hung = true,
            Event::Wanted(wanted) => self.wanted = wanted,
            Event::Guard(guard) => self.guard = guard,
            Event::Guarded(guarded) => self.guarded = guarded,
            Event::Probed { .. } | Event::Clipped { .. } | Event::SteppedUp => {}
        }
    }
}

/// How a run ended. Ticks count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No fall, and no edge to be held at.
    Stayed,
    /// No fall, and the edge guard first shortened a move in this tick.
    Held(u32),
    /// No fall, and the run ends hanging on a ladder or vine since this tick.
    Hanging(u32),
    /// The first fall of more than a step, with the tick that caused it.
    Fell(u32, Fall),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fall {
    /// The player left the edge without sneaking.
    WalkedOff,
    /// The player landed while sneaking, unguarded, and the same tick carried them past the rim.
    ShiftGlitch,
    /// The guard found ground within its depth, so it let the player go down.
    ShallowDrop,
    /// The guard took a wall for ground, and the wall stopped the player over the gap.
    WallAsGround,
    /// A small step down made a sneaking player airborne, and the guard was off.
    OffAStep,
    /// A jump that found nothing to land on at its own height.
    MissedJump,
    /// The middle of the feet left the cell of a ladder or vine.
    LostGrip,
    /// The player began in the air.
    FromTheAir,
}

/// Follows a run tick by tick, to give its [`Outcome`].
#[derive(Clone, Copy)]
pub struct Witness {
    ticks: u32,
    guard_depth: f64,
    first_held: Option<u32>,
    hanging_since: Option<u32>,
    /// The height of the latest foothold.
    foothold: f64,
    /// What would be to blame, were the player to fall from it.
    blame: (u32, Fall),
    fell: bool,
}

impl Witness {
    pub fn new(player: &Player, rules: &Rules) -> Self {
        Self {
            ticks: 0,
            guard_depth: rules.edge_depth,
            first_held: None,
            hanging_since: None,
            foothold: player.pos.y,
            blame: (1, Fall::FromTheAir),
            fell: false,
        }
    }

    /// Takes a tick and the player after it.
    #[inline]
    pub fn see(&mut self, tick: &Tick, player: &Player) {
        if self.fell {
            return;
        }
        self.ticks += 1;
        if tick.held() {
            self.first_held.get_or_insert(self.ticks);
        }
        self.hanging_since = (tick.hung && !player.on_ground).then(|| self.hanging_since.unwrap_or(self.ticks));
        let limit = if self.blame.1 == Fall::FromTheAir { LONGEST_FIRST_DROP } else { STEP_HEIGHT };
        let drop = self.foothold - player.pos.y;
        if self.blame.1 == Fall::ShallowDrop && drop > self.guard_depth {
            // Ground was there when the guard looked, but the player drifted past it on the way down.
            (self.fell, self.blame.1) = (true, Fall::OffAStep);
        } else if drop > limit && (player.on_ground || self.blame.1 != Fall::ShallowDrop) {
            self.fell = true;
        } else if player.on_ground {
            (self.foothold, self.blame) = (player.pos.y, (self.ticks, Self::blame_for_leaving(tick, player)));
        } else if tick.climbing {
            (self.foothold, self.blame) = (player.pos.y, (self.ticks, Fall::LostGrip));
        } else if tick.jumped {
            self.blame = (self.ticks, Fall::MissedJump);
        }
    }

    /// Y is resolved first, so the tick that carries a player off a block still ends on the ground.
    fn blame_for_leaving(tick: &Tick, player: &Player) -> Fall {
        match tick.guard {
            Guard::NotSneaking => Fall::WalkedOff,
            Guard::On if player.hit_wall => Fall::WallAsGround,
            Guard::On => Fall::ShallowDrop,
            _ => Fall::ShiftGlitch,
        }
    }

    pub fn has_fallen(&self) -> bool {
        self.fell
    }

    pub fn outcome(&self) -> Outcome {
        match (self.fell, self.hanging_since, self.first_held) {
            (true, ..) => Outcome::Fell(self.blame.0, self.blame.1),
            (_, Some(tick), _) => Outcome::Hanging(tick),
            (.., Some(tick)) => Outcome::Held(tick),
            _ => Outcome::Stayed,
        }
    }
}
