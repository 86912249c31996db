import type { Region } from '@jpeg-restart/core/internal';
import { COSTS } from '../compression/schemes.js';
import { type Cell, rowsNeeded, type TiffChunk } from '../plan/cells.js';
import { rawBytes } from '../plan/coding.js';
import type { Plan } from '../plan/plan.js';
import { TRANSPOSED_TILE_ROWS } from '../render/pixel-writer.js';

/** Cells that make up a rectangle, and are one task. */
export interface Batch {
  cells: Cell[];
  area: Region;
}

/** Long enough to hide a task's messages, and short enough for its pixels to stay in the cache. */
const TASK_MILLISECONDS = 1.5;
const NANOSECONDS_PER_OUTPUT_BYTE = 0.3;

/** About how long one thread takes to decompress a chunk of this cell. */
export function chunkMilliseconds({ coding }: Plan, cell: Cell, { start, end }: TiffChunk): number {
  const cost = COSTS[coding.compression];
  if (!cost || start === end) return 0;
  const raw = rawBytes(coding, rowsNeeded(cell));
  return (cost.perChunk + cost.perStoredByte * (end - start) + cost.perByte * raw) / 1e6;
}

/** About how long one thread takes to turn cells into pixels. */
export function estimateMilliseconds(plan: Plan, cells: Cell[]): number {
  let sum = 0;
  for (const cell of cells) {
    for (const chunk of cell.chunks) sum += chunkMilliseconds(plan, cell, chunk);
    sum +=
      (cell.area.width * cell.area.height * plan.pixelBytes * NANOSECONDS_PER_OUTPUT_BYTE) / 1e6;
  }
  return sum;
}

/** Joins cells that lie side by side or below each other, such that each of `lanes` gets several batches. */
export function createBatches(plan: Plan, cells: Cell[], lanes: number): Batch[] {
  const fair = lanes > 1 ? estimateMilliseconds(plan, cells) / (2 * lanes) : Infinity;
  const leastRows = plan.orientation.transposes ? TRANSPOSED_TILE_ROWS / 2 : 0;
  const batches: Batch[] = [];
  let spent = 0;
  for (const cell of cells) {
    const { x, y, width, height } = cell.area;
    const milliseconds = estimateMilliseconds(plan, [cell]);
    const last = batches.at(-1);
    const area = last?.area ?? cell.area;
    const isRight = x === area.x + area.width && y === area.y && height === area.height;
    const isBelow = y === area.y + area.height && x === area.x && width === area.width;
    spent += milliseconds;
    const hasRoom =
      spent - milliseconds / 2 <= TASK_MILLISECONDS || (isBelow && area.height < leastRows);
    if (last && (isRight || isBelow) && hasRoom && spent <= fair) {
      last.cells.push(cell);
      area.width = x + width - area.x;
      area.height = y + height - area.y;
    } else {
      batches.push({ cells: [cell], area: { x, y, width, height } });
      spent = milliseconds;
    }
  }
  return batches;
}
