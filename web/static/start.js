// index.html: the module's `main` does the rest.
/* global boot, wasm_bindgen */
boot(() => wasm_bindgen({ module_or_path: /** @type {HTMLLinkElement} */ (document.getElementById('wasm')).href }));
