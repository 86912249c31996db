import type { GpuEncodeJob, Scan } from '@jpeg-restart/core/internal';
import { codesOf, SYMBOL_KEYS } from '@jpeg-restart/huffman/internal';
import type { Dispatch } from '../kernels.js';
import type { Work } from '../work.js';
import { BandBlocks, LANES, PROGRESS_WORDS, takeMoves } from './band-blocks.js';
import type { EncodeKernel } from './kernels.js';
import { blocksPerMcu } from './parameters.js';

/** Room for noise at quality 100. */
const CODED_BLOCK_BYTES = 128;
/** Over all of a block's scans: two for each coefficient, and some for zeros, ends and restarts. */
const MAX_BLOCK_TOKENS = 192;

/** Codes a baseline scan. Returns nothing if its bytes do not fit in one buffer. */
export async function encodeScan(
  work: Work,
  dispatch: Dispatch<EncodeKernel>,
  job: GpuEncodeJob,
  chooseTables: ((counts: Uint32Array) => Scan) | undefined,
): Promise<Uint8Array | undefined> {
  const blocks = new BandBlocks(work, dispatch, job, 128);
  const { bands } = blocks;
  let [scan] = job.scans;
  for (const band of chooseTables ? bands : []) {
    const isLast = band === bands.at(-1);
    scan = await work.submit(
      (encoder) => {
        if (band === bands[0]) work.fill('table', new Uint32Array(SYMBOL_KEYS));
        blocks.walk(encoder, band, 'symbols');
      },
      isLast ? [['table', 4 * SYMBOL_KEYS]] : [],
      (counts) => (isLast && chooseTables?.(new Uint32Array(counts))) || scan,
    );
  }

  const capacity = Math.min(
    work.maxBytes,
    scan.mcuCount * blocksPerMcu(job) * CODED_BLOCK_BYTES + 256,
  );
  let length = 0;
  for (const band of bands) {
    const isLast = band === bands.at(-1);
    length = await work.submit(
      (encoder) => {
        if (band === bands[0]) {
          work.fill('table', codesOf(scan));
          work.fill('progress', new Uint32Array(PROGRESS_WORDS));
          encoder.clearBuffer(work.take('output', capacity));
          encoder.clearBuffer(work.take('markers', work.buffers.output.size / 8));
        }
        blocks.walk(encoder, band, 'bits');
        if (isLast) stuff(work, dispatch, encoder, capacity);
      },
      isLast ? [['progress', 8]] : [],
      (progress) => {
        const [bits, stuffed] = isLast ? new Uint32Array(progress) : [0, 0];
        return Math.max(bits / 8, stuffed);
      },
    );
  }
  if (length > capacity) return undefined;
  return work.submit(
    () => {},
    [['stuffed', length]],
    (bytes) => new Uint8Array(bytes, 0, length).slice(),
  );
}

function stuff(
  work: Work,
  dispatch: Dispatch<EncodeKernel>,
  encoder: GPUCommandEncoder,
  capacity: number,
): void {
  const groups = Math.ceil(work.buffers.output.size / (16 * LANES));
  takeMoves(work, groups);
  encoder.clearBuffer(work.take('stuffed', capacity));
  work.pass(encoder, 'stuff', (pass) => {
    dispatch(pass, 'measure_bytes', work.buffers, groups);
    dispatch(pass, 'sum_bytes', work.buffers, 1);
    dispatch(pass, 'write_bytes', work.buffers, groups);
  });
}

/** Gives `consume` the tokens of each scan, band by band. */
export async function tokenizeScans(
  work: Work,
  dispatch: Dispatch<EncodeKernel>,
  job: GpuEncodeJob,
  consume: (tokens: Int32Array[]) => Promise<void>,
): Promise<void> {
  const blocks = new BandBlocks(work, dispatch, job, 4 * MAX_BLOCK_TOKENS);
  for (const band of blocks.bands) {
    const ends = await work.submit(
      (encoder) => {
        work.take('progress', 4 * PROGRESS_WORDS);
        work.take('output', 4 * MAX_BLOCK_TOKENS * blocks.blocksOf(band));
        blocks.walk(encoder, band, 'tokens');
      },
      [['progress', 4 * PROGRESS_WORDS]],
      (progress) => [...new Uint32Array(progress, 8, job.scans.length)],
    );
    const all = await work.submit(
      () => {},
      [['output', 4 * ends[ends.length - 1]]],
      (bytes) => new Int32Array(bytes).slice(),
    );
    await consume(ends.map((end, place) => all.subarray(ends[place - 1] ?? 0, end)));
  }
}
