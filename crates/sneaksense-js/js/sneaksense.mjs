export { fromLink, simulate, toLink, versions } from './scene.mjs';
