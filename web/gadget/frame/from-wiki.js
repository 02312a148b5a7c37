// The module is part of this script. It is gzipped first, because base64 of raw bytes compresses badly.
/* global startInWiki */
startInWiki(
  new Response(
    new Blob([Uint8Array.from(atob('WASM_GZIP_BASE64'), (letter) => letter.charCodeAt(0))])
      .stream()
      .pipeThrough(new DecompressionStream('gzip'))
  ).arrayBuffer()
);
