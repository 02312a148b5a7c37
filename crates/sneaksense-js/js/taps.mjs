import { toJson } from './json.mjs';
import { unpackRuns } from './runs.mjs';
import * as wasm from './wasm.mjs';

/** @import { Answer, Answers, TapName } from './sneaksense.mjs' */

/** @type {TapName[]} */
const TAP_NAMES = JSON.parse(wasm.tapNames());

/** @type {typeof import('./sneaksense.mjs').findTaps} */
export function findTaps(problem) {
  const packed = wasm.findTaps(toJson(problem));
  /** @type {Answer[]} */
  const answers = [];
  let at = 0;
  const next = () => packed[at++];
  const searched = { maxTaps: next(), combinations: next(), blocked: next(), undecided: next() };
  while (at < packed.length) {
    /** @type {Answer} */
    const answer = { counts: {}, inputs: [], end: [next(), next(), next()] };
    for (let steps = next(); steps > 0; steps--) {
      const name = TAP_NAMES[next()];
      answer.counts[name] = (answer.counts[name] ?? 0) + next();
    }
    answer.inputs = unpackRuns(next);
    answers.push(answer);
  }
  // Not enumerable, so that the result still compares and prints as a plain list.
  return /** @type {Answers} */ (Object.defineProperty(answers, 'searched', { value: searched }));
}
