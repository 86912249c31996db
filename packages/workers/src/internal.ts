// What the other packages of this project use. Any release may change what index.ts does not list.

export { inTurns, runInSteps, runNextTurn, runSoon } from './calling-thread.js';
export { mapInOrder, type OrderOptions } from './in-order.js';
export { type Job, type NextTask, runJob, runTask, type Task } from './job.js';
export { Loan } from './loan.js';
export { type TaskStream, threadBudget, threadsFor } from './pool.js';
export {
  defineProgram,
  type Methods,
  type OutputOf,
  type Program,
  serve,
  type Transfers,
} from './program.js';
export { allocateResult, disposable, release, takeReleased } from './results.js';
export { Stopwatch } from './stopwatch.js';
export { type Lane, localLane, type Team, type TeamOptions, withTeam } from './team.js';
