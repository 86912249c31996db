import { checkType } from './checks.js';
import { errorAt } from './errors.js';

/** Bytes that are fetched on demand. */
export interface ByteSource {
  readonly size: number;
  /** Returns exactly `length` bytes. Several reads may be under way at once. */
  read(offset: number, length: number): Promise<Uint8Array> | Uint8Array;
}

/** A file that is already in memory. Node's `Buffer` is a `Uint8Array`. */
export type Bytes = Uint8Array | ArrayBufferLike;

/** Anything that holds a file. */
export type Source = Bytes | Blob | ByteSource;

// The tag, unlike instanceof, also holds for values from another realm, as under Jest.
function isArrayBuffer(value: unknown): value is ArrayBufferLike {
  return /^\[object (Shared)?ArrayBuffer\]$/.test(Object.prototype.toString.call(value));
}

/** Whether the file is already in memory. */
export function isBytes(value: unknown): value is Bytes {
  return ArrayBuffer.isView(value) || isArrayBuffer(value);
}

/** A plain `Uint8Array` over the caller's bytes. On a `Buffer`, `slice` would not copy. */
export function toBytes(bytes: Bytes, name: string = 'bytes'): Uint8Array {
  if (ArrayBuffer.isView(bytes)) {
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }
  checkType(name, bytes, isArrayBuffer(bytes), 'a Uint8Array or an ArrayBuffer');
  return new Uint8Array(bytes);
}

/** Gives any source one interface. A read that comes back short throws 'truncated'. */
export function toByteSource(source: Source): ByteSource {
  if (isBytes(source)) {
    const bytes = toBytes(source);
    return {
      size: bytes.length,
      read: (offset, length) => bytes.subarray(offset, offset + length),
    };
  }
  const hasSize = Number.isSafeInteger(source?.size) && source.size >= 0;
  const isSource = hasSize && ('read' in source || 'arrayBuffer' in source);
  checkType('source', source, isSource, 'a Uint8Array, an ArrayBuffer, a Blob or a ByteSource');
  return {
    size: source.size,
    async read(offset: number, length: number): Promise<Uint8Array> {
      const reply =
        'read' in source
          ? source.read(offset, length)
          : source.slice(offset, offset + length).arrayBuffer();
      const bytes = toBytes(await reply, 'what source.read returns');
      if (bytes.length >= length) return bytes.subarray(0, length);
      throw errorAt('truncated', 'the source ends before its stated size', offset + bytes.length);
    },
  };
}
