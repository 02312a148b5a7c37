/**
 * A file's contents, in any form that a caller may hold them, as bytes.
 * @param {unknown} bytes
 * @returns {Uint8Array}
 */
export function toBytes(bytes) {
  if (typeof bytes === 'string') return new TextEncoder().encode(bytes);
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes instanceof ArrayBuffer) return new Uint8Array(bytes);
  throw new TypeError('bytes: This must be a Uint8Array, an ArrayBuffer or a string.');
}
