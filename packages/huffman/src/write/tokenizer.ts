import {
  type BlockTarget,
  COEFFICIENT_SLOTS,
  type Frame,
  MAX_SCAN_COMPONENTS,
  retire,
  type Scan,
} from '@jpeg-restart/core';
import { sizeOf, ZERO_RUN } from '../codes.js';
import {
  AC_TABLES,
  BARE_BITS,
  checkSize,
  RESTART,
  type TokenStream,
  token,
  valueToken,
} from './tokens.js';

const MAX_END_RUN = 0x7fff;
/** Where libjpeg ends a run of blocks, for lack of room for their correction bits. */
const MAX_RUN_CORRECTIONS = 937;
const MAX_BLOCK_TOKENS = 200;

/** Sets the nonzero masks of the first `blockCount` blocks from their coefficients. */
export function markNonzero(
  { coefficients, nonzero }: Omit<BlockTarget, 'blocks'>,
  blockCount: number,
): void {
  const slots = COEFFICIENT_SLOTS;
  for (let word = 0; word < 2 * blockCount; word++) {
    const base = (word >> 1) << 6;
    const first = (word & 1) << 5;
    let mask = 0;
    for (let k = 0; k < 32; k++)
      mask |= (-(coefficients[base + slots[first + k]] & 0xffff) >>> 31) << k;
    nonzero[word] = mask;
  }
}

/** Turns the blocks of a sequential (T.81 F.1.2) or progressive (G.1.2) scan into tokens. */
export class Tokenizer {
  private readonly scan: Scan;
  private readonly out: TokenStream;
  private readonly isProgressive: boolean;
  private readonly maxDcSize: number;
  private readonly predictors = new Int16Array(MAX_SCAN_COMPONENTS);
  /** The zigzag positions of the scan's AC coefficients, as a mask. */
  private readonly band = new Int32Array(2);
  private mcusToRestart: number;
  /** Blocks that have ended early, and whose common end-of-band symbol is still to be written. */
  private endRun = 0;
  /** Correction bits that wait for their symbol: first the run's, and then the current block's. */
  private readonly corrections = new Uint8Array(MAX_RUN_CORRECTIONS + 64);
  private runCorrections = 0;

  constructor(frame: Frame, scan: Scan, out: TokenStream) {
    this.scan = scan;
    this.out = out;
    this.isProgressive = frame.process === 'progressive';
    this.maxDcSize = frame.bitsPerSample + 3;
    this.mcusToRestart = scan.restartInterval || -1;
    for (let k = Math.max(1, scan.spectralStart); k <= scan.spectralEnd; k++)
      this.band[k >> 5] |= 1 << k;
  }

  /** Writes the scan's next MCUs: the first ones of `source.blocks`. */
  write(mcuCount: number, source: BlockTarget): void {
    const { out, scan } = this;
    const { components, mcuComponents, spectralStart, spectralEnd, approximationHigh } = scan;
    for (let mcu = 0, at = 0; mcu < mcuCount; mcu++) {
      out.reserve(MAX_BLOCK_TOKENS * mcuComponents.length);
      if (this.mcusToRestart-- === 0) {
        this.endBlocks();
        out.push(RESTART);
        this.predictors.fill(0);
        this.mcusToRestart = scan.restartInterval - 1;
      }
      for (const component of mcuComponents) {
        const block = source.blocks[at++];
        const table = AC_TABLES + 256 * (components[component].acTableId & 3);
        if (spectralStart === 0) this.writeDc(component, source.coefficients[block << 6]);
        if (spectralEnd === 0) continue;
        if (approximationHigh === 0) this.writeAc(table, source, block);
        else this.refineAc(table, source, block);
      }
    }
  }

  /** Call it after the last MCU. */
  finish(): void {
    this.out.reserve(MAX_BLOCK_TOKENS);
    this.endBlocks();
    retire(this);
  }

  private writeDc(component: number, coefficient: number): void {
    const { approximationHigh, approximationLow, components } = this.scan;
    const value = coefficient >> approximationLow;
    if (approximationHigh > 0) {
      this.out.push(token(BARE_BITS, 1, value & 1));
      return;
    }
    const difference = value - this.predictors[component];
    checkSize(sizeOf(difference), this.maxDcSize);
    this.predictors[component] = value;
    this.out.push(valueToken(256 * (components[component].dcTableId & 3), 0, difference));
  }

