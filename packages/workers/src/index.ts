export { threadBudget } from './budget.js';
export { runInSteps, runNextTurn, runSoon } from './calling-thread.js';
export { type Methods, type Program, serve, type Transfers } from './protocol.js';
export { type Lane, type Team, type TeamOptions, withTeam } from './team.js';
