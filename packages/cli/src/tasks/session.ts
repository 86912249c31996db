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

export function createSession(): FileSession {
  return {
    rewrite: (task) => {
      const result = attempt(() => prepareRewrite(task));
      return 'outcome' in result ? result : { outcome: result };
    },
    inspect: (task) => inspectFile(task).catch(describeError),
    verify: (task) => attempt(() => verifyFile(task)),
  };
}
