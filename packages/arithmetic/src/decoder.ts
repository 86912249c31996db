import type { BitReader } from '@jpeg-restart/bitstream/internal';
import {
  type BlockTarget,
  COEFFICIENT_SLOTS,
  type Frame,
  keepLayout,
  MAX_SCAN_COMPONENTS,
  type McuDecoder,
  type Scan,
} from '@jpeg-restart/core/internal';
import { DecisionDecoder } from './decision-decoder.js';
import { FIXED_STATE } from './estimates.js';

// Where the contexts lie (T.81 tables F.4 and F.5): an area for each DC and AC table id.
const DC_AREA = 64;
const AC_AREA = 256;
const AC_START = 1024;
const FIXED = 5120;
const DC_MAGNITUDES = 20;
const LOW_AC_MAGNITUDES = 189;
const HIGH_AC_MAGNITUDES = 217;
/** From the context that ends a magnitude category to the one for its bits. */
const MAGNITUDE_BITS = 14;

/**
 * Past a marker the data reads as endless zeros, which encoders rely on. Past the end of the file,
 * more than the decoder's own look-ahead means that data is missing.
 */
const LOOK_AHEAD_BYTES = 4;

/** Decodes an arithmetic-coded scan, sequential (T.81 F.2.4) or progressive (G.2). */
export class ArithmeticDecoder implements McuDecoder {
  readonly predictors: Int16Array;
  private readonly scan: Scan;
  private readonly isSequential: boolean;
  private readonly decisions: DecisionDecoder;
  private readonly contexts: Uint8Array;
  /** For each component, the contexts that its last DC difference selects. */
  private readonly dcContexts: Uint8Array;

  constructor(frame: Frame, scan: Scan, bits: BitReader) {
    this.predictors = new Int16Array(MAX_SCAN_COMPONENTS);
    this.contexts = new Uint8Array(FIXED + 1);
    this.dcContexts = new Uint8Array(MAX_SCAN_COMPONENTS);
    this.scan = scan;
    this.isSequential = frame.process === 'sequential';
    this.decisions = new DecisionDecoder(bits);
  }

  /** Begins a segment. The contexts adapt, so no other entry point is possible. */
  start(): void {
    this.predictors.fill(0);
    this.dcContexts.fill(0);
    this.contexts.fill(0);
    this.contexts[FIXED] = FIXED_STATE;
    this.decisions.start();
  }

  decode(mcuCount: number, { coefficients, blocks }: BlockTarget, at: number): number {
    let next = at;
    for (let done = 0; done < mcuCount; done++) {
      for (const component of this.scan.mcuComponents) {
        if (!this.decodeBlock(component, coefficients, blocks[next++] * 64)) return done;
      }
      if (this.scan.isCutOff && this.decisions.zeroBytes > LOOK_AHEAD_BYTES) return done;
    }
    return mcuCount;
  }

  close(): void {
    keepLayout(this.decisions);
  }

  private decodeBlock(component: number, coefficients: Int16Array, base: number): boolean {
    const { spectralStart, spectralEnd, approximationHigh, approximationLow } = this.scan;
    if (this.isSequential) coefficients.fill(0, base, base + 64);
    if (approximationHigh > 0) {
      if (spectralStart > 0) return this.refineAc(coefficients, base);
      coefficients[base] |= this.decide(FIXED) << approximationLow;
      return true;
    }
    if (spectralStart === 0) {
      if (!this.decodeDc(component)) return false;
      coefficients[base] = this.predictors[component] << approximationLow;
    }
    return spectralEnd === 0 || this.decodeAc(component, coefficients, base);
  }

  // T.81 figure F.19, and F.1.4.4.1.2 for the next block's contexts.
  private decodeDc(component: number): boolean {
    const { dcTableId, dcConditioning } = this.scan.components[component];
    const area = dcTableId * DC_AREA;
    const context = area + this.dcContexts[component];
    this.dcContexts[component] = 0;
    if (this.decide(context) === 0) return true;
    const sign = this.decide(context + 1);
    const magnitudes = area + DC_MAGNITUDES;
    const size = this.decodeSize(context + 2 + sign, magnitudes, magnitudes + 1);
    if (size < 0) return false;
    const topBit = size === 0 ? 0 : 1 << (31 - Math.clz32(size));
    if (topBit >= (1 << (dcConditioning & 15)) >> 1) {
      this.dcContexts[component] = (topBit > (1 << (dcConditioning >> 4)) >> 1 ? 12 : 4) + 4 * sign;
    }
    this.predictors[component] += sign ? -size - 1 : size + 1;
    return true;
  }

  // T.81 figure F.20
  private decodeAc(component: number, coefficients: Int16Array, base: number): boolean {
    const { spectralStart, spectralEnd, approximationLow } = this.scan;
    const { acTableId, acConditioning } = this.scan.components[component];
    const area = AC_START + acTableId * AC_AREA;
    for (let k = Math.max(1, spectralStart); k <= spectralEnd; k++) {
      if (this.decide(area + 3 * k - 3) === 1) break;
      while (this.decide(area + 3 * k - 2) === 0) if (++k > spectralEnd) return false;
      const sign = this.decide(FIXED);
      const context = area + 3 * k - 1;
      const magnitudes = area + (k <= acConditioning ? LOW_AC_MAGNITUDES : HIGH_AC_MAGNITUDES);
      const size = this.decodeSize(context, context, magnitudes);
      if (size < 0) return false;
      coefficients[base + COEFFICIENT_SLOTS[k]] = (sign ? -size - 1 : size + 1) << approximationLow;
    }
    return true;
  }

  // T.81 figures G.10 and G.11, read as a decoder.
  private refineAc(coefficients: Int16Array, base: number): boolean {
    const { spectralStart, spectralEnd, approximationLow, components } = this.scan;
    const area = AC_START + components[0].acTableId * AC_AREA;
    const step = 1 << approximationLow;
    let lastOld = spectralEnd;
    while (lastOld > 0 && coefficients[base + COEFFICIENT_SLOTS[lastOld]] === 0) lastOld--;
    for (let k = spectralStart; k <= spectralEnd; k++) {
      if (k > lastOld && this.decide(area + 3 * k - 3) === 1) break;
      for (; ; k++) {
        if (k > spectralEnd) return false;
        const slot = base + COEFFICIENT_SLOTS[k];
        if (coefficients[slot] !== 0) {
          if (this.decide(area + 3 * k - 1) === 1)
            coefficients[slot] += coefficients[slot] < 0 ? -step : step;
          break;
        }
        if (this.decide(area + 3 * k - 2) === 1) {
          coefficients[slot] = this.decide(FIXED) === 1 ? -step : step;
          break;
        }
      }
    }
    return true;
  }

  /**
   * A nonzero value's magnitude less one (figures F.23 and F.24), or -1 if it overflows. The three
   * contexts tell whether that is at least 1, 2 and 4; those for more follow the third.
   */
  private decodeSize(atLeastOne: number, atLeastTwo: number, atLeastFour: number): number {
    if (this.decide(atLeastOne) === 0) return 0;
    if (this.decide(atLeastTwo) === 0) return 1;
    let context = atLeastFour;
    let size = 2;
    for (; this.decide(context) === 1; context++) {
      size <<= 1;
      if (size === 0x8000) return -1;
    }
    for (let bit = size >> 1; bit > 0; bit >>= 1) {
      if (this.decide(context + MAGNITUDE_BITS) === 1) size |= bit;
    }
    return size;
  }

  private decide(context: number): number {
    return this.decisions.decode(this.contexts, context);
  }
}
