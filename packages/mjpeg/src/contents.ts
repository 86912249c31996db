import type { ByteRange, Warning } from '@jpeg-restart/core';

/** What a container holds. */
export interface Contents {
  frames: FrameList;
  fps: number | undefined;
  warnings: Warning[];
}

/** Where the frames are, in 16 bytes each. */
export class FrameList {
  private readonly bounds: number[] = [];

  get length(): number {
    return this.bounds.length / 2;
  }

  /** An empty frame repeats the one before, as in AVI. */
  add(start: number, end: number): void {
    if (end > start) this.bounds.push(start, end);
    else this.bounds.push(...this.bounds.slice(-2));
  }

  at(index: number): ByteRange {
    return { start: this.bounds[2 * index], end: this.bounds[2 * index + 1] };
  }

  truncate(length: number): void {
    this.bounds.length = 2 * length;
  }
}
