import {
  addWarning,
  byteLengthOf,
  type Canvas,
  type CodecError,
  checkInto,
  type DecodeReport,
  enforceLimit,
  errorAt,
  fillCanvas,
  formatCount,
  type Region,
  rowsTouched,
  toOutput,
  type Warning,
} from '@jpeg-restart/core/internal';
import type { Stopwatch } from '@jpeg-restart/workers/internal';
import { allocateResult, runNextTurn } from '@jpeg-restart/workers/internal';
import type { Findings, Loss } from './findings.js';
import type { Settings, TiffStats } from './options.js';
import { chunkName } from './plan/cells.js';
import type { Plan } from './plan/plan.js';
import { arrayTypeOf } from './plan/sample-types.js';
import type { StoredPage } from './plan/stored-page.js';

/** With `partial`, a page that has lost nearly all of its pixels may still have this many. */
const MAX_LOST_PIXELS = 64_000_000;
const PAINTED_PIXELS_PER_STEP = 1_000_000;

/** One read of a page, from its plan to its result, however its cells are run. */
export class Reading {
  readonly page: StoredPage;
  readonly settings: Settings;
  readonly plan: Plan;
  readonly clock: Stopwatch;
  readonly stats: Omit<TiffStats, 'stages'> = {
    backend: 'cpu',
    threads: 1,
    parallelism: 'none',
    chunks: 0,
  };
  readonly warnings: Warning[] = [];
  private readonly into: Uint8Array | undefined;
  private madeCanvas: Canvas | undefined;
  private readonly losses: Loss[] = [];

  /** Checks the limits and the caller's buffer. It allocates nothing. */
  constructor(page: StoredPage, settings: Settings, plan: Plan, clock: Stopwatch) {
    const { region, limits, result } = plan;
    const byteLength = byteLengthOf(region, plan.pixelBytes);
    enforceLimit(limits, 'maxPixels', region.width * region.height, 'pixels');
    enforceLimit(limits, 'maxMemoryBytes', byteLength, 'bytes of memory');
    this.into =
      settings.into &&
      checkInto(settings.into, region, byteLength, arrayTypeOf(result), page.bytes);
    this.page = page;
    this.settings = settings;
    this.plan = plan;
    this.clock = clock;
  }

  get canvas(): Canvas {
    const { region, pixelBytes } = this.plan;
    const bytes =
      this.madeCanvas?.bytes ?? this.into ?? allocateResult(byteLengthOf(region, pixelBytes));
    this.madeCanvas ??= { region, pixelBytes, bytes };
    return this.madeCanvas;
  }

  /** Whether more work is of no use. */
  get isOver(): boolean {
    return this.settings.signal?.aborted || (!this.plan.partial && this.losses.length > 0);
  }

  /** Where a rectangle of the stored page lands in the result. */
  placeOf(area: Region): Region {
    return toOutput(area, this.plan.page, this.plan.orientation);
  }

  /** Takes in what a task found. */
  record({ losses, warnings }: Findings): void {
    for (const loss of losses) this.losses.push(loss);
    for (const warning of warnings) addWarning(this.warnings, warning);
  }

  /** Once all cells are done: throws if pixels are lost, or with `partial`, paints them. */
  async finish(): Promise<DecodeReport> {
    const { plan, losses, warnings, settings, clock } = this;
    settings.signal?.throwIfAborted();
    // Threads find them in any order.
    warnings.sort((a, b) => a.offset - b.offset);
    const report: DecodeReport = { warnings };
    if (losses.length > 0) {
      const error = this.lossError();
      const lost = losses.reduce((sum, { area }) => sum + area.width * area.height, 0);
      const isHopeless = lost > Math.max(MAX_LOST_PIXELS, 0.99 * byteLengthOf(plan.region, 1));
      if (!plan.partial || isHopeless) throw error;
      await this.paintLosses();
      warnings.push({
        code: 'pixels-lost',
        message: error.message,
        offset: error.offset as number,
      });
      const areas = losses.map(({ area }) => this.placeOf(area));
      report.missingRows = rowsTouched(areas, plan.region);
    }
    clock.resume();
    clock.lap('finish');
    settings.onStats?.({ ...this.stats, stages: { ...clock.take(), total: clock.elapsed() } });
    return report;
  }

  /** For the first loss in the order of the cells, which is the same at any number of threads. */
  private lossError(): CodecError {
    const { chunkHeight, isTiled, height, compression } = this.page.info;
    const rowOf = ({ area }: Loss): number => Math.floor(area.y / chunkHeight);
    const [{ area, code, cause, offset }] = this.losses.sort(
      (a, b) => rowOf(a) - rowOf(b) || a.area.x - b.area.x || a.area.y - b.area.y,
    );
    // Its chunks make one JPEG, whose error does not say which of them is at fault.
    if (compression === 'old-jpeg') return errorAt(code, `the page ${cause}`, offset);
    const column = isTiled ? `column ${formatCount(area.x)}, ` : '';
    const place = `${column}row ${formatCount(area.y)} of ${formatCount(height)}`;
    return errorAt(code, `the ${chunkName(this.page)} with ${place} ${cause}`, offset);
  }

  private async paintLosses(): Promise<void> {
    const pixel = this.missingPixel();
    let painted = 0;
    for (const { area } of this.losses.filter(({ isPainted }) => !isPainted)) {
      const { x, y, width, height } = this.placeOf(area);
      for (
        let row = 0, step = Math.ceil(PAINTED_PIXELS_PER_STEP / width);
        row < height;
        row += step
      ) {
        const part = { x, y: y + row, width, height: Math.min(step, height - row) };
        fillCanvas(this.canvas, part, pixel);
        painted += part.width * part.height;
        if (painted < PAINTED_PIXELS_PER_STEP) continue;
        painted = 0;
        await runNextTurn(() => this.settings.signal?.throwIfAborted());
      }
    }
  }

  /** Mid-gray, as for JPEG. Stored values are zero. */
  private missingPixel(): Uint8Array {
    const { result, pixelBytes } = this.plan;
    const { format } = this.settings;
    const bytes = new Uint8Array(pixelBytes);
    if (!format) return bytes;
    const [middle, max] =
      result.kind === 'float' ? [0.5, 1] : [2 ** (result.bits - 1), 2 ** result.bits - 1];
    const samples = (new (arrayTypeOf(result))(bytes.buffer) as Uint8Array).fill(middle);
    if (format === 'cmyk') samples.fill(0, 0, 3);
    if (format.endsWith('a')) samples[3] = max;
    return bytes;
  }
}
