import type { ByteSource } from '@jpeg-restart/core/internal';
import { ReadAhead } from '../read-ahead.js';
import { CHUNK_HEADER_BYTES, FieldReader, LIST_HEADER_BYTES } from './riff.js';

export interface RiffChunk {
  /** For a list, its type. */
  id: string;
  isList: boolean;
  /** Of its data. */
  start: number;
  size: number;
}

const WINDOW_BYTES = 4096;
/** For one frame, or an index of 77 hours at 60 frames a second. */
const MAX_READ_BYTES = 256 << 20;

/** Where the next chunk begins after data of this size. */
export function padded(start: number, size: number): number {
  return start + size + (size % 2);
}

/** Where the next chunk begins. Lists are entered, and so their sizes do not matter. */
export function after({ start, size, isList }: RiffChunk): number {
  return isList ? start : padded(start, size);
}

/** Where a list ends by its own word. Its size counts its type. */
export function listEnd({ start, size }: RiffChunk): number {
  return padded(start - 4, size);
}

/** Reads the chunks of a file, in any order. */
export class RiffFile {
  readonly size: number;
  private readonly file: ReadAhead;

  constructor(source: ByteSource) {
    this.file = new ReadAhead(source, WINDOW_BYTES);
    this.size = source.size;
  }

  /** As many of these bytes as the file has. */
  async read(offset: number, length: number): Promise<FieldReader> {
    return new FieldReader(await this.file.read(offset, Math.min(length, MAX_READ_BYTES)));
  }

  async chunkAt(offset: number): Promise<RiffChunk | undefined> {
    const header = await this.read(offset, LIST_HEADER_BYTES);
    const isList = ['RIFF', 'LIST'].includes(header.code(0));
    const length = isList ? LIST_HEADER_BYTES : CHUNK_HEADER_BYTES;
    const id = header.code(isList ? 8 : 0);
    if (header.bytes.length < length || !/^[ -~]{4}$/.test(id)) return undefined;
    return { id, isList, start: offset + length, size: header.number(4) };
  }
}
