import { setTimeout } from 'node:timers/promises';

// On Windows, a virus scanner, the indexer or a sync client holds a file open for a moment, above
// all a new one. Opening it then fails with EBUSY, and renaming or replacing it with EPERM too.

/** In milliseconds: about five seconds in all. */
const PAUSES = process.platform === 'win32' ? [10, 20, 50, 100, 200, 400, 800, 1600, 1600] : [];

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

/** For opening. It blocks the thread while it waits. A refusal for lack of rights is not waited out. */
export function whenOpenable<Result>(action: () => Result): Result {
  for (const pause of PAUSES) {
    try {
      return action();
    } catch (error) {
      if (codeOf(error) !== 'EBUSY') throw error;
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
  }
  return action();
}

/** For changing, renaming and removing. */
export async function whenReleased<Result>(action: () => Promise<Result>): Promise<Result> {
  for (const pause of PAUSES) {
    try {
      return await action();
    } catch (error) {
      if (!['EBUSY', 'EPERM', 'EACCES'].includes(codeOf(error))) throw error;
    }
    await setTimeout(pause);
  }
  return action();
}
