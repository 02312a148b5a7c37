import { toJson } from './json.mjs';
import { pack, vocabulary } from './pack.mjs';
import * as wasm from './wasm.mjs';

/** @type {typeof import('./sneaksense.mjs').versions} */
export const versions = () => [...vocabulary.releases];

/** @type {typeof import('./sneaksense.mjs').simulate} */
export function simulate(scene) {
  const packed = pack(scene) ?? pack(JSON.parse(wasm.tidyScene(toJson(scene))));
  const [x, y, z, vx, vy, vz, height, onGround, sprinting] = wasm.simulate(
    .../** @type {NonNullable<typeof packed>} */ (packed)
  );
  return { x, y, z, vx, vy, vz, height, onGround, sprinting };
}

/** @type {typeof import('./sneaksense.mjs').toLink} */
export const toLink = (scene) => wasm.toLink(toJson(scene));

/** @type {typeof import('./sneaksense.mjs').fromLink} */
export function fromLink(fragment) {
  if (typeof fragment !== 'string') throw new TypeError('fragment: This must be a string.');
  return JSON.parse(wasm.fromLink(fragment));
}
