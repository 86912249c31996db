import { allocateLendable, idleTimer } from '#platform';

const KEPT_MILLISECONDS = 10_000;

// Buffers go back and forth between threads, because fresh memory costs more in page faults than
// filling it does. They are not held weakly, since a busy server collects several times a second.
const spares: ArrayBuffer[] = [];
let cancelRetirement: (() => void) | undefined;

/** The buffers that one job lends to workers. Their contents are arbitrary. */
export class Staging {
  private readonly free: ArrayBuffer[] = [];

  /** A buffer of at least this size. */
  take(byteLength: number): ArrayBuffer {
    for (const buffers of [this.free, spares]) {
      const at = buffers.findLastIndex((buffer) => buffer.byteLength >= byteLength);
      if (at >= 0) return buffers.splice(at, 1)[0];
    }
    // The new one replaces one that is too small, so there are never more than were lent at once.
    if (!this.free.shift()) spares.shift();
    // Pages that are never touched cost nothing, and the room lets a larger band use it later.
    return allocateLendable(Math.ceil(1.5 * byteLength));
  }

  /** Takes buffers back, for the next `take`. */
  give(buffers: ArrayBuffer[]): void {
    this.free.push(...buffers);
  }

  /** Leaves the free buffers to other jobs, until none has left any for some seconds. */
  close(): void {
    if (this.free.length === 0) return;
    spares.push(...this.free.splice(0));
    cancelRetirement?.();
    cancelRetirement = idleTimer(() => spares.splice(0), KEPT_MILLISECONDS);
  }
}
