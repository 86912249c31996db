// workerd has no threads, and ends a request that waits only for another request's timer.
export { allocateLendable, idleTimer, startThread } from './web.js';

export function coreCount(): number {
  return 1;
}

export function nextTurn(callback: () => void): void {
  queueMicrotask(callback);
}
