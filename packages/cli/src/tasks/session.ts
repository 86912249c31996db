import type { Found } from '../files/walk.js';
import { describeError, type Outcome } from '../report/outcome.js';
import { inspectFile, type VerifyTask, verifyFile } from './examine.js';
import { type Prepared, prepareRewrite, type RewriteTask } from './rewrite.js';

/** What a thread does for one file. A failure is an outcome, so that it stops no other file. */
export interface FileSession {
  rewrite(task: RewriteTask): Prepared;
  inspect(found: Found): Outcome;
  verify(task: VerifyTask): Outcome;
}

/** Runs a task, and describes what it throws. */
export function attempt<Result>(task: () => Result): Result | Outcome {
  try {
    return task();
  } catch (error) {
    return describeError(error);
  }
}

/** Like `attempt`, for a task that writes a file. */
export function prepare(task: () => Prepared): Prepared {
  const result = attempt(task);
  return 'outcome' in result ? result : { outcome: result };
}

export function createSession(): FileSession {
  return {
    rewrite: (task) => prepare(() => prepareRewrite(task)),
    inspect: (found) => attempt(() => inspectFile(found)),
    verify: (task) => attempt(() => verifyFile(task)),
  };
}
