//! The order of a tick's steps.

use super::abilities::Abilities;
use super::accelerate::{self, Drive, Gait, Grip};
use super::event::{Event, Guard, Observer};
use super::input::{self, Inputs};
use super::player::Player;
use super::world::World;
use super::{climb, edge, jump, pose, push_out, response, sprint, travel, underfoot};
use crate::angle::{Heading, TableEntries};
use crate::geometry::{Aabb, Cell, TOLERANCE, Vec3};
use crate::scene::{Key, Keys, Run, Scene, SceneError, Start, limits};
use crate::version::Rules;
use crate::world::Block;

/// A scene's rules, blocks and effects, ready to move any number of players. All that it changes in itself are
/// caches, which change no result.
#[derive(Clone)]
pub struct Simulator {
    rules: Rules,
    abilities: Abilities,
    inputs: Inputs,
    world: World,
    /// The latest yaw, with its table entries and their values.
    aim: (f32, TableEntries, Heading),
    /// The latest drive at that yaw, in the air and on the ground.
    drives: [(Gait, Drive); 2],
}

impl Simulator {
    pub fn new(scene: &Scene) -> Result<Self, SceneError> {
        Self::with_rules(scene, scene.release.rules())
    }

    /// Runs a scene by rules of the caller's choosing, to ask what one rule does.
    pub fn with_rules(scene: &Scene, rules: Rules) -> Result<Self, SceneError> {
        scene.check()?;
        let abilities = Abilities::new(scene.effects, &rules);
        Ok(Self {
            rules,
            abilities,
            inputs: Inputs::new(abilities.sneak_factor, &rules),
            world: World::new(&scene.blocks, &rules),
            aim: aim(scene.start.yaw, &rules),
            drives: [(Gait::NONE, Drive::default()); 2],
        })
    }

