import { type BitPart, BitWriter } from '@jpeg-restart/bitstream/internal';
import { type Frame, keepLayout, type Scan } from '@jpeg-restart/core/internal';
import {
  type TokenCounter,
  type TokenEdges,
  Tokenizer,
  type TokenPacker,
  TokenStream,
} from '@jpeg-restart/huffman/internal';
import { firstMcuOfRow } from './scan-access.js';

/** The writer for a band of a scan that begins at this MCU row. Finish it with `finishPart`. */
export function bandWriter(scan: Scan, firstRow: number): BitWriter {
  if (firstRow === 0) return new BitWriter();
  const { restartInterval } = scan;
  return new BitWriter(
    restartInterval && Math.floor((firstMcuOfRow(scan, firstRow) - 1) / restartInterval),
  );
}

/**
 * Makes one scan of bands that were coded apart. The result does not depend on where they were cut:
 * the tokens at a _seam_, which depend on both sides, are made and packed here.
 *
 * Give it each band's edges in order, and then or meanwhile each band's bits in order.
 */
export class ScanJoiner {
  /** The tokens before each band whose bits are still to come, and then those at the scan's end. */
  private readonly seams: Int32Array[][] = [];
  private readonly stream: TokenStream;
  private readonly tokenizer: Tokenizer;
  private writer: BitWriter | undefined;

  constructor(frame: Frame, scan: Scan) {
    const { seams } = this;
    this.stream = new TokenStream((tokens, length) => {
      seams[seams.length - 1].push(tokens.slice(0, length));
      return false;
    });
    this.tokenizer = new Tokenizer(frame, scan, this.stream);
  }

  /** Takes in the edges of the next band from the top. */
  addEdges(edges: TokenEdges): void {
    this.seams.push([]);
    this.tokenizer.join(edges);
  }

  /** Call it after the last band's edges. */
  endEdges(): void {
    this.seams.push([]);
    this.tokenizer.finish();
    this.stream.close();
  }

  /** Counts the tokens that have not been packed. */
  countSeams(counter: TokenCounter): void {
    for (const tokens of this.seams.flat()) counter.count(tokens, tokens.length);
  }

  /** Appends the bits of the next band from the top, whose edges have been added. */
  addBits(packer: TokenPacker, part: BitPart): void {
    this.packSeam(packer).append(part);
  }

  /** Takes out the scan's finished bytes so far. */
  drain(): Uint8Array<ArrayBuffer>[] {
    return this.writer?.drain() ?? [];
  }

  /** The scan's remaining bytes. */
  finish(packer: TokenPacker): Uint8Array<ArrayBuffer>[] {
    const data = this.packSeam(packer).finish();
    keepLayout(this);
    return data;
  }

  private packSeam(packer: TokenPacker): BitWriter {
    this.writer ??= new BitWriter();
    for (const tokens of this.seams.shift() ?? []) packer.pack(this.writer, tokens, tokens.length);
    return this.writer;
  }
}
