import { allocateImage, copyBytes, type Steps, type Stopwatch } from '@jpeg-restart/core';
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
 * Has all threads make a result in shared memory, and only then allocates and copies it. Allocating
 * it first would start a full collection, which then takes a core from the work.
 *
 * `work` gets no memory, and there is no result, where that would not pay or none can be shared.
 * Otherwise the memory holds whatever was there before, and no worker may write once `work` settles.
 */
export async function inSharedScratch(
  byteLength: number,
  clock: Stopwatch,
  work: (scratch: Uint8Array | undefined) => Promise<void>,
): Promise<Uint8Array | undefined> {
  // A job that stands alone would only pay for the scratch's pages.
  const pause = millisecondsSinceLastJob();
  const pays = byteLength <= MAX_BYTES && pause >= PAUSE_MILLISECONDS && pause < KEPT_MILLISECONDS;
  if (!pays || isLent || !('SharedArrayBuffer' in globalThis)) {
    await work(undefined);
    return undefined;
  }
  // Pages that are never touched cost nothing.
  spare ??= new SharedArrayBuffer(MAX_BYTES);
  const scratch = new Uint8Array(spare, 0, byteLength);
  cancelRetirement?.();
  isLent = true;
  try {
    await work(scratch);
    return await runInSteps(clock.time('gather', copyInSteps(scratch)));
  } finally {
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
