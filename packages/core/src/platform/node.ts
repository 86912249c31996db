import type { FileHandle } from 'node:fs/promises';
import { Semaphore } from '../sources/semaphore.js';
import { type ByteSink, type ByteSource, changedError, isShared } from '../sources/source.js';

/** For all sources together. Node reads on four threads, so more would be no faster. */
const descriptors = /* @__PURE__ */ new Semaphore(8);

export function fileSource(path: string | URL): ByteSource {
  // Importing node:fs would cost every program that only decodes several milliseconds.
  const { promises: files, statSync } = process.getBuiltinModule('node:fs');
  const { size, mtimeMs } = statSync(path);
  return {
    size,
    name: String(path),
    // Each read opens the file anew, so a source holds no descriptor and needs no closing.
    read: (offset, length) =>
      descriptors.run(async () => {
        const file = await files.open(path);
        try {
          const bytes = new Uint8Array(length);
          let filled = 0;
          while (filled < length) {
            const { bytesRead } = await file.read(bytes, filled, length - filled, offset + filled);
            if (bytesRead === 0) break;
            filled += bytesRead;
          }
          const now = await file.stat();
          if (now.size !== size || now.mtimeMs !== mtimeMs) throw changedError(path);
          return bytes.subarray(0, filled);
        } finally {
          await file.close();
        }
      }),
  };
}

export function fileSink(
  path: string | URL,
  { overwrite }: { overwrite?: boolean } = {},
): ByteSink {
  let file: FileHandle | undefined;
  let end = 0;
  return {
    name: String(path),
    async write(bytes: Uint8Array, offset: number): Promise<void> {
      file ??= await process
        .getBuiltinModule('node:fs')
        .promises.open(path, overwrite ? 'w' : 'wx');
      for (let at = 0; at < bytes.length;) {
        // A pipe takes no position.
        const isAtEnd = offset + at === end;
        const { bytesWritten } = await file.write(
          bytes,
          at,
          bytes.length - at,
          isAtEnd ? null : offset + at,
        );
        at += bytesWritten;
        if (isAtEnd) end += bytesWritten;
      }
    },
    async close(): Promise<void> {
      try {
        if ((await file?.stat())?.isFile()) await file?.sync();
      } finally {
        await file?.close();
      }
    },
  };
}

export function allocateUninitialized(byteLength: number): ArrayBuffer {
  // Zeroing would be a tenth of a two-thread decode, and all of it serial.
  return Buffer.allocUnsafeSlow(byteLength).buffer;
}

export function copyBytes(bytes: Uint8Array, target: Uint8Array, at: number): void {
  const isAligned = (target.byteOffset + at - bytes.byteOffset) % 8 === 0;
  if (isAligned || bytes.length < 256 || !(isShared(bytes.buffer) || isShared(target.buffer)))
    target.set(bytes, at);
  // There V8 would copy byte by byte, eight times as slowly as this does.
  else Buffer.from(target.buffer, target.byteOffset + at, bytes.length).fill(bytes);
}

export function readSystemFile(path: string): string {
  // Deno would ask its user for leave to read these files, and counts the quota by itself.
  if (process.platform !== 'linux' || process.versions.deno) return '';
  const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
  try {
    return existsSync(path) ? readFileSync(path, 'latin1') : '';
  } catch {
    return '';
  }
}

/** A WASM memory takes up to 10 GB with its guard regions, and a worker may have two for each codec. */
const SHARE_BYTES = 128 * 2 ** 30;

let shares: number | undefined;

export function addressSpaceShares(): number {
  const limit = (): string | undefined =>
    /^Max address space +(\d+)/m.exec(readSystemFile('/proc/self/limits'))?.[1];
  shares ??= Math.floor(Number(limit() ?? Infinity) / SHARE_BYTES);
  return shares;
}
