import { describeError, type Outcome } from '../report/outcome.js';
import { type InspectTask, inspectFile, type VerifyTask, verifyFile } from './examine.js';
import { type Prepared, prepareRewrite, type RewriteTask } from './rewrite.js';

/** What a thread does for one file. A failure is an outcome, so that it stops no other file. */
export interface FileSession {
  rewrite(task: RewriteTask): Prepared;
  inspect(task: InspectTask): Promise<Outcome>;
  verify(task: VerifyTask): Outcome;
}

/** Runs a task, and describes what it throws. */
function attempt<Result>(task: () => Result): Result | Outcome {
  try {
    return task();
  } catch (error) {
    return describeError(error);
  }
}

/** Like `attempt`, for a task that writes a file. */
function prepare(task: () => Prepared): Prepared {
  const result = attempt(task);
  return 'outcome' in result ? result : { outcome: result };
}

export function createSession(): FileSession {
  return {
    rewrite: (task) => prepare(() => prepareRewrite(task)),
    inspect: (task) => inspectFile(task).catch(describeError),
    verify: (task) => attempt(() => verifyFile(task)),
  };
}
