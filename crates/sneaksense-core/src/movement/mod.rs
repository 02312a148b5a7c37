//! The tick: one order of steps for every release, a file to a step.

mod abilities;
mod accelerate;
mod climb;
mod collide;
mod edge;
mod event;
mod input;
mod jump;
mod player;
mod pose;
mod push_out;
mod response;
mod simulator;
mod sprint;
mod trace;
mod travel;
mod underfoot;
mod world;

pub use event::{Event, Guard, Observer, Pass};
pub use player::{HALF_WIDTH, Player, STEP_HEIGHT, UPRIGHT, hitbox};
pub use simulator::Simulator;
pub use trace::{Row, simulate};
