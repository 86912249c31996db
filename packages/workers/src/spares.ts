import { idleTimer } from '#platform';

const KEPT_MILLISECONDS = 10_000;

/**
 * Buffers that wait to be used again, because fresh memory costs more in page faults than filling it
 * does. They are not held weakly, since a busy server collects several times a second.
 */
export class Spares {
  /** The most recently used is the last. */
  readonly buffers: ArrayBuffer[] = [];
  private hasTimer = false;
  private wasUsed = false;

  /** Takes out the most recently used of the smallest that fit. */
  take(least: number, most: number): ArrayBuffer | undefined {
    let best = -1;
    this.buffers.forEach(({ byteLength }, at) => {
      if (byteLength >= least && byteLength <= (this.buffers[best]?.byteLength ?? most)) best = at;
    });
    return best < 0 ? undefined : this.buffers.splice(best, 1)[0];
  }

  /** All are dropped once none has been added for some seconds. */
  add(buffer: ArrayBuffer): void {
    this.buffers.push(buffer);
    this.wasUsed = true;
    if (!this.hasTimer) this.watch();
  }

  private watch(): void {
    this.hasTimer = this.wasUsed;
    if (this.wasUsed) idleTimer(() => this.watch(), KEPT_MILLISECONDS / 2);
    else this.buffers.length = 0;
    this.wasUsed = false;
  }
}
