const BUILT = '../../dist/api/sneaksense.mjs';

/**
 * The JavaScript API, as users get it.
 * @type {typeof import('../../crates/sneaksense-js/js/sneaksense.mjs')}
 */
export const api = await import(BUILT);
