import { unlessAborted } from '../abort.js';
import { CodecError, errorAt } from '../errors.js';
import { checkType } from '../options/checks.js';

/** Bytes that are fetched on demand. */
export interface ByteSource {
  readonly size: number;
  /** The file's name, for messages. */
  readonly name?: string;
  /** Returns exactly `length` bytes. Several reads may be under way at once. */
  read(offset: number, length: number): Promise<Uint8Array> | Uint8Array;
}

/** Where bytes are written. */
export interface ByteSink {
  /** The file's name. */
  readonly name?: string;
  /** Each call waits for the one before. An offset is the end so far, or that of bytes to replace. */
  write(bytes: Uint8Array, offset: number): Promise<void> | void;
  /** Called once, after the last write, also where the work has failed. */
  close?(): Promise<void> | void;
}

/** A file that is already in memory. Node's `Buffer` is a `Uint8Array`. */
export type Bytes = Uint8Array | ArrayBufferLike;

/** Anything that holds a file. */
export type Source = Bytes | Blob | ByteSource;

// The tag, unlike instanceof, also holds for values from another realm, as under Jest.
function isArrayBuffer(value: unknown): value is ArrayBufferLike {
  return /^\[object (Shared)?ArrayBuffer\]$/.test(Object.prototype.toString.call(value));
}

/** Whether workers can reach this memory. */
export function isShared(buffer: ArrayBufferLike): boolean {
  return buffer[Symbol.toStringTag] === 'SharedArrayBuffer';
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

const sourceFailures = /* @__PURE__ */ new WeakSet<object>();

/**
 * Whether an error says that bytes could not be had, and so nothing about the file's contents. It is
 * never damage, whatever its code. That holds for all that a read of `toByteSource` throws.
 */
export function isSourceFailure(error: unknown): boolean {
  return sourceFailures.has(error as object);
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
      try {
        const reply =
          'read' in source
            ? source.read(offset, length)
            : source.slice(offset, offset + length).arrayBuffer();
        const bytes = toBytes(await reply, 'what source.read returns');
        if (bytes.length >= length) return bytes.subarray(0, length);
        throw errorAt('truncated', 'the source ends before its stated size', offset + bytes.length);
      } catch (error) {
        // A read past the end comes of a wrong offset in the file.
        if (offset + length <= source.size) sourceFailures.add(Object(error));
        throw error;
      }
    },
  };
}

/** Joins byte arrays into a new one. */
export function concatenate(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

/** What a source throws rather than mix two versions of its file. */
export function changedError(name: string | URL): CodecError {
  return new CodecError('corrupt', `${name} changed after it was opened`);
}

/** A source whose reads are no longer waited for once the signal fires. */
export function abortable(source: ByteSource, signal: AbortSignal | undefined): ByteSource {
  return {
    size: source.size,
    read: (offset, length) => unlessAborted(source.read(offset, length), signal),
  };
}
