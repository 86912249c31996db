import { type ByteSource, CodecError, toByteSource } from '@jpeg-restart/core/internal';
import { checksum } from '../checksum.js';

/** A file is checked in pages, so that a read need fetch little more than it uses. */
export const PAGE_BYTES = 4096;
const PAGES_PER_STEP = 256;

export function staleIndexError(offset?: number): CodecError {
  return new CodecError(
    'corrupt',
    'the index belongs to another file, or to another version of this one',
    offset,
  );
}

/** The checksum of each page of a file. */
export async function pageChecksums(source: ByteSource): Promise<Uint32Array> {
  const checksums = new Uint32Array(Math.ceil(source.size / PAGE_BYTES));
  for (let page = 0; page < checksums.length; page += PAGES_PER_STEP) {
    const start = page * PAGE_BYTES;
    const bytes = await source.read(
      start,
      Math.min(source.size - start, PAGES_PER_STEP * PAGE_BYTES),
    );
    for (let at = 0; at < bytes.length; at += PAGE_BYTES) {
      checksums[page + at / PAGE_BYTES] = checksum(bytes.subarray(at, at + PAGE_BYTES));
    }
  }
  return checksums;
}

/** A source that refuses to return any byte that differs from when the checksums were made. */
export function checkedSource(source: ByteSource, checksums: Uint32Array): ByteSource {
  return toByteSource({
    size: source.size,
    async read(offset: number, length: number): Promise<Uint8Array> {
      const start = offset - (offset % PAGE_BYTES);
      const end = Math.min(source.size, Math.ceil((offset + length) / PAGE_BYTES) * PAGE_BYTES);
      const bytes = await source.read(start, end - start);
      for (let at = 0; at < bytes.length; at += PAGE_BYTES) {
        const expected = checksums[(start + at) / PAGE_BYTES];
        if (checksum(bytes.subarray(at, at + PAGE_BYTES)) !== expected)
          throw staleIndexError(start + at);
      }
      return bytes.subarray(offset - start, offset - start + length);
    },
  });
}
