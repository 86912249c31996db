import { blocksPerRow, type Plan } from '../plan/plan.js';

// Nanoseconds on one core of the machine in docs/performance.md. Only their rough size matters.
const PER_BLOCK = { sequential: 90, progressive: 220, lossless: 0 };

/** Long enough to hide a task's messages, and short enough for its pixels to stay in the cache. */
export const TASK_MILLISECONDS = 2;

/** About how long one thread takes for an MCU row. */
export function rowMilliseconds(plan: Plan): number {
  return (blocksPerRow(plan) * PER_BLOCK[plan.frame.process]) / 1e6;
}

/** The MCU rows of the next task. Tasks get shorter towards the end, so that the lanes finish together. */
export function rowsOfTask(plan: Plan, rowsLeft: number, lanes: number): number {
  // Each scan adds to the cost of a task's edges. A lane that is alone has nobody to keep step with.
  const milliseconds = TASK_MILLISECONDS * (lanes === 1 ? 4 : plan.scans.length > 1 ? 2 : 1);
  const timely = milliseconds / rowMilliseconds(plan);
  const fair = lanes > 1 ? rowsLeft / (3 * lanes) : rowsLeft;
  const least = Math.min(timely / 4, plan.frame.mcuRows / (4 * lanes));
  return Math.min(rowsLeft, Math.ceil(Math.min(timely, Math.max(least, fair))));
}
