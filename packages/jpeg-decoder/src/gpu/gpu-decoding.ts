import {
  CodecError,
  type Frame,
  type GpuBackend,
  type GpuDecodeJob,
  type GpuTargetKind,
  type PixelFormat,
} from '@jpeg-restart/core/internal';
import {
  BlockSmoother,
  lossError,
  RowReader,
  rowLayout,
  wholeScans,
} from '@jpeg-restart/jpeg-coefficients/internal';
import { type Jpeg, parseJpeg } from '@jpeg-restart/jpeg-syntax/internal';
import { runSoon, Stopwatch } from '@jpeg-restart/workers/internal';
import { Decoding } from '../decoding.js';
import { createInput, parseInTurns } from '../input.js';
import type { Settings } from '../options.js';

/** A decode that a GPU has done. `decoding` has what is left to do: its finishing steps and its result. */
export interface GpuDecoding {
  decoding: Decoding;
  resource: unknown;
}

/** A file with more bytes a pixel than this is dense. */
const SIMPLE_BYTES_PER_PIXEL = 0.15;

/** The rule of `backend`, for pixels that are to end up in memory or to stay on the GPU. */
export function wantsGpu(bytes: Uint8Array, settings: Settings, staysOnGpu: boolean): boolean {
  const { gpu, backend, limits, region } = settings;
  if (!gpu || backend !== 'auto') return backend === 'gpu';
  const header = parseJpeg(bytes, { limits, headerOnly: true });
  const { width, height } = header.frame;
  if (gpu.isSoftware || obstacleToGpu(header.frame, settings)) return false;
  const work = {
    kind: header.scans[0].restartInterval > 0 ? 'decode' : 'decode without markers',
    pixels: region ? region.width * region.height : width * height,
    isDense: bytes.length > SIMPLE_BYTES_PER_PIXEL * width * height,
  } as const;
  return staysOnGpu || (isOneScan(header) && gpu.prefers(work));
}

/** Why a GPU cannot make these pixels, if it cannot. */
function obstacleToGpu(
  { process, bitsPerSample }: Frame,
  { scale, format, colorSpace }: Settings,
): string | undefined {
  if (process === 'lossless') return 'a lossless JPEG';
  if (bitsPerSample !== 8) return `a ${bitsPerSample}-bit JPEG`;
  if (colorSpace) return 'with colorSpace';
  if (scale !== 1) return 'at a smaller scale';
  return format.startsWith('yuv') ? `to ${format}` : undefined;
}

/**
 * Decodes on a GPU, into the call's memory or a new resource. The GPU reads an ordinary scan by
 * itself. It leaves any other, and any in which it finds something odd, to the CPU, so that errors
 * and warnings are the CPU's own.
 */
export async function decodeOnGpu(
  bytes: Uint8Array,
  settings: Settings,
  kind: GpuTargetKind | undefined,
): Promise<GpuDecoding> {
  const { limits, signal } = settings;
  const gpu = settings.gpu as GpuBackend;
  const clock = new Stopwatch(settings.onStats !== undefined);
  const header = parseJpeg(bytes, { limits, headerOnly: true });
  const obstacle = obstacleToGpu(header.frame, settings);
  if (obstacle) throw new CodecError('unsupported', `the GPU cannot decode ${obstacle}`);

  const begin = (jpeg: Jpeg): Decoding => {
    const input = createInput(jpeg, bytes);
    clock.lap('parse');
    return new Decoding(input, settings, clock);
  };
  if (isOneScan(header)) {
    const decoding = begin(header);
    const [scan] = header.scans;
    const [result] = await gpu.decode([
      jobOf(decoding, { scan, bytes: bytes.subarray(scan.dataStart) }, kind),
    ]);
    clock.lap('gpu');
    clock.add(result?.stages ?? {});
    Object.assign(decoding.stats, { backend: 'gpu', entryPoints: result?.entryPoints });
    if (result) return { decoding, resource: result.resource };
  }

  const decoding = begin(await parseInTurns(bytes, limits, signal));
  const { damage } = decoding.input.jpeg;
  const rows = new CpuRows(decoding, bytes);
  try {
    // The CPU's own error comes from the loss nearest the top, if there is one.
    for (let row = decoding.startRow; damage && !settings.partial; row++) {
      if (row === decoding.plan.window.endRow) throw damage;
      await rows.readRow(row);
    }
    const [result] = await gpu.decode([jobOf(decoding, rows, kind)]);
    clock.lap('gpu');
    clock.add(result?.stages ?? {});
    decoding.stats.backend = 'hybrid';
    return { decoding, resource: result?.resource };
  } finally {
    rows.close();
  }
}

function isOneScan({ frame, scans: [scan], damage }: Jpeg): boolean {
  const isPlain = frame.process === 'sequential' && frame.coding === 'huffman';
  // The data has been searched only if the height comes after it.
  return (
    isPlain &&
    !damage &&
    scan.components.length === frame.components.length &&
    scan.dataEnd === scan.dataStart
  );
}

function jobOf(
  decoding: Decoding,
  blocks: GpuDecodeJob['blocks'],
  kind: GpuTargetKind | undefined,
): GpuDecodeJob {
  const { frame, scans, surfaces, window, orientation } = decoding.plan;
  const [{ clip, inputs, kind: format }] = surfaces;
  return {
    frame,
    blocks,
    planes: rowLayout(frame, scans).planes,
    filters: inputs,
    clip,
    window,
    orientation,
    format: format as PixelFormat,
    target: kind ?? decoding.output.bytes,
    signal: decoding.settings.signal,
    isTimed: decoding.plan.isTimed,
  };
}

/** The calling thread's entropy decoding, for a GPU that makes the pixels. */
class CpuRows {
  private readonly decoding: Decoding;
  private readonly reader: RowReader;
  private readonly smoother: BlockSmoother | undefined;
  private next: number;

  constructor(decoding: Decoding, bytes: Uint8Array) {
    const { frame, scans, progression } = decoding.plan;
    const data = wholeScans(bytes, decoding.input.indexes);
    this.decoding = decoding;
    this.reader = new RowReader(frame, scans);
    this.reader.load(data);
    this.smoother = progression && new BlockSmoother(frame, scans, progression, data);
    this.next = decoding.startRow;
  }

  async readRow(row: number): Promise<Int16Array> {
    while (this.next <= row) await runSoon(() => this.advance());
    return this.reader.coefficients;
  }

  close(): void {
    this.reader.close();
    this.smoother?.close();
  }

  private advance(): void {
    const { decoding, reader } = this;
    const { clock, settings, input, plan } = decoding;
    const { firstRow, firstColumn, endColumn } = plan.window;
    const row = this.next++;
    settings.signal?.throwIfAborted();
    clock.lap('gpu');
    reader.read(row, row < firstRow ? 0 : firstColumn, endColumn, plan.window);
    const findings = reader.takeFindings();
    // Damage above the window matters only if it reaches into it, and is then found again.
    if (row >= firstRow) {
      if (!settings.partial && findings.losses.length > 0)
        throw lossError(input.jpeg, findings.losses);
      this.smoother?.smooth(row, reader.coefficients);
      decoding.record(findings);
    }
    clock.lap('entropy');
  }
}
