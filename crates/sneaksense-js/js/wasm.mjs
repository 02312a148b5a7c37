// The module's exports, ready on import. The build puts wasm-bindgen's output beside this file as `bindings.*`.
import start from './bindings.mjs';

const address = new URL('./bindings.wasm', import.meta.url);

// Node's `fetch` reads no files. The comments keep bundlers for the browser from looking for Node's module.
const readFromDisk = async () =>
  (await import(/* webpackIgnore: true */ /* @vite-ignore */ 'node:fs/promises')).readFile(address);

/** The module's memory, for reading results in place. */
export const { memory } = await start({ module_or_path: address.protocol === 'file:' ? readFromDisk() : address });

export * from './bindings.mjs';
