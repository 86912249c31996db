import { decodingKernels } from '@jpeg-restart/dct';
import { buffersOf, type Coordinator, type DecodeLane } from './coordinator.js';

/**
 * Has one worker do all of a decode, and hand over the output. Under load that leaves the calling
 * thread no copy and no page fault, and only one message.
 */
export async function decodeWhole(coordinator: Coordinator, lane: DecodeLane): Promise<void> {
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
