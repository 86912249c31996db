import { ArithmeticDecoder } from '@jpeg-restart/arithmetic';
import {
  type BlockTarget,
  type EntryPoint,
  type Frame,
  keepLayout,
  type Scan,
} from '@jpeg-restart/core/internal';
import {
  createHuffmanDecoder,
  type Loss,
  type ScanData,
  ScanReader,
} from '@jpeg-restart/huffman/internal';
import { LosslessPredictor } from './lossless.js';
import { type RowLayout, rowLayout, scanOrder } from './row-layout.js';
import { columnsOfScan, firstMcuOfRow, type McuWindow } from './scan-access.js';

/** A loss, with the place of its scan in the frame's list. */
export interface ScanLoss extends Loss {
  scan: number;
}

/** What was wrong with the data that was read. */
export interface Findings {
  losses: ScanLoss[];
  /** The first byte, other than fill, that was left over at the end of a segment. */
  unreadOffset: number | undefined;
}

interface ActiveScan {
  place: number;
  scan: Scan;
  reader: ScanReader;
  target: BlockTarget;
}

const NO_MASKS = new Int32Array(0);

/**
 * Reads a frame's coefficients one MCU row at a time, whatever its scans are.
 *
 * All the scans advance together, each with its own position in the file. So even a progressive
 * image needs no buffer for all its coefficients, and the row stays in the cache.
 */
export class RowReader {
  readonly layout: RowLayout;
  /** The row that was read last. In a lossless frame it holds samples, to be read as unsigned. */
  readonly coefficients: Int16Array;
  /** For a progressive Huffman frame: two words a block, with a bit for each nonzero AC coefficient. */
  readonly nonzero: Int32Array;
  private readonly frame: Frame;
  private readonly scans: readonly Scan[];
  private readonly predictor: LosslessPredictor | undefined;
  private active: ActiveScan[] = [];
  /** The parts of a progressive row that its scans add to, and which must begin as zeros. */
  private cleared: Int16Array[] = [];

  /** `coefficients` needs room for the blocks of `rowLayout(frame, scans)`. */
  constructor(frame: Frame, scans: readonly Scan[], coefficients?: Int16Array) {
    this.frame = frame;
    this.scans = scans;
    this.layout = rowLayout(frame, scans);
    const { blockCount, valuesPerBlock } = this.layout;
    this.coefficients = coefficients ?? new Int16Array(blockCount * valuesPerBlock);
    this.nonzero = frame.process === 'progressive' ? new Int32Array(2 * blockCount) : NO_MASKS;
    if (frame.process === 'lossless') {
      this.predictor = new LosslessPredictor(frame, this.layout, this.coefficients);
    }
  }

  /**
   * Gives each scan its data; the next read begins at an entry point. A scan without data is left
   * out, and its blocks keep what the caller puts there. Every call must leave out the same ones.
   */
  load(data: readonly (ScanData | undefined)[]): void {
    if (this.active.length > 0) {
      for (const { place, reader } of this.active) reader.load(data[place] as ScanData);
      return;
    }
    const { frame, scans, layout, coefficients, nonzero } = this;
    const leftOut = new Set<number>();
    scans.forEach((scan, place) => {
      const scanData = data[place];
      if (!scanData) {
        if (scan.spectralStart > 0) leftOut.add(scan.components[0].index);
        return;
      }
      const reader = new ScanReader(scan, scanData, (bits) =>
        frame.coding === 'huffman'
          ? createHuffmanDecoder(frame, scan, bits)
          : new ArithmeticDecoder(frame, scan, bits),
      );
      const target = { coefficients, blocks: scanOrder(frame, layout, scan), nonzero };
      this.active.push({ place, scan, reader, target });
    });
    if (frame.process !== 'progressive') return;
    this.cleared = layout.planes.flatMap(({ start, lineStride }, index) => {
      const end = start + lineStride * frame.components[index].verticalFactor;
      return leftOut.has(index) ? [] : [coefficients.subarray(64 * start, 64 * end)];
    });
  }

  /**
   * Reads an MCU row, or some of its columns. The row must follow the last one, or be one that
   * `isEntryRow` allows; a sequential frame may also skip ahead. Lost blocks are left flat.
   * With the `window` that is being read, each sequential segment that it touches is read to its end.
   */
  read(
    row: number,
    firstColumn: number = 0,
    endColumn: number = this.frame.mcusPerRow,
    window?: McuWindow,
  ): void {
    const finishes = window && row >= window.firstRow && this.frame.process === 'sequential';
    for (const part of this.cleared) part.fill(0);
    if (this.nonzero.length > 0) this.nonzero.fill(0);
    for (const active of this.active) {
      const { scan, reader, target } = active;
      const [first, end] = columnsOfScan(this.frame, scan, firstColumn, endColumn);
      const endMcu = firstMcuOfRow(scan, row + 1);
      let lineAt = 0;
      for (let line = firstMcuOfRow(scan, row); line < endMcu; line += scan.mcusPerLine) {
        reader.read(line + first, line + end, target, lineAt);
        if (reader.losses.length > 0) this.clearLost(active, line, lineAt);
        const next = line + scan.mcusPerLine;
        if (finishes)
          reader.finishSegment(next < firstMcuOfRow(scan, window.endRow) ? next + first : Infinity);
        lineAt += scan.mcusPerLine * scan.mcuComponents.length;
      }
      this.predictor?.predict(scan, row);
    }
  }

  /** For each scan that is being read, the entry point at its next MCU, if there can be one. */
  entryPoints(): (EntryPoint | undefined)[] {
    return this.active.map(({ reader }) => reader.entryPoint());
  }

  /** Whether `takeFindings` has a loss to report. */
  get hasLosses(): boolean {
    return this.active.some(({ reader }) => reader.losses.length > 0);
  }

  /** What has been found wrong since the last call. */
  takeFindings(): Findings {
    const losses: ScanLoss[] = [];
    let unreadOffset: number | undefined;
    for (const { place, reader } of this.active) {
      for (const loss of reader.losses.splice(0)) losses.push({ ...loss, scan: place });
      unreadOffset ??= reader.unreadOffset;
      reader.unreadOffset = undefined;
    }
    return { losses, unreadOffset };
  }

  /** Frees the scans' buffers. */
  close(): void {
    for (const { reader } of this.active) reader.close();
    keepLayout(this.predictor);
    keepLayout(this);
  }

  private clearLost({ scan, reader, target }: ActiveScan, line: number, lineAt: number): void {
    if (this.frame.process === 'progressive') return;
    const size = this.layout.valuesPerBlock;
    const blockAt = (mcu: number): number => lineAt + (mcu - line) * scan.mcuComponents.length;
    for (let i = reader.losses.length - 1; i >= 0 && reader.losses[i].endMcu > line; i--) {
      const { firstMcu, endMcu } = reader.losses[i];
      const end = blockAt(Math.min(endMcu, line + scan.mcusPerLine));
      for (let at = blockAt(Math.max(firstMcu, line)); at < end; at++) {
        this.coefficients.fill(0, target.blocks[at] * size, (target.blocks[at] + 1) * size);
      }
    }
  }
}
