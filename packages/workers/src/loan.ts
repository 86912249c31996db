import { copyBytes } from '@jpeg-restart/core/internal';
import { allocateLendable } from '#platform';
import { Spares } from './spares.js';

const spares = /* @__PURE__ */ new Spares();

/** Buffers that a worker gets with a task. They are used again by later tasks of any job. */
export class Loan {
  /** What has been taken, and not yet given back. */
  readonly buffers: ArrayBuffer[] = [];

  /** Bytes whose contents are arbitrary. */
  take(byteLength: number): Uint8Array<ArrayBuffer> {
    let buffer = spares.take(byteLength, Infinity);
    // A new one replaces one that is too small, so there are never more than were lent at once.
    if (!buffer) spares.buffers.shift();
    // Pages that are never touched cost nothing, and the room lets a larger band use it later.
    buffer ??= allocateLendable(Math.ceil(1.5 * byteLength));
    this.buffers.push(buffer);
    return new Uint8Array(buffer, 0, byteLength);
  }

  /** A copy that a worker can read. */
  copy(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
    const copy = this.take(bytes.length);
    copyBytes(bytes, copy, 0);
    return copy;
  }

  /** Gives the buffers back. No thread may use them afterwards. */
  close(): void {
    // One that was transferred for good is empty.
    for (const buffer of this.buffers.splice(0)) if (buffer.byteLength > 0) spares.add(buffer);
  }
}
