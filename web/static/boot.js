// Starts the WebAssembly module of index.html or embed.html, or shows the notice that says why it cannot.
/* global wasm_bindgen */
/* exported started */

/** @param {'boot-no-wasm' | 'boot-no-download'} id */
function showNotice(id) {
  document.getElementById('boot-waiting')?.remove();
  document.getElementById(id)?.removeAttribute('hidden');
  return false;
}

async function startModule() {
  if (typeof WebAssembly !== 'object') return showNotice('boot-no-wasm');
  const { href } = /** @type {HTMLLinkElement} */ (document.getElementById('wasm'));
  try {
    await wasm_bindgen({ module_or_path: href });
    return true;
  } catch (error) {
    console.error(error);
    // A host that answers a missing file with a page of its own also ends in a CompileError.
    const unsupported = error instanceof WebAssembly.CompileError && !/magic/.test(error.message);
    return showNotice(unsupported ? 'boot-no-wasm' : 'boot-no-download');
  }
}

/** Whether the module runs. */
const started = startModule();
