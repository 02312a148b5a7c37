// Bad input throws an `Error` that names the field and the cause. The module stays usable.

/** X (east), Y (up) and Z (south). */
export type Triple = [x: number, y: number, z: number];

export type Key = 'forward' | 'back' | 'left' | 'right' | 'jump' | 'sneak' | 'sprint';

/** A cuboid of one block, both corners included. */
export interface Fill {
  from: Triple;
  to?: Triple;
  /** In today's `/setblock` spelling, such as `stone_slab[type=top]`. */
  block: string;
}

/** Ticks with the same keys held. */
export interface Run {
  keys: Key[];
  /** Set before the run's first tick, and kept. */
  yaw?: number;
  ticks?: number;
}

export interface Scene {
  version: string;
  /** A later entry overwrites an earlier one. */
  blocks?: Fill[];
  /** A player at rest on the ground has `vel: [0, -0.0784000015258789, 0]`; the default is zero. */
  start: { pos: Triple; vel?: Triple; yaw?: number; onGround?: boolean };
  /** Levels as the game shows them, up to 255. */
  effects?: { speed?: number; slowness?: number; jumpBoost?: number; swiftSneak?: number };
  inputs?: Run[];
}

/** The player after each tick. */
export interface Trace {
  x: Float64Array;
  y: Float64Array;
  z: Float64Array;
  vx: Float64Array;
  vy: Float64Array;
  vz: Float64Array;
  height: Float32Array;
  onGround: Uint8Array;
  sprinting: Uint8Array;
}

export interface OpenedLink {
  view: 'mouse' | 'yaw' | 'sneak' | 'lineup';
  version: string;
  scene: Scene;
  /** What in the link was not understood. */
  notes: string[];
}

/** Every release name, oldest first. */
export function versions(): string[];

/** Runs a scene, bit for bit as its release does. */
export function simulate(scene: Scene): Trace;

/** A link's fragment, without `#`. */
export function toLink(scene: Scene): string;

/** Reads a fragment or a whole link. */
export function fromLink(fragment: string): OpenedLink;
