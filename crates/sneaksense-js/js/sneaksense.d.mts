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

export interface MouseCase {
  version: string;
  /** The text after `mouseSensitivity:` in options.txt, read as that release reads it. */
  sensitivity: string | number;
  /** Counts to the right and down the screen in one frame, and how many frames repeat them. */
  moves: ([dx: number, dy: number] | [dx: number, dy: number, frames: number])[];
  start?: { yaw?: number; pitch?: number };
  invert?: boolean;
  /** From 1.21.9. */
  invertX?: boolean;
  /** From 1.17. */
  spyglass?: boolean;
  /** Turns the smooth camera on, with evenly spaced frames. */
  smooth?: { fps: number };
}

/** All but `loads` describe the value as if the release accepted it. */
export interface BestSensitivity {
  /** For options.txt. */
  text: string;
  /** One count's real turn from yaw 0. */
  degrees: number;
  /** Whether that is the nearest 32-bit float to the wish. */
  exact: boolean;
  /** Whether the release accepts the value. */
  loads: boolean;
}

export interface MouseOptions {
  version: string;
  /** The number that the game will use. */
  sensitivity: number;
  invert: boolean;
  /** What the game would ignore or misread. */
  notes: string[];
}

/** The yaw and pitch after each entry of `moves`. */
export function turn(mouseCase: MouseCase): [yaw: number, pitch: number][];

/** The value whose one count turns nearest to `degrees`. */
export function sensitivityFor(wish: { version: string; degrees: number }): BestSensitivity;

/** Reads an options.txt. `version`, or else 1.8.9, stands in where the file names no release. */
export function readOptions(bytes: Uint8Array | ArrayBuffer | string, options?: { version?: string }): MouseOptions;

/** A kind, then keys: `s` sneak, `u` walk, `r` sprint, `a` sneak in a standing jump, `l` lean on a wall or an edge. */
export type TapName =
  `${'s' | 'u' | 'r' | 'a' | 'l'}${'W' | 'WA' | 'WD'}` | `${'s' | 'u' | 'a' | 'l'}${'S' | 'A' | 'D' | 'SA' | 'SD'}`;

export interface TapProblem {
  /** The search begins at `scene.start`, and ignores `scene.inputs`. */
  scene: Scene;
  target: { x?: number; z?: number };
  /** How far off the end may be, on each named axis. */
  tolerance: number;
  /** Up to 100. */
  maxTaps: number;
  /** Each allowed tap, opposites too. */
  taps: readonly TapName[];
}

export interface Answer {
  counts: Partial<Record<TapName, number>>;
  /** The runs that perform the taps, in an order that works in the scene. */
  inputs: Run[];
  end: Triple;
}

export interface Searched {
  /** The most taps that were searched to the end. It is below the problem's only if the search gave up. */
  maxTaps: number;
  /** The combinations in the whole problem. */
  combinations: number;
  /** Those that hit the target on open ground, but have no order that works in this scene. */
  blocked: number;
  /** Those that hit it on open ground, and had too many orders to try them all. */
  undecided: number;
}

export type Answers = Answer[] & { readonly searched: Searched };

/**
 * The taps that end in the target without a fall: fewest first, then widest margin. On open ground that is every
 * answer. Elsewhere it is those whose taps all move their full distance, as far as `searched` says.
 */
export function findTaps(problem: TapProblem): Answers;

/**
 * A Mothball string's scene on a flat floor. Throws on an unsupported word or an impossible tick.
 * The version is 1.8.9 unless given, and a `version(…)` in the text wins.
 */
export function fromMothball(text: string, options?: { version?: string }): Scene;

/** An MPK CSV or Cyv JSON macro's scene on a flat stone floor, from x = z = 0. */
export function fromMacro(bytes: Uint8Array | ArrayBuffer | string, options?: { version?: string }): Scene;
