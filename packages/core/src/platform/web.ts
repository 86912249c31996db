import type { ByteSource } from '../source.js';

/** A file on disk as a `ByteSource`. Node, Deno and Bun only; in a browser, pass the `File`. */
export function fileSource(path: string | URL): ByteSource {
  throw new TypeError(`fileSource cannot open ${path} without a file system; pass a File or Blob`);
}

/** Memory whose contents are undefined: the caller must write every byte of it. */
export function allocateUninitialized(byteLength: number): ArrayBuffer {
  return new ArrayBuffer(byteLength);
}
