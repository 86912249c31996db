import { sizeOf } from '../codes.js';
import { BLOCK_END, bareToken, token } from './tokens.js';

const MAX_BLOCKS = 0x7fff;
/** Where libjpeg ends a run, for lack of room for its correction bits. */
const MAX_CORRECTIONS = 937;

/**
 * Joins the blocks of a progressive AC scan that end early into runs, with one symbol for each
 * (T.81 G.1.2.2). The symbol comes before the run's correction bits, so a place is kept for it.
 */
export class EndRuns {
  /** The blocks of the open run, if there is one. */
  blocks = 0;
  corrections = 0;
  /** The place of its symbol among the tokens. */
  place = 0;
  /** Set while the run may have begun in an earlier band. Each block then gets a `BLOCK_END`. */
  isInherited: boolean;
  /** Where the tokens of the inherited run end, once it has been closed. */
  inheritedEnd = 0;
  private readonly table: number;

  constructor(table: number, isInherited: boolean) {
    this.table = table;
    this.isInherited = isInherited;
  }

  /**
   * Adds a block, and returns the tokens' new length. The token at `place` is free, and any up to
   * `length` hold the block's correction bits.
   */
  add(tokens: Int32Array, place: number, length: number, corrections: number): number {
    if (this.isInherited) {
      tokens[place] = token(BLOCK_END, 0, corrections);
      return length;
    }
    let end = length;
    if (this.blocks === 0) this.place = place;
    else if (length - place > 2) tokens[place] = bareToken(0, 0);
    else tokens[place] = tokens[--end];
    this.corrections += corrections;
    if (++this.blocks === MAX_BLOCKS || this.corrections > MAX_CORRECTIONS) this.close(tokens, end);
    return end;
  }

  /** Ends the open run, whose tokens end at `length`. */
  close(tokens: Int32Array, length: number): void {
    if (this.isInherited) {
      this.isInherited = false;
      this.inheritedEnd = length;
    }
    if (this.blocks === 0) return;
    const size = sizeOf(this.blocks) - 1;
    tokens[this.place] = token(this.table | (size << 4), size, this.blocks - (1 << size));
    this.blocks = this.corrections = 0;
  }
}
