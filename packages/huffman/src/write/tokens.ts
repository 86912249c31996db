import { CodecError, keepLayout, type Weak, weakly } from '@jpeg-restart/core/internal';

// A token is a symbol that has no code yet, with the bits that follow it:
//
//   bits 0-12   its key: the symbol, plus 256 times its table (0 to 3 for DC, 4 to 7 for AC)
//   bits 13-16  how many bits follow
//   bits 17-31  those bits
//
// All tokens with one key have the same number of bits. So in a refining scan, where a symbol's size
// is always 1, the key's also counts the correction bits that follow the sign.
//
// A key from 0x800 on stands for a whole run (see runs.ts) of the scan that is being recoded.

/** The first key of the AC tables. */
export const AC_TABLES = 0x400;
/** DC symbols end at 16, which leaves room for keys that have no code. This one takes sixteen. */
const BARE_BITS = 0xe0;
export const RESTART = 0xfe;
/** Before runs are joined: a block of a run, with the number of its correction bits. */
export const BLOCK_END = 0xfd;

/** How many pairs of a table and a symbol there are. */
export const SYMBOL_KEYS = 0x800;
export const KEYS = 0x2000;
/** At five bytes each, a page must fit in what a `BitWriter` can reserve. */
const PAGE_TOKENS = 6500;

/** The key of a DC table's symbol 0. A scan may give any id to a table that it does not use. */
export function firstDcKey(dcTableId: number): number {
  return 256 * (dcTableId & 3);
}

/** Likewise of an AC table's. */
export function firstAcKey(acTableId: number): number {
  return AC_TABLES + 256 * (acTableId & 3);
}

/** The key of an AC table's run 0. The fourth table has none below `KEYS`. */
export function firstRunKey(acTableId: number): number {
  return (acTableId + 1) << 11;
}

/** A key, followed by `size` bits: at most 15. */
export function token(key: number, size: number, bits: number): number {
  return (bits << 17) | (size << 13) | key;
}

/** Bits without a symbol. */
export function bareToken(size: number, bits: number): number {
  return token(BARE_BITS | size, size, bits);
}

export function isBare(made: number): boolean {
  return (made & (KEYS - 16)) === BARE_BITS;
}

/** The token for `value` after `zeros` zeros (T.81 F.1.2). `table` is the key of its table's symbol 0. */
export function valueToken(table: number, zeros: number, value: number): number {
  const sign = value >> 31;
  const size = 32 - Math.clz32(((value ^ sign) - sign) | 0);
  const bits = (value + sign) & ~(-1 << size);
  return token(table | (zeros << 4) | size, size, bits);
}

/** Throws if a value needs more bits than decoders accept. Only damaged data leads to one. */
export function checkSize(size: number, maxSize: number): void {
  if (size > maxSize)
    throw new CodecError('corrupt', 'a coefficient is outside the range that JPEG allows');
}

/** Tokens are written in pages, and each full one goes to the stream's consumer. */
export class TokenStream {
  /** A hot loop may append here itself, after a `reserve`. */
  page: Int32Array;
  length = 0;
  private readonly consume: (tokens: Int32Array, length: number) => boolean;

  /** `consume` returns whether it keeps the page. */
  constructor(consume: (tokens: Int32Array, length: number) => boolean) {
    this.consume = consume;
    this.page = takePage();
  }

  /** Makes room for some thousand tokens at most. */
  reserve(count: number): void {
    if (this.length + count > PAGE_TOKENS) this.flush();
  }

  /** Adds one token. */
  push(token: number): void {
    this.page[this.length++] = token;
  }

  /** Hands on all tokens but the last `held`, which move to the front. */
  flush(held: number = 0): void {
    const { page } = this;
    const length = this.length - held;
    if (length === 0) return;
    if (this.consume(page, length)) this.page = takePage();
    for (let i = 0; i < held; i++) this.page[i] = page[length + i];
    this.length = held;
  }

  /** Consumes what is left. The stream must not be used afterwards. */
  close(): void {
    if (this.length === 0 || !this.consume(this.page, this.length)) recyclePage(this.page);
    keepLayout(this);
  }
}

// Fresh pages would cost more in page faults than filling them does. Between files the garbage
// collector may take them.
let sparePages: Weak<Int32Array[]> | undefined;

function takePage(): Int32Array {
  return sparePages?.deref()?.pop() ?? new Int32Array(PAGE_TOKENS);
}

/** Hands back a page that a consumer kept. */
export function recyclePage(page: Int32Array): void {
  const spares = sparePages?.deref();
  if (spares) spares.push(page);
  else sparePages = weakly([page]);
}
