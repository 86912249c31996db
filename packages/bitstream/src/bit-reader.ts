import { firstWhere, keepLayout } from '@jpeg-restart/core/internal';
import { ffBytes, firstFlaggedByte, viewOf } from './marker-search.js';

/** A stretch of a file. */
export interface Chunk {
  /** The offset of `bytes` in the file. */
  origin: number;
  bytes: Uint8Array;
}

/** The most that `BitReader.prepare` can promise. */
export const MAX_PREPARED_BYTES = 32_768;

const WINDOW_BYTES = 65_536;
const MAX_SPARE_WINDOWS = 16;

// Allocating a window would cost more than decoding a thumbnail.
const spareWindows: DataView[] = [];

/**
 * The next 25 bits or more at `position`, at the top of the result. The bits below them are zero.
 */
export function peek(view: DataView, position: number): number {
  return view.getInt32(position >>> 3) << (position & 7);
}

/**
 * Reads one entropy-coded segment at a time.
 *
 * Stuffed bytes are removed in bulk into a window, so a decoder's whole state is one bit position,
 * with no refill branch. A decoder calls `prepare`, copies `view` and `position` into locals, and
 * checks `position` against `end` afterwards. What it reads past `end` is arbitrary.
 */
export class BitReader {
  /** The window. Reads are in bounds for `MAX_PREPARED_BYTES` after a `prepare`. */
  readonly view: DataView;
  /** The next bit in the window. */
  position = 0;
  /** The bit at which the window's data ends. */
  end = 0;

  private chunk: Chunk | undefined;
  private source: DataView;
  /** The place in `source` that corresponds to `end`. */
  private sourceEnd = 0;
  private reachedMarker = true;
  /** Places in the window: its first, and those after each 0xFF. Each is in a pair with how much later it is in `source`. */
  private readonly marks = [0, 0];
  private marksEnd = 2;

  constructor() {
    this.view = this.source =
      spareWindows.pop() ?? new DataView(new ArrayBuffer(WINDOW_BYTES + MAX_PREPARED_BYTES + 32));
  }

  /** Moves to a bit of the file, which `chunk` must hold. */
  seek(chunk: Chunk, byteOffset: number, bitOffset: number): void {
    if (chunk !== this.chunk) this.source = viewOf(chunk.bytes);
    this.chunk = chunk;
    this.sourceEnd = this.marks[1] = byteOffset - chunk.origin;
    this.marksEnd = 2;
    this.end = this.marks[0] = 0;
    this.position = bitOffset;
    this.reachedMarker = false;
  }

  /** Makes the window hold the next `byteCount` bytes, or all that the segment has left. */
  prepare(byteCount: number): void {
    if (this.reachedMarker || this.end - this.position >= byteCount * 8) return;
    const consumed = this.position >>> 3;
    if (consumed > 0) {
      new Uint8Array(this.view.buffer).copyWithin(0, consumed, this.end >>> 3);
      this.position &= 7;
      this.end -= consumed * 8;
      const { marks, marksEnd } = this;
      this.marksEnd = 0;
      for (let at = this.markOf(consumed, marksEnd); at < marksEnd; at += 2) {
        marks[this.marksEnd++] = Math.max(0, marks[at] - consumed);
        marks[this.marksEnd++] = marks[at + 1] + consumed;
      }
    }
    this.unstuff(Math.min(WINDOW_BYTES, Math.max(byteCount * 3, 4096)));
  }

  /** Whether more bits were read than the segment has. */
  get isOverrun(): boolean {
    return this.position > this.end;
  }

  /** Reads up to 16 bits. The caller has prepared them. */
  read(bitCount: number): number {
    const bits = (peek(this.view, this.position) >>> 1) >>> (31 - bitCount);
    this.position += bitCount;
    return bits;
  }

  /** The offset in the file of the byte that holds `position`, or of the segment's end. */
  byteOffset(): number {
    const byte = Math.min(this.position, this.end) >>> 3;
    return (this.chunk?.origin ?? 0) + byte + this.marks[this.markOf(byte, this.marksEnd) + 1];
  }

  /** Whether `byteOffset` is at least `offset`. It is quick while that is still far off. */
  hasReached(offset: number): boolean {
    const atMost = (this.chunk?.origin ?? 0) + this.sourceEnd - ((this.end - this.position) >> 3);
    return atMost >= offset && this.byteOffset() >= offset;
  }

  /** Makes `byteCount` bytes past `end` zero, for a decoder that cannot undo what it read there. */
  zeroPastEnd(byteCount: number): void {
    const { view } = this;
    for (let at = this.end >>> 3, last = at + byteCount; at < last; at += 8) view.setFloat64(at, 0);
  }

  /** Skips the rest of the segment up to the first byte that is not 00 or FF fill, if there is one. */
  findUnreadByte(): boolean {
    this.position = (this.position + 7) & ~7;
    for (; ; this.position += 8) {
      if (this.position >= this.end) this.prepare(1);
      if (this.position >= this.end) return false;
      const byte = this.view.getUint8(this.position >>> 3);
      if (byte !== 0 && byte !== 0xff) return true;
    }
  }

  /** Hands the window back for reuse. The reader must not be used afterwards. */
  release(): void {
    if (spareWindows.length < MAX_SPARE_WINDOWS) spareWindows.push(this.view);
    keepLayout(this);
  }

  /** The place of the last mark at or before a byte of the window. */
  private markOf(byte: number, marksEnd: number): number {
    return 2 * firstWhere(marksEnd >> 1, (mark) => this.marks[2 * mark] > byte) - 2;
  }

  /** Fills the window up to `limit` bytes, or to the next marker (T.81 F.1.2.3). */
  private unstuff(limit: number): void {
    const { view, source, marks } = this;
    let { marksEnd } = this;
    const size = source.byteLength;
    let from = this.sourceEnd;
    let to = this.end >>> 3;
    let reachedMarker = false;
    while (to < limit && !reachedMarker) {
      const room = limit - to;
      const plain = copyPlainBytes(source, from, view, to, Math.min(size - from, room));
      from += plain;
      to += plain;
      // One byte, which may be an 0xFF with fill before its stuffing, or the start of a marker.
      let next = from;
      while (next < size && source.getUint8(next) === 0xff) next++;
      reachedMarker = next >= size || (next > from && source.getUint8(next) !== 0);
      if (!reachedMarker) {
        view.setUint8(to++, source.getUint8(from));
        from = next + 1;
        marks[marksEnd++] = to;
        marks[marksEnd++] = from - to;
      }
    }
    this.reachedMarker = reachedMarker;
    this.sourceEnd = from;
    this.marksEnd = marksEnd;
    this.end = to * 8;
  }
}

/**
 * Copies up to the first 0xFF, or to within eight bytes of `count`, and returns how far that is.
 * It may write eight bytes more.
 */
function copyPlainBytes(
  source: DataView,
  from: number,
  target: DataView,
  to: number,
  count: number,
): number {
  let done = 0;
  let low = 0;
  let high = 0;
  for (; (low | high) === 0 && done <= count - 8; done = (done + 8) | 0) {
    low = source.getInt32((from + done) | 0, true);
    high = source.getInt32((from + done + 4) | 0, true);
    target.setInt32((to + done) | 0, low, true);
    target.setInt32((to + done + 4) | 0, high, true);
    low = ffBytes(low);
    high = ffBytes(high);
  }
  const inLow = done - 8 + firstFlaggedByte(low);
  const inHigh = done - 4 + firstFlaggedByte(high);
  return low !== 0 ? inLow : high !== 0 ? inHigh : done;
}
