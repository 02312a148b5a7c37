import { toBytes } from './bytes.mjs';
import { unpackRuns } from './runs.mjs';
import * as wasm from './wasm.mjs';

/** @type {typeof import('./sneaksense.mjs').fromMothball} */
export function fromMothball(text, options) {
  if (typeof text !== 'string') throw new TypeError('text: This must be a string.');
  return unpackScene(wasm.fromMothball(text, versionIn(options)));
}

/** @type {typeof import('./sneaksense.mjs').fromMacro} */
export const fromMacro = (bytes, options) => unpackScene(wasm.fromMacro(toBytes(bytes), versionIn(options)));

/** @param {{ version?: string } | undefined} options */
function versionIn(options) {
  if (typeof (options ?? {}) !== 'object') throw new TypeError('options: This must be an object such as {version}.');
  return options?.version == null ? undefined : String(options.version);
}

/** @param {any[]} parts */
function unpackScene([json, runs]) {
  let at = 0;
  return { ...JSON.parse(json), inputs: unpackRuns(() => runs[at++]) };
}
