import type { ByteSink, ByteSource } from '../sources/source.js';

/** A file on disk as a `ByteSource`. Node, Deno and Bun only; in a browser, pass the `File`. */
export function fileSource(path: string | URL): ByteSource {
  throw new TypeError(`fileSource cannot open ${path} without a file system; pass a File or Blob`);
}

/** A new file on disk as a `ByteSink`, made on the first write. It replaces one only with `overwrite`. */
export function fileSink(path: string | URL, _options?: { overwrite?: boolean }): ByteSink {
  throw new TypeError(`fileSink cannot write ${path} without a file system`);
}

/** Memory whose contents are undefined: the caller must write every byte of it. */
export function allocateUninitialized(byteLength: number): ArrayBuffer {
  return new ArrayBuffer(byteLength);
}

/** As `target.set(bytes, at)`. */
export function copyBytes(bytes: Uint8Array, target: Uint8Array, at: number): void {
  target.set(bytes, at);
}

/** One of Linux's files about the process, or '' if there is none. */
export function readSystemFile(_path: string): string {
  return '';
}

/**
 * How many workers `ulimit -v` leaves room for, each with one more WASM memory on the calling thread.
 * V8 ends the process when the address space runs out.
 */
export function addressSpaceShares(): number {
  return Infinity;
}