    /// Makes every tick follow the release's procedures to the letter. It is slower, gives the same bits, and is
    /// what the shortcuts are tested against.
    #[must_use]
    pub fn without_shortcuts(mut self) -> Self {
        self.world.is_literal = true;
        self
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn block(&mut self, cell: Cell) -> Block {
        self.world.terrain.block(cell)
    }

    /// Visits every collision box that overlaps `region`. Those of neighbouring cells may come joined.
    pub fn each_box_in(&mut self, region: &Aabb, visit: &mut dyn FnMut(Aabb)) {
        self.world.terrain.each_box_in(region, &mut |joined| {
            if joined.is_solid {
                visit(joined.bounds);
            }
        });
    }

    /// Whether `hitbox` reaches into a block by more than the tolerance.
    pub fn is_inside_a_block(&mut self, hitbox: &Aabb) -> bool {
        let mut is_inside = false;
        self.each_box_in(&hitbox.grown(-TOLERANCE), &mut |_| is_inside = true);
        is_inside
    }

    /// A player before the first tick, unless the start is past a limit.
    pub fn spawn(&mut self, start: &Start) -> Result<Player, SceneError> {
        limits::check_start(start)?;
        let mut player = Player::at(start);
        self.place(&mut player);
        Ok(player)
    }

    /// Reads the blocks anew for a player whose position, hitbox or `on_ground` was set by hand.
    pub fn place(&mut self, player: &mut Player) {
        self.world.follow(player);
        underfoot::look_closely(player, Vec3::ZERO, &mut self.world, &self.rules);
        climb::look(player, &mut self.world);
        pose::measure_room(player, &mut self.world.surroundings.window, &self.rules);
    }

    /// Plays runs of keys, and shows `after_tick` the player after each tick.
    pub fn play(&mut self, player: &mut Player, runs: &[Run], mut after_tick: impl FnMut(&Player)) {
        self.each_tick(player, runs, |simulator, player, keys| {
            simulator.step(player, keys);
            after_tick(player);
        });
    }

    /// As [`Self::play`], but faster and larger: it compiles a tick of its own into the loop.
    #[inline]
    pub fn play_inlined(&mut self, player: &mut Player, runs: &[Run], mut after_tick: impl FnMut(&Player)) {
        self.world.follow(player);
        self.each_tick(player, runs, |simulator, player, keys| {
            simulator.next_tick(player, keys, &mut ());
            after_tick(player);
        });
    }

    #[inline(always)]
    fn each_tick(&mut self, player: &mut Player, runs: &[Run], mut tick: impl FnMut(&mut Self, &mut Player, Keys)) {
        for run in runs {
            player.yaw = run.yaw.unwrap_or(player.yaw);
            self.turn_to(player.yaw);
            for _ in 0..run.ticks {
                tick(self, player, run.keys);
            }
        }
    }

    /// A tick that nobody observes. Not being generic, it is compiled once, with this crate's optimisation.
    pub fn step(&mut self, player: &mut Player, keys: Keys) {
        self.tick(player, keys, &mut ());
    }

    /// A tick that tells its events. It too is compiled once.
    pub fn step_observed(&mut self, player: &mut Player, keys: Keys, observer: &mut dyn Observer) {
        self.tick(player, keys, observer);
    }

    /// One tick, a twentieth of a second, with `keys` held.
    #[inline]
    pub fn tick(&mut self, player: &mut Player, keys: Keys, observer: &mut (impl Observer + ?Sized)) {
        self.world.follow(player);
        self.turn_to(player.yaw);
        self.next_tick(player, keys, observer);
    }

    fn turn_to(&mut self, yaw: f32) {
        if yaw != self.aim.0 {
            self.aim = aim(yaw, &self.rules);
            (self.drives[0].0, self.drives[1].0) = (Gait::NONE, Gait::NONE);
        }
    }

    /// A tick of the player that the world has followed and the aim has turned to.
    #[inline(always)]
    fn next_tick(&mut self, player: &mut Player, keys: Keys, observer: &mut (impl Observer + ?Sized)) {
        let Self { rules, abilities, inputs, world, drives, aim: (_, entries, heading) } = self;
        let (sneak, was_sprinting) = (keys.holds(Key::Sneak), player.sprinting);
        let slowed = input::is_slowed(player, keys, rules);
        if slowed {
            observer.see(Event::Slowed);
        }

        // The velocity.
        if !player.room.clear {
            push_out::push_out(player, &mut world.terrain, rules);
        }
        sprint::update(player, keys, slowed, abilities.sneak_factor, rules);
        jump::cut_off(player, rules);
        if jump::takes_off(player, keys) {
            let yaw = player.yaw;
            jump::jump(
                player,
                abilities.jump_speed,
                || if rules.radians_by_division { boost_heading(yaw, *entries, *heading, rules) } else { *heading },
                rules,
            );
            observer.see(Event::Jumped);
        }
        let gait = Gait::of(player, was_sprinting, keys, slowed);
        let (known, drive) = &mut drives[usize::from(player.on_ground)];
        if gait != *known {
            let grip = if player.on_ground {
                Grip::on_ground(player.slip, player.sprinting, abilities, rules)
            } else {
                Grip::in_air(player.sprinting, was_sprinting, rules)
            };
            (*known, *drive) = (gait, accelerate::drive(inputs.get(keys, slowed), grip, *heading, rules));
        }
        accelerate::steer(player, drive);
        climb::grip(player, keys, rules, observer);
        observer.see(Event::Wanted(player.vel));

        // The move.
        world.look_ahead(player);
        let around = &mut world.surroundings.window;
        let guard = if sneak { edge::guard(player, around, rules) } else { Guard::NotSneaking };
        observer.see(Event::Guard(guard));
        let wanted = if guard == Guard::On { edge::back_off(player, around, rules, observer) } else { player.vel };
        observer.see(Event::Guarded(wanted));
        let moved = travel::travel(player, wanted, world, rules, observer);

        // What the move met.
        let ground = underfoot::look(player, moved, moved.y != wanted.y, world, rules);
        response::stop_at_walls(player, wanted, moved, rules);
        player.hit_hard = player.hit_wall
            && !(rules.glancing_keeps_sprint && sprint::is_glancing(inputs.get(keys, slowed), *heading, moved));
        let bouncy = ground.is_slime && !sneak;
        if moved.y != wanted.y {
            player.vel.y = if bouncy { response::bounce(player, moved.y, rules) } else { 0.0 };
        }
        if bouncy && !rules.slime_drags_last {
            response::drag_on_slime(player);
        }
        response::drag_on_soul_sand(player, ground.soul_sand, rules);
        climb::look(player, world);
        climb::ascend(player, keys, rules);
        accelerate::fall_and_slow(player, drive);
        if bouncy && rules.slime_drags_last {
            response::drag_on_slime(player);
        }
        pose::update(player, sneak, world, rules);
        player.sneaked = sneak;
    }
}

#[inline(never)]
fn boost_heading(yaw: f32, steering: TableEntries, heading: Heading, rules: &Rules) -> Heading {
    let own = TableEntries::sprint_jump(yaw, rules);
    if own == steering { heading } else { own.heading() }
}

fn aim(yaw: f32, rules: &Rules) -> (f32, TableEntries, Heading) {
    let entries = TableEntries::steering(yaw, rules);
    (yaw, entries, entries.heading())
}
