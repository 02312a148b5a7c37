export { readOptions, sensitivityFor, turn } from './mouse.mjs';
export { fromLink, simulate, toLink, versions } from './scene.mjs';
