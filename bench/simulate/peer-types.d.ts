/** It ships no types. */
declare module 'prismarine-physics';
