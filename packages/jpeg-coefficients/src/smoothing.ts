import { COEFFICIENT_SLOTS, type Frame, type Scan } from '@jpeg-restart/core/internal';
import type { ScanData } from '@jpeg-restart/huffman/internal';
import type { Progression } from '@jpeg-restart/jpeg-syntax/internal';
import { RowReader } from './row-reader.js';

// A progressive file may never send its lowest AC coefficients in full. libjpeg-turbo then estimates
// them from the DC of the 5×5 blocks around, extending T.81 K.8. These are its weights, in 256ths.

type Weights = number[][];
const NONE = [0, 0, 0, 0, 0];
const ESTIMATED = 10;

const transposed = (weights: Weights): Weights =>
  weights.map((_, y) => weights.map((line) => line[y]));

/** The five lines of weights that are the same above and below the middle, or opposite. */
function mirrored(outer: number[], inner: number[], middle: number[], sign: number = 1): Weights {
  const below = (line: number[]): number[] => line.map((weight) => sign * weight);
  return [outer, inner, middle, below(inner), below(outer)];
}

/** By zigzag position, for a component that has some of those coefficients. */
function weightsWithAc(): (Weights | undefined)[] {
  const slope = mirrored(NONE, NONE, [-7, 50, 0, -50, 7]);
  const curve = mirrored(NONE, NONE, [-1, 13, -24, 13, -1]);
  const twist = mirrored([0, -1, 0, 1, 0], [-1, 10, 0, -10, 1], NONE, -1);
  return [undefined, slope, transposed(slope), transposed(curve), twist, curve];
}

/** For a component that has none of them. The DC is then smoothed too. */
function weightsWithoutAc(): Weights[] {
  const dc = mirrored([-2, -6, -8, -6, -2], [-6, 6, 42, 6, -6], [-8, 42, 152, 42, -8]);
  const slope = mirrored([-1, -1, 0, 1, 1], [-3, 13, 0, -13, 3], [-3, 38, 0, -38, 3]);
  const curve = mirrored(NONE, [0, 2, -5, 2, 0], [1, 7, -14, 7, 1]);
  const twist = mirrored([-1, 0, 0, 0, 1], [0, 9, 0, -9, 0], NONE, -1);
  const wave = mirrored(NONE, [0, 1, 0, -1, 0], [0, 2, 0, -2, 0]);
  const bend = mirrored(NONE, [0, 1, -3, 1, 0], NONE, -1);
  const [slopeDown, curveDown, waveDown, bendDown] = [slope, curve, wave, bend].map(transposed);
  return [dc, slope, slopeDown, curveDown, twist, curve, wave, bend, bendDown, waveDown];
}

/** Whether libjpeg-turbo smooths this frame's blocks. */
export function needsSmoothing(frame: Frame, progression: Progression): boolean {
  if (frame.process !== 'progressive') return false;
  const isPossible = frame.components.every(
    ({ quantization }, index) =>
      progression[index][0] >= 0 && quantization?.subarray(0, ESTIMATED).every(Boolean),
  );
  return isPossible && progression.some((unsent) => unsent.subarray(1, ESTIMATED).some(Boolean));
}

/** Estimates missing coefficients. It reads the DC scans for itself, two rows ahead, from the top. */
export class BlockSmoother {
  private readonly frame: Frame;
  private readonly progression: Progression;
  private readonly dcReader: RowReader;
  private readonly weights: (Weights | undefined)[][];
  /** For each component, its lines of DC values. Those far above are dropped. */
  private readonly dcLines: Map<number, Int16Array>[];
  private nextRow = 0;

  constructor(
    frame: Frame,
    scans: readonly Scan[],
    progression: Progression,
    data: readonly (ScanData | undefined)[],
  ) {
    this.frame = frame;
    this.progression = progression;
    this.dcReader = new RowReader(frame, scans);
    this.dcReader.load(
      scans.map((scan, place) => (scan.spectralStart === 0 ? data[place] : undefined)),
    );
    this.weights = progression.map((unsent) =>
      unsent.subarray(1, ESTIMATED).every((bits) => bits < 0)
        ? weightsWithoutAc()
        : weightsWithAc(),
    );
    this.dcLines = frame.components.map(() => new Map());
  }

  /** Adds the estimates to a row, as a `RowReader` of the same scans read it. */
  smooth(row: number, coefficients: Int16Array): void {
    const { components, mcuRows } = this.frame;
    while (this.nextRow < Math.min(mcuRows, row + 3)) this.readDc(this.nextRow++);
    components.forEach(({ verticalFactor, blockLines }, index) => {
      const { start, lineStride } = this.dcReader.layout.planes[index];
      const firstLine = row * verticalFactor;
      const lineCount = Math.min(verticalFactor, blockLines - firstLine);
      for (let line = 0; line < lineCount; line++) {
        // libjpeg-turbo finds the top and bottom as if every row had as many lines as this one.
        const above = row * lineCount + line;
        const below = mcuRows * lineCount - 1 - above;
        const around = [-2, -1, 0, 1, 2].map((step) =>
          this.dcLines[index].get(firstLine + line + Math.max(-above, Math.min(below, step))),
        );
        this.smoothLine(
          index,
          around as Int16Array[],
          coefficients.subarray(64 * (start + line * lineStride)),
        );
      }
    });
  }

  /** Frees its reader. */
  close(): void {
    this.dcReader.close();
  }

  private readDc(row: number): void {
    const { coefficients, layout } = this.dcReader;
    for (let at = 0; at < coefficients.length; at += 64) coefficients[at] = 0;
    this.dcReader.read(row);
    this.dcReader.takeFindings();
    this.frame.components.forEach(({ verticalFactor, blocksPerLine }, index) => {
      const { start, lineStride } = layout.planes[index];
      for (let line = 0; line < verticalFactor; line++) {
        const values = new Int16Array(blocksPerLine);
        for (let x = 0; x < blocksPerLine; x++)
          values[x] = coefficients[64 * (start + line * lineStride + x)];
        this.dcLines[index].set(row * verticalFactor + line, values);
        this.dcLines[index].delete((row - 5) * verticalFactor + line);
      }
    });
  }

  private smoothLine(index: number, around: Int16Array[], blocks: Int16Array): void {
    const { blocksPerLine, quantization } = this.frame.components[index];
    const steps = quantization as Uint16Array;
    this.weights[index].forEach((weights, k) => {
      const unsent = k === 0 ? -1 : this.progression[index][k];
      if (!weights || unsent === 0) return;
      const terms = weights.flatMap((line, y) =>
        line.flatMap((weight, x) =>
          weight === 0 ? [] : [{ values: around[y], step: x - 2, weight }],
        ),
      );
      // A coefficient that reads as zero is less than its lowest sent bit.
      const most = unsent > 0 ? (1 << unsent) - 1 : Infinity;
      for (let x = 0; x < blocksPerLine; x++) {
        const slot = 64 * x + COEFFICIENT_SLOTS[k];
        if (k > 0 && blocks[slot] !== 0) continue;
        let sum = 0;
        for (const { values, step, weight } of terms) {
          sum += weight * values[Math.max(0, Math.min(blocksPerLine - 1, x + step))];
        }
        const estimate = Math.floor((steps[0] * Math.abs(sum) + 128 * steps[k]) / (256 * steps[k]));
        blocks[slot] = Math.sign(sum) * Math.min(most, estimate);
      }
    });
  }
}
