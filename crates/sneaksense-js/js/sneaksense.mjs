export { readOptions, sensitivityFor, turn } from './mouse.mjs';
export { fromLink, simulate, toLink, versions } from './scene.mjs';
export { fromMacro, fromMothball } from './import.mjs';
export { findTaps } from './taps.mjs';
