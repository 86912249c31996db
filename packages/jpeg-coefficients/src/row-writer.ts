import type { BlockTarget, Frame, Scan } from '@jpeg-restart/core/internal';
import { type TokenEdges, Tokenizer, type TokenStream } from '@jpeg-restart/huffman/internal';
import { type RowLayout, scanOrder } from './row-layout.js';
import { firstMcuOfRow } from './scan-access.js';

/** One MCU row of coefficients, with a mask of the nonzero ones. */
export interface BlockRow {
  layout: RowLayout;
  coefficients: Int16Array;
  nonzero: Int32Array;
}

/** Tokenises all the scans of a frame together, one MCU row at a time. */
export class RowWriter {
  private readonly frame: Frame;
  private readonly scans: readonly Scan[];
  private readonly sources: BlockTarget[];
  private tokenizers: Tokenizer[] = [];

  constructor(frame: Frame, scans: readonly Scan[], { layout, coefficients, nonzero }: BlockRow) {
    this.frame = frame;
    this.scans = scans;
    this.sources = scans.map((scan) => ({
      coefficients,
      blocks: scanOrder(frame, layout, scan),
      nonzero,
    }));
  }

  /** Begins the frame or a band of it, with a stream for each scan. */
  begin(firstRow: number, streams: TokenStream[]): void {
    this.tokenizers = this.scans.map(
      (scan, place) =>
        new Tokenizer(this.frame, scan, streams[place], firstMcuOfRow(scan, firstRow)),
    );
  }

  /** Writes the next row, which the `BlockRow` holds now. */
  write(row: number): void {
    for (let place = 0; place < this.scans.length; place++) {
      const scan = this.scans[place];
      const mcuCount = firstMcuOfRow(scan, row + 1) - firstMcuOfRow(scan, row);
      this.tokenizers[place].write(mcuCount, this.sources[place]);
    }
  }

  /** Ends the whole frame. */
  finish(): void {
    for (const tokenizer of this.tokenizers) tokenizer.finish();
  }

  /** Ends a band. Each scan's edges are for its `ScanJoiner`. */
  finishBand(): TokenEdges[] {
    return this.tokenizers.map((tokenizer) => tokenizer.finishBand());
  }
}
