import {
  type BlockTarget,
  COEFFICIENT_SLOTS,
  type Frame,
  MAX_SCAN_COMPONENTS,
  retire,
  type Scan,
} from '@jpeg-restart/core';
import { extend } from '../codes.js';
import {
  type BlockLoop,
  dcBlocks,
  firstAcBlocks,
  MAX_BLOCK_TOKENS,
  refiningAcBlocks,
  rolesOf,
  type ScanState,
  sequentialBlocks,
} from './block-tokens.js';
import { EndRuns } from './end-runs.js';
import {
  AC_TABLES,
  BARE_BITS,
  BLOCK_END,
  KEYS,
  RESTART,
  type TokenStream,
  valueToken,
} from './tokens.js';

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

/** The two ends of a band of a scan, whose tokens depend on its neighbours. */
export interface TokenEdges {
  /** The first MCU, as if all predictors were 0, or the blocks that go on with a run. */
  head: number[];
  /** Whether that run goes on through the whole band. The other fields then mean nothing. */
  isInherited: boolean;
  /** The run that is open at the end, with its tokens. */
  tail: { tokens: number[]; blocks: number; corrections: number };
  predictors: number[];
}

/** Turns the blocks of a scan, or of a band of it, into tokens. */
export class Tokenizer {
  private readonly state: ScanState;
  private readonly out: TokenStream;
  private readonly loop: BlockLoop;
  private readonly head: number[] = [];
  private lacksPredictors: boolean;
  private mcusToRestart: number;

  /** With `firstMcu`, it writes a band, whose edges another tokenizer must `join`. */
  constructor(frame: Frame, scan: Scan, out: TokenStream, firstMcu: number = 0) {
    const { spectralStart, spectralEnd, approximationHigh, restartInterval } = scan;
    const roles = rolesOf(scan);
    const band = new Int32Array(2);
    for (let k = spectralStart; k <= spectralEnd; k++) band[k >> 5] |= 1 << k;
    this.state = {
      scan,
      maxDcSize: frame.bitsPerSample + 3,
      predictors: new Int16Array(MAX_SCAN_COMPONENTS),
      roles,
      band,
      runs: new EndRuns(roles[0] >> 16, firstMcu > 0 && spectralStart > 0),
    };
    this.out = out;
    if (spectralStart === 0) this.loop = spectralEnd > 0 ? sequentialBlocks : dcBlocks;
    else this.loop = approximationHigh === 0 ? firstAcBlocks : refiningAcBlocks;
    const interval = restartInterval || scan.mcuCount + 1;
    this.mcusToRestart = firstMcu > 0 ? interval - 1 - ((firstMcu - 1) % interval) : interval;
    this.lacksPredictors =
      firstMcu > 0 && this.mcusToRestart > 0 && spectralStart + approximationHigh === 0;
  }

  /** Writes the scan's next MCUs: the first ones of `source.blocks`. */
  write(mcuCount: number, source: BlockTarget): void {
    const { out, state } = this;
    const blocksPerMcu = state.roles.length;
    const mcuTokens = MAX_BLOCK_TOKENS * blocksPerMcu;
    for (let mcu = 0; mcu < mcuCount; ) {
      this.reserve(mcuTokens + 1);
      if (this.mcusToRestart === 0) {
        state.runs.close(out.page, out.length);
        out.push(RESTART);
        for (let i = 0; i < MAX_SCAN_COMPONENTS; i++) state.predictors[i] = 0;
        this.mcusToRestart = state.scan.restartInterval;
      }
      const most = this.lacksPredictors ? 1 : ((out.page.length - out.length) / mcuTokens) | 0;
      const count = Math.min(mcuCount - mcu, this.mcusToRestart, most);
      const first = mcu * blocksPerMcu;
      mcu += count;
      this.mcusToRestart -= count;
      out.length = this.loop(state, source, first, mcu * blocksPerMcu, out.page, out.length);
      if (this.lacksPredictors) this.moveToHead(out.length);
      this.lacksPredictors = false;
    }
  }

  /** Call it after the scan's last MCU, or its last band. */
  finish(): void {
    this.state.runs.close(this.out.page, this.out.length);
    this.retire();
  }

  /** Call it after a band's last MCU. */
  finishBand(): TokenEdges {
    const { out, head } = this;
    const { runs, predictors } = this.state;
    this.flush();
    const { isInherited, blocks, corrections } = runs;
    const tail = { tokens: Array.from(out.page.subarray(0, out.length)), blocks, corrections };
    const edges = { head, isInherited, tail, predictors: Array.from(predictors) };
    out.length = 0;
    this.retire();
    return edges;
  }

  /**
   * Takes in each band of the scan in turn. The tokens that this flushes to its own stream belong
   * before those of the band.
   */
  join({ head, isInherited, tail, predictors }: TokenEdges): void {
    const { out, state } = this;
    const { runs, roles } = state;
    for (let at = 0, block = 0; at < head.length; at++) {
      const made = head[at];
      const key = made & (KEYS - 1);
      this.reserve(MAX_BLOCK_TOKENS);
      if (key === BLOCK_END) {
        const place = out.length;
        out.push(made);
        while ((head[at + 1] & (KEYS - 1)) === BARE_BITS) out.push(head[++at]);
        out.length = runs.add(out.page, place, out.length, made >>> 17);
      } else if (key < AC_TABLES) {
        const component = roles[block++] & 3;
        const size = key & 15;
        const value = extend((made >>> 17) << (32 - size), size);
        out.push(valueToken(key & 0x300, 0, value - state.predictors[component]));
        state.predictors[component] = 0;
      } else {
        out.push(made);
      }
    }
    if (!isInherited) runs.close(out.page, out.length);
    this.flush();
    if (isInherited) return;
    state.predictors.set(predictors);
    for (const made of tail.tokens) out.push(made);
    runs.blocks = tail.blocks;
    runs.corrections = tail.corrections;
  }

  private reserve(count: number): void {
    if (this.out.length + count > this.out.page.length) this.flush();
  }

  /** Hands on all tokens but those of the open run. */
  private flush(): void {
    const { out } = this;
    const { runs } = this.state;
    const open = runs.blocks > 0 ? out.length - runs.place : 0;
    this.moveToHead(runs.isInherited ? out.length : runs.inheritedEnd);
    runs.inheritedEnd = runs.place = 0;
    out.flush(open);
  }

  private moveToHead(count: number): void {
    if (count === 0) return;
    const { out } = this;
    for (let at = 0; at < count; at++) this.head.push(out.page[at]);
    out.page.copyWithin(0, count, out.length);
    out.length -= count;
  }

  private retire(): void {
    retire(this.state.runs);
    retire(this);
  }
}
