// The gadget checks this script's hash, and this script checks the module's.
/* global startInWiki */
startInWiki(
  fetch(new URL('../WASM_FILE', /** @type {HTMLScriptElement} */ (document.currentScript).src), {
    integrity: 'WASM_INTEGRITY',
  })
);
