import { coreCount } from '#platform';

/** The threads that a job was given. */
export interface Grant {
  threads: number;
  /** Whether no other job was running or waiting. */
  isAlone: boolean;
}

interface Waiter {
  wanted: number;
  /** The budget as this job sees it: one that asks for more threads than cores raises it. */
  budget: number;
  resolve(grant: Grant): void;
}

const waiters: Waiter[] = [];
let used = 0;
let releasedAt = -Infinity;
let cores: number | undefined;

/** The threads that all jobs share: one for each core. */
export function threadBudget(): number {
  cores ??= coreCount();
  return cores;
}

/** Waits, in turn, until a thread is free, and takes up to `wanted` of the free ones. */
export function acquire(
  wanted: number,
  budget: number,
  signal: AbortSignal | undefined,
): Promise<Grant> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      waiters.splice(waiters.indexOf(waiter), 1);
      reject(signal?.reason);
      admit();
    };
    const waiter: Waiter = {
      wanted,
      budget,
      resolve(grant): void {
        signal?.removeEventListener('abort', abort);
        resolve(grant);
      },
    };
    signal?.addEventListener('abort', abort, { once: true });
    waiters.push(waiter);
    admit();
  });
}

export function release({ threads }: Grant): void {
  used -= threads;
  releasedAt = performance.now();
  admit();
}

export function millisecondsSinceLastJob(): number {
  return performance.now() - releasedAt;
}

function admit(): void {
  while (waiters.length > 0 && used < waiters[0].budget) {
    // With others waiting, whole images on separate threads waste less than one image on all.
    const share = Math.floor((waiters[0].budget - used) / waiters.length);
    const isAlone = used === 0 && waiters.length === 1;
    const [{ wanted, resolve }] = waiters.splice(0, 1);
    const threads = Math.max(1, Math.min(wanted, share));
    used += threads;
    resolve({ threads, isAlone });
  }
}
