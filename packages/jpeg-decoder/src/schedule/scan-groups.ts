import type { ScanData } from '@jpeg-restart/huffman';
import { type ScanGroup, scanGroups } from '@jpeg-restart/jpeg-coefficients';
import { queueDepth, type Team } from '@jpeg-restart/workers';
import type { Band, FedBlocks } from '../render/band-renderer.js';
import type { DecodeSession } from '../session.js';
import { buffersOf, type Coordinator, type DecodeLane, splitRows } from './coordinator.js';
import { rowsPerTask } from './cost.js';

/** How many bands a feeder may be ahead of the pixels. */
const LEAD = 3;

/**
 * Decodes a file that has no entry points, and in which none can be guessed, as a pipeline. Each
 * of the largest groups of scans is read by a lane of its own, which feeds the blocks of each band
 * to the last lane. That one reads the other scans, and makes the pixels.
 */
export async function decodeByScanGroups(
  coordinator: Coordinator,
  { lanes }: Team<DecodeSession>,
): Promise<void> {
  const { decoding } = coordinator;
  const { plan, input, startRow } = decoding;
  const { endRow } = plan.window;
  const bytesOf = ({ scans }: ScanGroup): number =>
    scans.reduce((sum, place) => sum + plan.scans[place].dataEnd - plan.scans[place].dataStart, 0);
  const groups = scanGroups(plan.frame, plan.scans).sort((a, b) => bytesOf(b) - bytesOf(a));
  const feeders = groups.slice(0, lanes.length - 1).map((group, i) => ({ group, lane: lanes[i] }));
  const renderer = lanes[lanes.length - 1];
  const bands = splitRows(startRow, endRow, rowsPerTask(decoding, 2));

  const load = (
    lane: DecodeLane,
    isWanted: (scan: number) => boolean,
  ): Promise<(ScanData | undefined)[]> =>
    Promise.all(
      input.indexes.map((index, scan) =>
        isWanted(scan) ? coordinator.load(lane, scan, index, startRow, endRow) : undefined,
      ),
    );

  async function feed(lane: DecodeLane, group: ScanGroup, band: Band): Promise<FedBlocks> {
    const { firstRow, endRow, data } = band;
    const length = 64 * (group.endBlock - group.firstBlock) * (endRow - firstRow);
    const lent = [coordinator.staging.take(2 * length)];
    const transfer = [...lent, ...buffersOf(data)];
    const result = await lane.call('feed', { group, firstRow, endRow, data, lent, transfer });
    coordinator.count(lane);
    decoding.record(result);
    return {
      firstBlock: group.firstBlock,
      coefficients: new Int16Array(result.lent[0], 0, length),
    };
  }

  async function run(): Promise<void> {
    const [ownData, ...feederData] = await Promise.all([
      load(renderer, (scan) => !feeders.some(({ group }) => group.scans.includes(scan))),
      ...feeders.map(({ lane, group }) => load(lane, (scan) => group.scans.includes(scan))),
    ]);
    const feeds: Promise<(FedBlocks | undefined)[]>[] = [];
    const running: Promise<unknown>[] = [];
    for (let i = 0; i < bands.length && coordinator.wants(bands[i].firstRow); i++) {
      while (feeds.length < Math.min(bands.length, i + LEAD + 1)) {
        const next = (k: number): Band => ({
          ...bands[feeds.length],
          data: feeds.length === 0 ? feederData[k] : undefined,
        });
        feeds.push(
          Promise.all(
            feeders.map(({ lane, group }, k) => coordinator.guard(feed(lane, group, next(k)))),
          ),
        );
      }
      const fed = await feeds[i];
      if (!coordinator.wants(bands[i].firstRow)) break;
      running.push(
        coordinator.runBand(renderer, {
          ...bands[i],
          data: i === 0 ? ownData : undefined,
          fed: fed as FedBlocks[],
        }),
      );
      if (running.length >= queueDepth(renderer)) await running.shift();
    }
    await Promise.all([...feeds, ...running]);
  }

  // Every session begins before the pipeline does, and ends after it.
  const done = Promise.resolve().then(run);
  const used = [...feeders.map(({ lane }) => lane), renderer];
  await Promise.all(used.map((lane) => coordinator.withSession(lane, undefined, () => done)));
}
