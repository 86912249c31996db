import { type ScanGroup, scanGroups } from '@jpeg-restart/jpeg-coefficients/internal';
import { Loan, type NextTask } from '@jpeg-restart/workers/internal';
import type { FedBlocks } from '../render/band-renderer.js';
import type { DecodeSession } from '../session.js';
import { type BandTasks, type DecodeLane, type DecodeTask, splitRows } from './band-tasks.js';
import { rowsPerTask } from './cost.js';

/** How many bands a feeder may be ahead of the pixels. */
const LEAD = 4;

/**
 * Decodes a file that has no entry points, and in which none can be guessed, as a pipeline. Each
 * of the largest groups of scans is read by a lane of its own, which feeds the blocks of each band
 * to the last lane. That one reads the other scans, and makes the pixels.
 */
export function byScanGroups(
  tasks: BandTasks,
  { lanes }: { lanes: readonly DecodeLane[] },
): NextTask<DecodeSession> {
  const { decoding } = tasks;
  const { plan } = decoding;
  const bytesOf = ({ scans }: ScanGroup): number =>
    scans.reduce((sum, place) => sum + plan.scans[place].dataEnd - plan.scans[place].dataStart, 0);
  const groups = scanGroups(plan.frame, plan.scans).sort((a, b) => bytesOf(b) - bytesOf(a));
  const feeders = groups
    .slice(0, lanes.length - 1)
    .map((group, i) => ({ group, lane: lanes[i], next: 0 }));
  const renderer = lanes[lanes.length - 1];
  const all = { firstRow: decoding.startRow, endRow: plan.window.endRow };
  // A band's loan takes over the buffers that were fed.
  const bands = splitRows(all, rowsPerTask(decoding, 2)).map((rows) => ({
    rows,
    fed: [] as FedBlocks[],
    loan: new Loan(),
  }));
  let rendered = 0;

  function feed(feeder: (typeof feeders)[number]): DecodeTask {
    const { group, lane } = feeder;
    const isOwn = (scan: number): boolean => group.scans.includes(scan);
    const loaded = feeder.next === 0 ? tasks.load(lane, all, undefined, isOwn) : undefined;
    const band = bands[feeder.next++];
    const loan = new Loan();
    const length =
      64 * (group.endBlock - group.firstBlock) * (band.rows.endRow - band.rows.firstRow);
    const space = new Int16Array(loan.take(2 * length).buffer, 0, length);
    return {
      method: 'feed',
      input: { ...band.rows, ...loaded, group, coefficients: space },
      loan,
      done({ findings, coefficients }): void {
        decoding.record(findings);
        band.fed.push({ firstBlock: group.firstBlock, coefficients });
        band.loan.buffers.push(...loan.buffers.splice(0));
      },
    };
  }

  function render(): DecodeTask {
    const isOwn = (scan: number): boolean =>
      !feeders.some(({ group }) => group.scans.includes(scan));
    const loaded = rendered === 0 ? tasks.load(renderer, all, undefined, isOwn) : undefined;
    const { rows, fed, loan } = bands[rendered++];
    return tasks.band(renderer, { ...rows, ...loaded, fed }, loan);
  }

  const isWanted = (place: number): boolean =>
    place < bands.length && decoding.wants(bands[place].rows.firstRow);
  return (lane) => {
    const feeder = feeders.find((each) => each.lane === lane);
    if (feeder)
      return isWanted(feeder.next) && feeder.next < rendered + LEAD ? feed(feeder) : undefined;
    const isFed =
      lane === renderer && isWanted(rendered) && bands[rendered].fed.length === feeders.length;
    return isFed ? render() : undefined;
  };
}
