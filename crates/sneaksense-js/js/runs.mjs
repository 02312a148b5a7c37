import { vocabulary } from './pack.mjs';

/** @import { Key, Run } from './sneaksense.mjs' */

/** Each set of keys, by its bits. */
const KEY_SETS = Array.from({ length: 1 << vocabulary.keys.length }, (_, bits) =>
  /** @type {Key[]} */ (vocabulary.keys).filter((_, place) => bits & (1 << place))
);

/**
 * Reads what `src/runs.rs` packed.
 * @param {() => number} next
 * @returns {Run[]}
 */
export function unpackRuns(next) {
  return Array.from({ length: next() }, () => {
    const [keys, ticks, yaw] = [KEY_SETS[next()].slice(), next(), next()];
    return Number.isNaN(yaw) ? { keys, ticks } : { keys, ticks, yaw };
  });
}
