import { type ByteSource, concatenate } from '@jpeg-restart/core/internal';

const MAX_AHEAD_BYTES = 1 << 20;
/** A jump of no more than this is still a way through the file. */
const MAX_GAP_BYTES = 4096;

/** Joins small reads: the longer they go on through a file, the more it fetches at a time. */
export class ReadAhead {
  readonly source: ByteSource;
  private readonly minBytes: number;
  private window: { origin: number; bytes: Uint8Array } = { origin: 0, bytes: new Uint8Array(0) };

  /** `minBytes` is the least to fetch after a jump. */
  constructor(source: ByteSource, minBytes: number) {
    this.source = source;
    this.minBytes = minBytes;
  }

  /** As many of these bytes as the file has. */
  async read(offset: number, length: number): Promise<Uint8Array> {
    const { source, minBytes } = this;
    const end = Math.min(source.size, offset + length);
    if (offset < 0 || end <= offset) return new Uint8Array(0);
    const { origin, bytes } = this.window;
    const heldEnd = origin + bytes.length;
    if (offset >= origin && end <= heldEnd) return bytes.subarray(offset - origin, end - origin);

    const goesOn = offset >= origin && offset <= heldEnd + MAX_GAP_BYTES;
    const ahead = goesOn ? Math.min(MAX_AHEAD_BYTES, 2 * bytes.length) : 0;
    const last = Math.min(source.size, offset + Math.max(length, minBytes, ahead));
    const kept = bytes.subarray(goesOn ? offset - origin : bytes.length);
    const more = await source.read(offset + kept.length, last - offset - kept.length);
    this.window = { origin: offset, bytes: kept.length > 0 ? concatenate([kept, more]) : more };
    return this.window.bytes.subarray(0, end - offset);
  }
}
