import {
  addWarning,
  type DecodeReport,
  finish,
  keepLayout,
  type Warning,
} from '@jpeg-restart/core/internal';
import { decodingKernels } from '@jpeg-restart/dct/internal';
import {
  type Findings,
  isEntryRow,
  lossError,
  mergeFindings,
  rowOfMcu,
  unreadWarning,
  wholeScans,
} from '@jpeg-restart/jpeg-coefficients/internal';
import type { Stopwatch } from '@jpeg-restart/workers/internal';
import { disposable, takeReleased } from '@jpeg-restart/workers/internal';
import type { Input } from './input.js';
import { missingRows, paintMissing } from './missing.js';
import type { Decoded, DecodeOptions, DecodeStats, Settings } from './options.js';
import { planOutput, toImage } from './output.js';
import { createOutput, type Output, type OutputLayout } from './output-memory.js';
import { chromaRatio, createPlan, type Plan } from './plan/plan.js';
import { BandRenderer } from './render/band-renderer.js';
import { halveRows } from './render/halve.js';

const HALVED_PIXELS_PER_STEP = 500_000;

/** The stages that only the calling thread can do, whatever the output is. */
const SERIAL_STAGES = ['parse', 'plan', 'dispatch', 'seams', 'finish'];

/** One decode, from its plan to its result, however its bands are run. */
export class Decoding {
  readonly input: Input;
  readonly settings: Settings;
  readonly plan: Plan;
  readonly layout: OutputLayout;
  readonly clock: Stopwatch;
  readonly stats: DecodeStats;
  /** The first MCU row to read: the last one at or above the window where reading can begin. */
  readonly startRow: number;
  /** Rows below this one are not needed, because the decode has failed there. */
  private failedRow = Infinity;
  private madeOutput: Output | undefined;
  private readonly findings: Findings = { losses: [], unreadOffset: undefined };

  constructor(input: Input, settings: Settings, clock: Stopwatch) {
    const plan = createPlan(input, settings);
    this.input = input;
    this.settings = settings;
    this.plan = plan;
    this.clock = clock;
    this.stats = { backend: 'cpu', threads: 1, entryPoints: input.entryPoints, stages: {} };
    let row = plan.window.firstRow;
    while (!this.isEntryRow(row)) row--;
    this.startRow = row;
    this.layout = planOutput(input, plan, settings);
    clock.lap('plan');
  }

  /** It is allocated on first use, which never comes if the pixels stay on a GPU. */
  get output(): Output {
    const { layout } = this;
    this.madeOutput ??= createOutput({
      ...layout,
      into: layout.into ?? takeReleased(layout.byteLength),
    });
    return this.madeOutput;
  }

  /** Takes an output that was made elsewhere. */
  adopt(output: Output): void {
    this.madeOutput = output;
  }

  /** Whether a thread can begin at this MCU row. */
  isEntryRow(row: number): boolean {
    const { frame, scans, progression } = this.plan;
    // Smoothing needs the rows above.
    return row === 0 || (!progression && isEntryRow(frame, scans, this.input.indexes, row));
  }

  /** Whether work that begins at this MCU row is still of use. */
  wants(row: number): boolean {
    return row <= this.failedRow;
  }

  /** Does all the work on this thread, for a file in memory. */
  runHere(bytes: Uint8Array): Decoded<DecodeOptions> {
    const { plan, startRow: firstRow } = this;
    const renderer = new BandRenderer(plan, decodingKernels());
    try {
      const data = wholeScans(bytes, this.input.indexes);
      this.clock.lap('plan');
      const band = { firstRow, endRow: plan.window.endRow, data };
      const { findings, stages } = finish(renderer.render(band, this.output.canvases));
      this.clock.add(stages);
      this.record(findings);
    } finally {
      renderer.close();
    }
    for (const step of this.finishingSteps()) step();
    return this.result();
  }

  /** Takes in what a task found. */
  record(findings: Findings): void {
    mergeFindings(this.findings, findings);
    if (this.settings.partial) return;
    for (const { scan, firstMcu } of findings.losses) {
      this.failedRow = Math.min(this.failedRow, rowOfMcu(this.plan.scans[scan], firstMcu));
    }
  }

  /** Once all bands are done: throws if pixels are lost, or returns the short steps that remain. */
  finishingSteps(): (() => void)[] {
    const { plan, settings, output, findings, input } = this;
    const { losses } = findings;
    if (!settings.partial && losses.length > 0) throw lossError(input.jpeg, losses);
    if (!settings.partial && input.jpeg.damage) throw input.jpeg.damage;
    const steps: (() => void)[] = [];
    if (losses.length > 0) steps.push(() => paintMissing(plan, losses, output.canvases));
    output.parts.forEach((part, i) => {
      if (part === output.canvases[i]) return;
      const { width, height } = part.region;
      const down = chromaRatio(settings)?.[1] ?? 1;
      const rows = Math.ceil(HALVED_PIXELS_PER_STEP / width);
      for (let y = 0; y < height; y += rows) {
        steps.push(() =>
          halveRows(
            decodingKernels(),
            output.canvases[i],
            part,
            down,
            y,
            Math.min(height, y + rows),
          ),
        );
      }
    });
    this.clock.resume();
    return steps;
  }

  /** The finished image. It also reports the stats, and is the last use of this object. */
  result(): Decoded<DecodeOptions> {
    const { input, plan, settings, clock } = this;
    const image = toImage(input, plan, settings, this.madeOutput, this.report());
    if (settings.onStats) {
      clock.lap('finish');
      const stages = clock.take();
      stages.serial = SERIAL_STAGES.reduce((sum, stage) => sum + (stages[stage] ?? 0), 0);
      settings.onStats({ ...this.stats, stages: { ...stages, total: clock.elapsed() } });
    }
    const result = this.madeOutput ? disposable(image, !this.layout.into) : image;
    keepLayout(this);
    return result;
  }

  private report(): DecodeReport {
    const { jpeg } = this.input;
    const { losses, unreadOffset } = this.findings;
    const warnings: Warning[] = [...jpeg.warnings];
    if (unreadOffset !== undefined) addWarning(warnings, unreadWarning(unreadOffset));
    const error = losses.length > 0 ? lossError(jpeg, losses) : jpeg.damage;
    if (!error) return { warnings };
    warnings.push({
      code: 'pixels-lost',
      message: error.message,
      offset: error.offset ?? jpeg.size,
    });
    const rows = jpeg.damage
      ? [{ start: 0, end: this.plan.region.height }]
      : missingRows(this.plan, losses);
    return rows.length > 0 ? { warnings, missingRows: rows } : { warnings };
  }
}
