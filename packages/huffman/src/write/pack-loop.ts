import type { BitWriter } from '@jpeg-restart/bitstream/internal';
import { type KEYS, RESTART } from './tokens.js';

// An entry is what all tokens with one key have in common: their code, moved left to make room for
// their bits, and in the low five bits the length of both.

/** With the seven bits that may be pending, this many fill a word. */
const MAX_BITS = 25;

/** For a key that is new, too long, or a restart. */
export const NO_ENTRY = 31;

export function entryOf(code: number, length: number, size: number): number {
  return length + size > MAX_BITS ? NO_ENTRY : (code << (size + 5)) | (length + size);
}

/** The innermost loop of packing. Each thread has one, and scans take turns on it. */
export interface PackLoop {
  /** Takes a scan's entries, unless it has them, and a page of tokens. */
  load(entries: Int32Array, tokens: Int32Array): void;
  /** Sets an entry, here and in the scan's own array. */
  learn(key: number, entry: number): void;
  /** Packs tokens up to the first without an entry, and returns its place. The caller has reserved room. */
  pack(writer: BitWriter, start: number, end: number): number;
}

let threadLoop: PackLoop | undefined;

export function packLoop(): PackLoop {
  threadLoop ??= createPackLoop();
  return threadLoop;
}

/** Called once, so that V8 builds the array's address into the machine code. */
function createPackLoop(): PackLoop {
  const TOKENS = 0x2000 satisfies typeof KEYS;
  const MASK = TOKENS - 1;
  const words = new Int32Array(2 * TOKENS);
  let loaded: Int32Array = words;

  function load(entries: Int32Array, tokens: Int32Array): void {
    if (entries !== loaded) words.set(entries);
    loaded = entries;
    words.set(tokens, TOKENS);
  }

  function learn(key: number, entry: number): void {
    words[key] = loaded[key] = entry;
  }

  // Two tokens nearly always fit in one store. Every word is stored, whole or not, so that no branch
  // depends on where a byte ends.
  function pack(writer: BitWriter, start: number, end: number): number {
    const memory = words;
    const { view } = writer;
    let offset = writer.position >>> 3;
    let pending = writer.position & 7;
    let bits = view.getUint8(offset) >> (8 - pending);
    let at = (TOKENS + start) | 0;
    // Restarts have no entry, so they stop the loop.
    memory[TOKENS + end] = memory[TOKENS + end + 1] = RESTART;
    for (;;) {
      const first = memory[at];
      const second = memory[(at + 1) | 0];
      const firstEntry = memory[first & MASK];
      const secondEntry = memory[second & MASK];
      let length = ((firstEntry & 31) + (secondEntry & 31)) | 0;
      if (length <= MAX_BITS) {
        bits = (bits << firstEntry) | (firstEntry >>> 5) | (first >>> 17);
        bits = (bits << secondEntry) | (secondEntry >>> 5) | (second >>> 17);
        at = (at + 2) | 0;
      } else {
        length = firstEntry & 31;
        if (length > MAX_BITS) break;
        bits = (bits << firstEntry) | (firstEntry >>> 5) | (first >>> 17);
        at = (at + 1) | 0;
      }
      pending = (pending + length) | 0;
      view.setInt32(offset, bits << (-pending | 0));
      offset = (offset + (pending >> 3)) | 0;
      pending &= 7;
    }
    view.setUint8(offset, bits << (8 - pending));
    writer.position = 8 * offset + pending;
    return at - TOKENS;
  }

  return { load, learn, pack };
}
