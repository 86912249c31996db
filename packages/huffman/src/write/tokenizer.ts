import {
  type BlockTarget,
  COEFFICIENT_SLOTS,
  type Frame,
  keepLayout,
  MAX_SCAN_COMPONENTS,
  type Scan,
} from '@jpeg-restart/core/internal';
import { extend } from '../codes.js';
import { EndRuns } from './end-runs.js';
import { MAX_LOOP_BLOCKS, type ScanState, type TokenLoop, tokenLoops } from './token-loops.js';
import {
  AC_TABLES,
  BLOCK_END,
  checkSize,
  firstAcKey,
  firstDcKey,
  isBare,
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
  private readonly loop: TokenLoop;
  private readonly restartInterval: number;
  private readonly head: number[];
  private lacksPredictors: boolean;
  private mcusToRestart: number;

  /** With `firstMcu`, it writes a band, whose edges another tokenizer must `join`. */
  constructor(frame: Frame, scan: Scan, out: TokenStream, firstMcu: number = 0) {
    this.head = [];
    const { spectralStart, spectralEnd, approximationHigh, approximationLow, restartInterval } =
      scan;
    const roles = rolesOf(scan);
    this.state = {
      spectralStart,
      spectralEnd,
      approximationLow,
      maxDcSize: frame.bitsPerSample + 3,
      predictors: new Int16Array(MAX_SCAN_COMPONENTS),
      roles,
      runs: new EndRuns(roles[0] >> 16, firstMcu > 0 && spectralStart > 0),
    };
    this.out = out;
    this.loop = loopFor(scan);
    this.restartInterval = restartInterval;
    const interval = restartInterval || scan.mcuCount + 1;
    this.mcusToRestart = firstMcu > 0 ? interval - 1 - ((firstMcu - 1) % interval) : interval;
    this.lacksPredictors =
      firstMcu > 0 && this.mcusToRestart > 0 && spectralStart + approximationHigh === 0;
  }

  /** Writes the scan's next MCUs: the first ones of `source.blocks`. */
  write(mcuCount: number, source: BlockTarget): void {
    const { out, state } = this;
    const blocksPerMcu = state.roles.length;
    const loopMcus = (MAX_LOOP_BLOCKS / blocksPerMcu) | 0;
    for (let mcu = 0; mcu < mcuCount;) {
      if (this.mcusToRestart === 0) this.restart();
      const most = this.lacksPredictors ? 1 : loopMcus;
      const count = Math.min(mcuCount - mcu, this.mcusToRestart, most);
      this.runLoop(source, mcu * blocksPerMcu, count * blocksPerMcu);
      mcu += count;
      this.mcusToRestart -= count;
      // So the stream holds nothing of the head between calls.
      if (this.lacksPredictors || state.runs.isInherited) this.moveToHead(out.length);
      else if (state.runs.inheritedEnd > 0) this.moveToHead(state.runs.inheritedEnd);
      this.lacksPredictors = false;
    }
  }

  /** Call it after the scan's last MCU, or its last band. */
  finish(): void {
    this.state.runs.close(this.out.page, this.out.length);
    this.keepLayout();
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
    this.keepLayout();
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
      this.reserve(64);
      if (key === BLOCK_END) {
        at = this.addBlockEnd(head, at);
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

  /**
   * Takes in tokens that were made elsewhere, with a `BLOCK_END` for each block of a run. It goes
   * from `start` to the first block at or after `end`, and returns that place.
   */
  copy(tokens: Int32Array, start: number, end: number): number {
    const { out } = this;
    const { runs } = this.state;
    let at = start;
    for (; at < end; at++) {
      this.reserve(64);
      if ((tokens[at] & (KEYS - 1)) === BLOCK_END) {
        at = this.addBlockEnd(tokens, at);
        continue;
      }
      runs.close(out.page, out.length);
      out.push(tokens[at]);
    }
    return at;
  }

  /** Adds the block whose `BLOCK_END` is at `at` to the run. Returns the place of its last token. */
  private addBlockEnd(tokens: ArrayLike<number>, at: number): number {
    const { out } = this;
    const place = out.length;
    let last = at;
    out.push(tokens[at]);
    while (last + 1 < tokens.length && isBare(tokens[last + 1])) out.push(tokens[++last]);
    out.length = this.state.runs.add(out.page, place, out.length, tokens[at] >>> 17);
    return last;
  }

  private restart(): void {
    const { out } = this;
    const { runs, predictors } = this.state;
    runs.close(out.page, out.length);
    this.reserve(1);
    out.push(RESTART);
    for (let i = 0; i < MAX_SCAN_COMPONENTS; i++) predictors[i] = 0;
    this.mcusToRestart = this.restartInterval;
  }

  /** The open run goes to the loop's stage, and comes back with the new tokens. */
  private runLoop(source: BlockTarget, first: number, count: number): void {
    const { out, state } = this;
    const { runs } = state;
    const { stage } = tokenLoops();
    const open = runs.blocks > 0 ? out.length - runs.place : 0;
    out.length -= open;
    for (let i = 0; i < open; i++) stage[i] = out.page[out.length + i];
    runs.place = 0;
    const length = this.loop(state, source, first, count, open);
    if (length < 0) checkSize(16, 15);
    if (out.length + length > out.page.length) out.flush();
    out.page.set(stage.subarray(0, length), out.length);
    runs.place += out.length;
    out.length += length;
  }

  private reserve(count: number): void {
    if (this.out.length + count > this.out.page.length) this.flush();
  }

  /** Hands on all tokens but those of the open run. */
  private flush(): void {
    const { out } = this;
    const { runs } = this.state;
    const open = runs.blocks > 0 ? out.length - runs.place : 0;
    runs.place = 0;
    out.flush(open);
  }

  private moveToHead(count: number): void {
    const { out } = this;
    const { runs } = this.state;
    runs.place -= count;
    runs.inheritedEnd = 0;
    for (let at = 0; at < count; at++) this.head.push(out.page[at]);
    out.page.copyWithin(0, count, out.length);
    out.length -= count;
  }

  private keepLayout(): void {
    keepLayout(this.state.runs);
    keepLayout(this);
  }
}

function rolesOf({ components, mcuComponents }: Scan): Int32Array {
  const roles = new Int32Array(mcuComponents.length);
  mcuComponents.forEach((place, block) => {
    const { dcTableId, acTableId } = components[place];
    roles[block] = place | firstDcKey(dcTableId) | (firstAcKey(acTableId) << 16);
  });
  return roles;
}

function loopFor({ spectralStart, spectralEnd, approximationHigh }: Scan): TokenLoop {
  const loops = tokenLoops();
  if (spectralStart > 0) return approximationHigh > 0 ? loops.refiningAc : loops.firstAc;
  if (spectralEnd > 0) return loops.sequential;
  return approximationHigh > 0 ? loops.refiningDc : loops.firstDc;
}
