import { keepLayout, type RowRange } from '@jpeg-restart/core/internal';
import { ccittTables, HORIZONTAL, MODE_BITS, PASS, RUN_BITS } from './ccitt-codes.js';

/** T.4: an end of line is this many zeros, or more as fill, and a one. */
const EOL_ZEROS = 11;
/** Room for one code to begin past the end. Zeros are no code, so nothing reads further. */
const PADDING_BYTES = 8;

/** The rows that are wanted of a chunk. */
export interface CcittChunk {
  compression: string;
  /** Whether a G3 row may refer to the one above. */
  isTwoDimensional: boolean;
  width: number;
  rows: number;
}

/**
 * Decodes T.4 and T.6 (TIFF 6.0 sections 10 and 11) to rows of bits, where 1 is black. Returns the
 * rows that are lost, and whether that is because the data ended.
 */
export function decodeCcitt(
  input: Uint8Array,
  out: Uint8Array,
  { compression, isTwoDimensional, width, rows }: CcittChunk,
): { lost: RowRange[]; ranOut: boolean } {
  const reader = new RowReader(input, width);
  const rowBytes = Math.ceil(width / 8);
  const lost: RowRange[] = [];
  const lose = (start: number, end: number): void => {
    const last = lost.at(-1);
    if (last?.end === start) last.end = end;
    else lost.push({ start, end });
  };
  out.fill(0, 0, rows * rowBytes);
  let ranOut = false;
  for (let y = 0, isWhole = true, hasEols = false; y < rows; y++) {
    let refersUp = compression === 'ccitt-g4';
    if (compression === 'ccitt-g3') {
      // Some writers leave out the ends of lines, or only the first.
      const hasEol: boolean = reader.skipEol(hasEols || (y === 0 && !reader.isRowAhead()));
      hasEols ||= hasEol;
      refersUp = isTwoDimensional && (y > 0 || hasEol) && !reader.readBit();
    }
    const start = reader.position;
    isWhole = refersUp ? isWhole && reader.readChanges() : reader.readRuns();
    ranOut = !isWhole && reader.isNearEnd();
    if (isWhole) reader.paint(out, y * rowBytes);
    else if (hasEols && !ranOut) {
      lose(y, y + 1);
      reader.position = start;
    } else {
      lose(y, rows);
      break;
    }
    if (compression.startsWith('ccitt-rle')) reader.align(compression === 'ccitt-rle' ? 8 : 16);
  }
  keepLayout(reader);
  return { lost, ranOut };
}

/** Holds a row as the places where its colour changes, beginning with white. */
class RowReader {
  /** In bits. */
  position = 0;
  private readonly view: DataView;
  private readonly end: number;
  private readonly width: number;
  private readonly runs: Uint16Array;
  private readonly modes: Uint16Array;
  private changes: Int32Array;
  private spare: Int32Array;
  private count = 0;

  constructor(input: Uint8Array, width: number) {
    const padded = new Uint8Array(input.length + PADDING_BYTES);
    padded.set(input);
    this.view = new DataView(padded.buffer);
    this.end = 8 * input.length;
    this.width = width;
    ({ runs: this.runs, modes: this.modes } = ccittTables());
    // Each change takes a bit at least.
    const length = Math.min(2 * width, this.end) + 16;
    this.changes = new Int32Array(length).fill(width, 0, 3);
    this.spare = new Int32Array(length);
  }

  readBit(): boolean {
    return this.position < this.end && this.peek(this.position++) < 0;
  }

  align(bits: number): void {
    this.position = Math.min(this.end, Math.ceil(this.position / bits) * bits);
  }

  isNearEnd(): boolean {
    return this.position + RUN_BITS > this.end;
  }

  /** Whether a whole row of runs begins here. */
  isRowAhead(): boolean {
    const { position } = this;
    const isRow = this.readRuns();
    this.position = position;
    return isRow;
  }

  /** Moves past the end of line that is here, or if it `searches`, past the next one. */
  skipEol(searches: boolean): boolean {
    for (let zeros = 0, at = this.position; at < this.end;) {
      const leading = Math.min(24, Math.clz32(this.peek(at)));
      zeros += leading;
      at += leading;
      if (leading === 24) continue;
      at++;
      if (zeros >= EOL_ZEROS) {
        this.position = at;
        return true;
      }
      if (!searches) return false;
      zeros = 0;
    }
    this.position = this.end;
    return false;
  }

  /** Reads a row that stands alone. */
  readRuns(): boolean {
    const { spare: changes, width } = this;
    let count = 0;
    for (let x = 0; x < width; changes[count++] = x) {
      const run = this.readRun(count & 1);
      x += run;
      if (run < 0 || x > width || count + 8 > changes.length) return false;
    }
    return this.keep(count);
  }

  /** Reads a row that is coded against the one above (T.4, 4.2). */
  readChanges(): boolean {
    const { changes: above, spare: changes, width, modes } = this;
    let count = 0;
    // Where b1 is in the row above. It is even while the colour is white.
    let b = 0;
    for (let x = -1; x < width;) {
      const entry = modes[this.peek(this.position) >>> (32 - MODE_BITS)];
      if (entry === 0 || count + 8 > changes.length) return false;
      this.position += entry & 15;
      const mode = entry >> 4;
      if (mode === HORIZONTAL) {
        const first = this.readRun(count & 1);
        const second = first < 0 ? first : this.readRun(~count & 1);
        changes[count++] = Math.max(x, 0) + first;
        x = changes[count - 1] + second;
        if (second < 0 || x > width) return false;
        changes[count++] = x;
        continue;
      }
      while (b >= 2 && above[b - 2] > x) b -= 2;
      while (above[b] <= x) b += 2;
      if (mode === PASS) {
        x = above[b + 1];
        continue;
      }
      const next = above[b] + mode - 3;
      if (next < Math.max(x, 0) || next > width) return false;
      changes[count++] = x = next;
      b += b === 0 ? 1 : -1;
    }
    return this.keep(count);
  }

  /** Sets the bits of the last row's black runs. */
  paint(out: Uint8Array, at: number): void {
    const { changes, count } = this;
    for (let i = 0; i < count; i += 2) {
      const start = changes[i];
      const last = changes[i + 1] - 1;
      if (last < start) continue;
      const firstByte = at + (start >> 3);
      const lastByte = at + (last >> 3);
      const head = 0xff >> (start & 7);
      const tail = 0xff80 >> (last & 7);
      if (firstByte === lastByte) out[firstByte] |= head & tail;
      else {
        out[firstByte] |= head;
        for (let byte = firstByte + 1; byte < lastByte; byte++) out[byte] = 0xff;
        out[lastByte] = tail;
      }
    }
  }

  private keep(count: number): boolean {
    if (this.position > this.end) return false;
    const changes = this.spare;
    changes[count] = changes[count + 1] = changes[count + 2] = this.width;
    this.spare = this.changes;
    this.changes = changes;
    this.count = count;
    return true;
  }

  /** Returns -1 where there is no run. */
  private readRun(color: number): number {
    for (let total = 0; total <= this.width;) {
      const entry = this.runs[(color << RUN_BITS) | (this.peek(this.position) >>> (32 - RUN_BITS))];
      if (entry === 0) break;
      this.position += entry & 15;
      total += entry >> 4;
      if (entry >> 4 < 64) return total;
    }
    return -1;
  }

  /** At least 25 bits, from the highest on. */
  private peek(position: number): number {
    return this.view.getInt32(position >>> 3) << (position & 7);
  }
}