  private writeAc(table: number, { coefficients, nonzero }: BlockTarget, block: number): void {
    const { out, band } = this;
    const { spectralStart, spectralEnd, approximationLow } = this.scan;
    const slots = COEFFICIENT_SLOTS;
    let next = spectralStart || 1;
    for (let word = 0; word < 2; word++) {
      for (let left = nonzero[2 * block + word] & band[word]; left !== 0; left &= (left - 1) | 0) {
        const k = (word << 5) + 31 - Math.clz32(left & -left);
        const coefficient = coefficients[(block << 6) + slots[k]];
        const sign = coefficient >> 31;
        // AC coefficients are divided towards zero.
        const magnitude = ((coefficient ^ sign) - sign) >> approximationLow;
        if (magnitude === 0) continue;
        if (magnitude > 0x7fff) checkSize(16, 15);
        if (this.endRun > 0) this.endBlocks();
        for (; k - next > 15; next += 16) out.push(table | ZERO_RUN);
        out.push(valueToken(table, k - next, (magnitude ^ sign) - sign));
        next = k + 1;
      }
    }
    if (next > spectralEnd) return;
    if (!this.isProgressive) out.push(table);
    else if (++this.endRun === MAX_END_RUN) this.endBlocks();
  }

  private refineAc(table: number, { coefficients, nonzero }: BlockTarget, block: number): void {
    const { out, band, corrections } = this;
    const { spectralStart, spectralEnd, approximationLow } = this.scan;
    let count = 0;
    let lastNew = 0;
    for (let word = 0; word < 2; word++) {
      for (let left = nonzero[2 * block + word] & band[word]; left !== 0; left &= (left - 1) | 0) {
        const k = (word << 5) + 31 - Math.clz32(left & -left);
        const coefficient = coefficients[(block << 6) + COEFFICIENT_SLOTS[k]];
        const magnitude = Math.abs(coefficient) >> approximationLow;
        if (magnitude === 1) lastNew = k;
        significant[count] = (magnitude << 7) | (Number(coefficient > 0) << 6) | k;
        count += Number(magnitude > 0);
      }
    }

    let zeros = 0;
    let waiting = 0;
    let next = spectralStart;
    const emit = (symbol: number): void => {
      const start = this.runCorrections;
      this.endBlocks();
      out.push(symbol);
      this.writeCorrections(start, start + waiting);
      waiting = 0;
    };
    for (let i = 0; i < count; i++) {
      const k = significant[i] & 63;
      const magnitude = significant[i] >> 7;
      zeros += k - next;
      next = k + 1;
      for (; zeros > 15 && k <= lastNew; zeros -= 16) emit(table | ZERO_RUN);
      if (magnitude > 1) {
        corrections[this.runCorrections + waiting++] = magnitude & 1;
      } else {
        emit(token(table | (zeros << 4) | 1, 1, (significant[i] >> 6) & 1));
        zeros = 0;
      }
    }
    if (lastNew === spectralEnd) return;
    this.runCorrections += waiting;
    if (++this.endRun === MAX_END_RUN || this.runCorrections > MAX_RUN_CORRECTIONS)
      this.endBlocks();
  }

  /** Writes the pending end-of-band run, and the correction bits of its blocks. */
  private endBlocks(): void {
    if (this.endRun === 0) return;
    const size = sizeOf(this.endRun) - 1;
    const table = AC_TABLES + 256 * (this.scan.components[0].acTableId & 3);
    this.out.push(token(table | (size << 4), size, this.endRun - (1 << size)));
    this.writeCorrections(0, this.runCorrections);
    this.endRun = this.runCorrections = 0;
  }

  private writeCorrections(start: number, end: number): void {
    for (let at = start; at < end; ) {
      const count = Math.min(15, end - at);
      let bits = 0;
      for (let i = 0; i < count; i++) bits = (bits << 1) | this.corrections[at++];
      this.out.push(token(BARE_BITS, count, bits));
    }
  }
}

/** A block's coefficients that are nonzero at the scan's precision: `magnitude << 7 | isPositive << 6 | k`. */
const significant = /* @__PURE__ */ new Int32Array(64);
