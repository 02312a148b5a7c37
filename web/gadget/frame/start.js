// Runs inside the gadget's frame, after wasm-bindgen's script and web/static/frame.js.
/* global wasm_bindgen, showWidget */
/* exported startInWiki */

/** @param {Promise<Response | ArrayBuffer>} wasm */
async function startInWiki(wasm) {
  document.title = 'SneakSense';
  document.documentElement.style.colorScheme = 'light dark';
  // The gadget sizes the frame, so the wheel always belongs to the article.
  document.body.style.cssText = 'margin:0;overflow:hidden';
  await wasm_bindgen({ module_or_path: wasm });
  const [link, shareBase, language] = JSON.parse(window.name);
  showWidget(link, shareBase, language);
}
