import { decodingKernels } from '@jpeg-restart/dct';
import type { Team } from '@jpeg-restart/workers';
import type { DecodeSession } from '../session.js';
import { buffersOf, type Coordinator } from './coordinator.js';

/**
 * Has one worker do all of a decode, and hand over the output. Under load that leaves the calling
 * thread no copy and no page fault, and only one message.
 */
export async function decodeWhole(
  coordinator: Coordinator,
  { lanes: [lane] }: Team<DecodeSession>,
): Promise<void> {
  const { decoding } = coordinator;
  const { plan, layout, input, startRow: firstRow } = decoding;
  const { endRow } = plan.window;
  const data = await Promise.all(
    input.indexes.map((index, scan) => coordinator.load(lane, scan, index, firstRow, endRow)),
  );
  const setup = { plan, module: decodingKernels(), canvases: undefined, keptSpace: undefined };
  const result = await lane.call('whole', {
    setup,
    layout,
    band: { firstRow, endRow, data },
    transfer: buffersOf(data),
  });
  decoding.record(result);
  decoding.adopt(result.output);
}
