import { allocateImage, copyBytes, type Steps } from '@jpeg-restart/core';
import { idleTimer } from '#platform';
import { millisecondsSinceLastJob } from './budget.js';
import { runInSteps } from './calling-thread.js';

/** Above this an allocator maps fresh pages, whose faults one thread should not take after the work. */
const MAX_BYTES = 32 << 20;
/** Where jobs follow each other closely, the collection would only fall on the next, and the copy is a loss. */
const PAUSE_MILLISECONDS = 10;
const KEPT_MILLISECONDS = 10_000;
const BYTES_PER_STEP = 6 << 20;

let spare: SharedArrayBuffer | undefined;
let isLent = false;
let cancelRetirement: (() => void) | undefined;

/**
 * Shared memory in which all threads make a result, which is allocated and copied only afterwards.
 * Allocating it first would start a full collection, which then takes a core from the work.
 */
export class SharedScratch {
  /** It holds whatever was there before. */
  readonly bytes: Uint8Array;

  private constructor(byteLength: number) {
    // Pages that are never touched cost nothing.
    spare ??= new SharedArrayBuffer(MAX_BYTES);
    this.bytes = new Uint8Array(spare, 0, byteLength);
  }

  /** Nothing if the result is too large, the pool is busy, or no memory can be shared. */
  static take(byteLength: number): SharedScratch | undefined {
    if (millisecondsSinceLastJob() < PAUSE_MILLISECONDS) return undefined;
    if (isLent || byteLength > MAX_BYTES || !('SharedArrayBuffer' in globalThis)) return undefined;
    const scratch = new SharedScratch(byteLength);
    cancelRetirement?.();
    isLent = true;
    return scratch;
  }

  /** The result, in memory of its own. */
  copy(): Promise<Uint8Array> {
    return runInSteps(copyInSteps(this.bytes));
  }

  /** Call it once no worker can write any more. */
  release(): void {
    isLent = false;
    cancelRetirement = idleTimer(() => {
      spare = undefined;
    }, KEPT_MILLISECONDS);
  }
}

function* copyInSteps(bytes: Uint8Array): Steps<Uint8Array> {
  const copy = allocateImage(bytes.length);
  for (let at = 0; at < bytes.length; at += BYTES_PER_STEP) {
    if (at > 0) yield;
    copyBytes(bytes.subarray(at, at + BYTES_PER_STEP), copy, at);
  }
  return copy;
}
