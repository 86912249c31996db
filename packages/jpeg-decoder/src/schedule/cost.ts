import type { Decoding } from '../decoding.js';
import { TRANSPOSED_TILE_ROWS } from '../render/surface-writer.js';

// Nanoseconds on one core of the machine in docs/performance.md. Only their rough size matters.
const PER_BLOCK = 35;
const PER_OUTPUT_BYTE = 0.3;
const PER_DATA_BYTE = { sequential: 7, progressive: 22, lossless: 12 };
const ARITHMETIC_FACTOR = 10;

/** Long enough to hide a task's messages, and short enough for what it holds to stay in the cache. */
export const TASK_MILLISECONDS = 2;
/** For a task that holds nothing, since it writes straight to the output. Each costs a message and a seam. */
export const LONG_TASK_MILLISECONDS = 10;

/** About how long one thread would take. */
export function estimateMilliseconds({ plan, startRow, layout }: Decoding): number {
  const { frame, scans, window } = plan;
  const columns =
    frame.process === 'sequential' ? window.endColumn - window.firstColumn : frame.mcusPerRow;
  const isIndexed = startRow === window.firstRow && startRow > 0;
  const share =
    ((window.endRow - startRow) / frame.mcuRows) * (isIndexed ? columns / frame.mcusPerRow : 1);
  const perByte =
    PER_DATA_BYTE[frame.process] * (frame.coding === 'huffman' ? 1 : ARITHMETIC_FACTOR);
  const perBlock = PER_BLOCK / (frame.process === 'sequential' ? 1 : 4);
  let nanoseconds = 0;
  for (const { dataStart, dataEnd, mcuCount, mcuComponents } of scans) {
    nanoseconds += (dataEnd - dataStart) * perByte + mcuCount * mcuComponents.length * perBlock;
  }
  return (share * nanoseconds + layout.byteLength * PER_OUTPUT_BYTE) / 1e6;
}

/** MCU rows for one task, such that each of `lanes` gets several. */
export function rowsPerTask(
  decoding: Decoding,
  lanes: number,
  milliseconds: number = TASK_MILLISECONDS,
): number {
  const { plan, startRow } = decoding;
  const rows = plan.window.endRow - startRow;
  const timely = (rows * milliseconds) / estimateMilliseconds(decoding);
  // A transposed band is copied in as many pieces as the output has rows, however thin it is.
  const least = plan.orientation.transposes
    ? TRANSPOSED_TILE_ROWS / 2 / plan.surfaces[0].mcuHeight
    : 1;
  return Math.ceil(Math.min(Math.max(timely, least), lanes > 1 ? rows / (2 * lanes) : rows));
}
