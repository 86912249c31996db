import type { ByteRange, Warning } from '@jpeg-restart/core/internal';
import { NumberList } from './number-list.js';
import type { ReadAhead } from './read-ahead.js';

/** What a container holds. */
export interface Contents {
  /** A read that finds the list wrong replaces it, and adds a warning. */
  readonly frames: FrameList;
  readonly fps: number | undefined;
  readonly warnings: Warning[];
  /** Checks, before a frame is read from `file`, that the list is right about it. */
  confirm?(index: number, file: ReadAhead): Promise<void>;
}

/** Where the frames are, in 16 bytes each. An empty frame repeats the one before, as in AVI. */
export class FrameList {
  /** The empty frames before the first picture, which are left out. */
  skipped = 0;
  private readonly starts = new NumberList();
  /** For an empty frame, the negative distance to the frame that it repeats. */
  private readonly sizes = new NumberList();

  get length(): number {
    return this.starts.length;
  }

  add(start: number, end: number): void {
    const { length } = this;
    if (end > start || length > 0) {
      this.starts.push(start);
      this.sizes.push(end > start ? end - start : this.shownAt(length - 1) - length);
    } else this.skipped++;
  }

  /** The frame whose picture this one shows. */
  shownAt(index: number): number {
    return index + Math.min(0, this.sizes.at(index));
  }

  /** The bytes of the picture that a frame shows. */
  at(index: number): ByteRange {
    return this.storedAt(this.shownAt(index));
  }

  /** A frame's own bytes, which may be none. */
  storedAt(index: number): ByteRange {
    const start = this.starts.at(index);
    return { start, end: start + Math.max(0, this.sizes.at(index)) };
  }

  truncate(length: number): void {
    this.starts.length = this.sizes.length = length;
  }
}
