import type { Frame, Scan } from '@jpeg-restart/core/internal';
import type { RowLayout } from './row-layout.js';

/** Turns the differences of a lossless scan into samples, in place (T.81 H.1.2.1). */
export class LosslessPredictor {
  private readonly frame: Frame;
  private readonly layout: RowLayout;
  private readonly values: Int16Array;
  /** Each component's previous line, before the point transform. */
  private readonly above: Uint16Array[];

  constructor(frame: Frame, layout: RowLayout, values: Int16Array) {
    this.frame = frame;
    this.layout = layout;
    this.values = values;
    this.above = frame.components.map(({ blocksPerLine }) => new Uint16Array(blocksPerLine));
    // A component whose scan is missing stays mid-gray.
    values.fill(1 << (frame.bitsPerSample - 1));
  }

  /** Converts the lines that a scan has in this MCU row. */
  predict(scan: Scan, row: number): void {
    const linesPerSegment = scan.restartInterval / scan.mcusPerLine || Infinity;
    for (const { index } of scan.components) {
      const { verticalFactor, blockLines } = this.frame.components[index];
      const { start, lineStride } = this.layout.planes[index];
      const linesPerMcu = verticalFactor / scan.linesPerRow;
      const firstLine = row * verticalFactor;
      for (let line = firstLine; line < Math.min(blockLines, firstLine + verticalFactor); line++) {
        const beginsSegment = line % (linesPerSegment * linesPerMcu) === 0;
        const at = start + (line - firstLine) * lineStride;
        this.predictLine(scan, beginsSegment, this.above[index], at);
      }
    }
  }

  private predictLine(scan: Scan, beginsSegment: boolean, above: Uint16Array, at: number): void {
    const { values } = this;
    const { bitsPerSample } = this.frame;
    const shift = scan.approximationLow;
    const max = (1 << bitsPerSample) - 1;
    const selector = beginsSegment ? 1 : scan.spectralStart;
    let left = 0;
    let corner = 0;
    for (let x = 0; x < above.length; x++) {
      const up = above[x];
      const first = beginsSegment ? 1 << (bitsPerSample - shift - 1) : up;
      left = (values[at + x] + (x === 0 ? first : prediction(selector, left, up, corner))) & 0xffff;
      corner = up;
      above[x] = left;
      values[at + x] = (left << shift) & max;
    }
  }
}

// T.81 table H.1
function prediction(selector: number, left: number, up: number, corner: number): number {
  switch (selector) {
    case 1:
      return left;
    case 2:
      return up;
    case 3:
      return corner;
    case 4:
      return left + up - corner;
    case 5:
      return left + ((up - corner) >> 1);
    case 6:
      return up + ((left - corner) >> 1);
    default:
      return (left + up) >> 1;
  }
}
