import { enforceLimit } from '@jpeg-restart/core/internal';
import type { Settings } from '../options.js';
import { blocksPerRow, mcuHeightOf, type Plan } from './plan.js';

/** Throws if coding so many MCU rows at once is past the limits. */
export function enforceLimits(plan: Plan, settings: Settings, rows: number): void {
  const { width, height } = plan.frame;
  enforceLimit(
    settings.limits,
    'maxPixels',
    width * Math.min(height, rows * mcuHeightOf(plan)),
    'pixels',
  );
  const samples = 64 * blocksPerRow(plan) * rows;
  // A byte a sample is ample for a photo's file, and a second for the tokens that wait for their tables.
  enforceLimit(
    settings.limits,
    'maxMemoryBytes',
    (plan.optimizes ? 2 : 1) * samples,
    'bytes of memory',
  );
}
