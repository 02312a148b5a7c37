// The module is part of this script. It is gzipped first, because base64 of raw bytes compresses badly.
/* global startInWiki, wasm_bindgen */
startInWiki(async () => {
  const gzipped = new Blob([Uint8Array.from(atob('WASM_GZIP_BASE64'), (letter) => letter.charCodeAt(0))]);
  const wasm = new Response(gzipped.stream().pipeThrough(new DecompressionStream('gzip')));
  await wasm_bindgen({ module_or_path: await wasm.arrayBuffer() });
});
