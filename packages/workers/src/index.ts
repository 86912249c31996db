export { threadBudget } from './budget.js';
export { inTurns, runInSteps, runNextTurn, runSoon } from './calling-thread.js';
export { Crew } from './crew.js';
export { mapInOrder, type OrderOptions } from './in-order.js';
export { type Methods, type Program, serve, type Transfers } from './protocol.js';
export { inSharedScratch } from './scratch.js';
export { Staging } from './staging.js';
export { type Lane, localLane, queueDepth, type Team, type TeamOptions, withTeam } from './team.js';
