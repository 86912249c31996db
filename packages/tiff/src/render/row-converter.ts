import type { Address, UnpackingKernels, Workspace } from '@jpeg-restart/dct/internal';
import type { Plan } from '../plan/plan.js';
import { arrayTypeOf, pixelBytesOf } from '../plan/sample-types.js';
import { oneOf, pixelStages } from './pixels.js';
import { interleavePlanes, sampleStages } from './samples.js';
import { type Bench, chain, MAX_PATTERNS, PATTERN_BYTES } from './stages.js';

/** In place of a row's address: the plane is sparse here. */
export const BLANK = 0;

export interface RowConverter {
  /** Whether the rows of a chunk are pixels of the result as they are. */
  isIdentity: boolean;
  /** Makes `width` pixels, from pixel `skip` on, of a row of each plane. */
  convert(rows: Address[], skip: number, width: number, out: Address): void;
}

/** The widest pixel that a stage makes from a narrow one: five floats. */
const MAX_WORKING_PIXEL_BYTES = 20;

/** Nothing more may be allocated in the workspace afterwards. */
export function createRowConverter(
  plan: Plan,
  workspace: Workspace<UnpackingKernels>,
): RowConverter {
  const { coding, display } = plan;
  const { samples, chunkWidth } = coding;
  const planes = plan.planes.length;
  const planeBytes = pixelBytesOf(samples);
  const rowOf = (pixelBytes: number): Address => workspace.allocate(chunkWidth * pixelBytes);
  const widest = Math.max(planes * planeBytes, MAX_WORKING_PIXEL_BYTES);
  const planeRows = plan.planes.map(() => rowOf(planeBytes));
  const [blankRow, joinedRow] = [rowOf(planeBytes), rowOf(planes * planeBytes)];
  const bench: Bench = {
    kernels: workspace.kernels,
    rows: [rowOf(widest), rowOf(widest)],
    nextPattern: workspace.allocate(MAX_PATTERNS * PATTERN_BYTES),
    buffer: workspace.buffer(),
  };
  const heap = new Uint8Array(bench.buffer);
  const joined = { ...samples, numbersPerPixel: planes * samples.numbersPerPixel };
  const toSamples = chain(sampleStages(coding, oneOf(display), bench), bench);
  const join = planes > 1 ? interleavePlanes(bench, samples, planes) : undefined;
  const toPixels = display && chain(pixelStages(joined, display, bench), bench);
  const starts = [...planeRows];
  let isBlankFilled = false;

  function convert(rows: Address[], skip: number, width: number, out: Address): void {
    const isLast = !join && !toPixels && skip === 0;
    for (let i = 0; i < planes; i++) {
      let row = rows[i];
      if (row === BLANK) {
        if (!isBlankFilled) fillBlank(plan, bench.buffer, blankRow);
        isBlankFilled = true;
        row = blankRow;
      } else if (toSamples) {
        row = isLast ? out : planeRows[i];
        toSamples(rows[i], skip + width, row);
      }
      starts[i] = row + skip * planeBytes;
    }
    const from = !join ? starts[0] : toPixels ? joinedRow : out;
    join?.(starts, width, from);
    if (toPixels) toPixels(from, width, out);
    else if (from !== out) heap.copyWithin(out, from, from + width * planeBytes);
  }
  return { isIdentity: !toSamples && !join && !toPixels, convert };
}

function fillBlank({ coding, blank, display }: Plan, buffer: ArrayBuffer, row: Address): void {
  const { samples, chunkWidth } = coding;
  const numbers = new (arrayTypeOf(samples))(buffer, row, chunkWidth * blank.length);
  const isBig = samples.kind !== 'float' && samples.bits > 32;
  const values = blank.map((value) => {
    if (isBig) return BigInt(Number.isFinite(value) ? Math.trunc(value) : 0);
    if (samples.bits === 1) return value ? oneOf(display) : 0;
    return samples.kind === 'uint' && samples.bits < 32 ? value & (2 ** samples.bits - 1) : value;
  });
  for (let i = 0; i < numbers.length; i++) numbers[i] = values[i % values.length];
}
