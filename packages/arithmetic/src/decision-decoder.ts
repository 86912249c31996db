import type { BitReader } from '@jpeg-restart/bitstream/internal';
import { ESTIMATES } from './estimates.js';

/** The binary arithmetic decoder of T.81 annex D.2, with the standard's registers A, C and CT. */
export class DecisionDecoder {
  /** Bytes that were wanted after the segment's end, and taken as zero. */
  zeroBytes = 0;
  private readonly bits: BitReader;
  private interval = 0;
  private code = 0;
  private bitsLeft = 0;

  constructor(bits: BitReader) {
    this.bits = bits;
  }

  // T.81 figure D.22
  start(): void {
    this.zeroBytes = 0;
    this.interval = 0x10000;
    this.code = (this.nextByte() << 24) | (this.nextByte() << 16);
    this.bitsLeft = 0;
  }

  /** Decodes one decision with the context at `at`, and updates that context (figures D.16 to D.19). */
  decode(contexts: Uint8Array, at: number): number {
    const state = contexts[at];
    const estimate = ESTIMATES[state];
    const qe = estimate >> 16;
    let interval = this.interval - qe;
    let isProbable: boolean;
    if (this.code >>> 16 < interval) {
      if (interval >= 0x8000) {
        this.interval = interval;
        return state & 1;
      }
      isProbable = interval >= qe;
    } else {
      isProbable = interval < qe;
      this.code = (this.code - (interval << 16)) | 0;
      interval = qe;
    }
    contexts[at] = isProbable ? estimate >> 8 : estimate;
    do {
      if (this.bitsLeft === 0) {
        this.code |= this.nextByte() << 8;
        this.bitsLeft = 8;
      }
      interval <<= 1;
      this.code <<= 1;
      this.bitsLeft--;
    } while (interval < 0x8000);
    this.interval = interval;
    return isProbable ? state & 1 : ~state & 1;
  }

  // An encoder may drop a segment's final zeros (T.81 D.1.8).
  private nextByte(): number {
    const { bits } = this;
    if (bits.position >= bits.end) bits.prepare(1);
    if (bits.position < bits.end) return bits.read(8);
    this.zeroBytes++;
    return 0;
  }
}
