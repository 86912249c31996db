import { weakly } from '@jpeg-restart/core';
import { allocateLendable } from '#platform';

// Buffers go back and forth between threads, because fresh memory costs more in page faults than
// filling it does. Between jobs the garbage collector may take them.
let spares = weakly<ArrayBuffer[]>([]);

/** The buffers that one job lends to workers. Their contents are arbitrary. */
export class Staging {
  private readonly free: ArrayBuffer[];

  constructor() {
    this.free = spares.deref()?.splice(0) ?? [];
  }

  /** A buffer of at least this size. */
  take(byteLength: number): ArrayBuffer {
    const at = this.free.findLastIndex((buffer) => buffer.byteLength >= byteLength);
    if (at >= 0) return this.free.splice(at, 1)[0];
    this.free.shift();
    // Pages that are never touched cost nothing, and the room lets a larger band use it later.
    return allocateLendable(Math.ceil(1.5 * byteLength));
  }

  /** Takes buffers back, for the next `take`. */
  give(buffers: ArrayBuffer[]): void {
    this.free.push(...buffers);
  }

  /** Leaves the free buffers to the next job. */
  close(): void {
    spares = weakly(this.free);
  }
}
