// workerd has no threads, and ends a request that waits only for another request's timer.
export { allocateLendable, CAN_LOAD_LATER, idleTimer, startThread } from './web.js';

export function coreCount(): number {
  return 1;
}

export function nextTurn(callback: () => void): void {
  queueMicrotask(callback);
}
