import { encodingKernels } from '@jpeg-restart/dct';
import { type Lane, Staging } from '@jpeg-restart/workers';
import type { EncodeSession } from '../band/session.js';
import type { Encoding } from '../encoding.js';
import type { Pixels } from '../image.js';
import { lendRows } from './lend.js';

/**
 * Has one worker do all of an encode. Under load that leaves the calling thread one copy and one
 * message, and keeps the worker from waiting for it.
 */
export async function encodeWhole(
  encoding: Encoding,
  pixels: Pixels,
  lane: Lane<EncodeSession>,
): Promise<Uint8Array<ArrayBuffer>> {
  const { plan, start, clock, settings } = encoding;
  const staging = new Staging();
  try {
    clock.resume();
    const task = lendRows(plan, pixels, { firstRow: 0, endRow: plan.frame.mcuRows }, staging);
    clock.lap('copy');
    const module = encodingKernels();
    const { file, stages, lent } = await lane.call('whole', { ...task, plan, start, module });
    staging.give(lent);
    settings.signal?.throwIfAborted();
    clock.add(stages);
    clock.resume();
    return encoding.report(file);
  } finally {
    staging.close();
  }
}
