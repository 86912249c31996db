import { BitWriter } from '@jpeg-restart/bitstream';
import { CodecError, type HuffmanTable, retire, type Scan } from '@jpeg-restart/core';
import { forEachCode, sizeOf } from '../codes.js';
import { optimalTable } from './optimal-table.js';

// A token is a symbol that has no code yet, with the bits that follow it:
//
//   bits 0-7    the symbol
//   bits 8-10   its table: 0 to 3 for DC, 4 to 7 for AC
//   bits 11-15  how many bits follow
//   bits 16-31  those bits

/** Add the table's id times 256. */
export const AC_TABLES = 0x400;
/** DC symbols end at 16, which leaves room for two that have no code. */
export const BARE_BITS = 0xff;
export const RESTART = 0xfe;

const KEYS = 0x800;
const PAGE_TOKENS = 8000;

/** The token for `value` after `zeros` zeros (T.81 F.1.2). `table` is its id times 256, plus any `AC_TABLES`. */
export function valueToken(table: number, zeros: number, value: number): number {
  const size = sizeOf(value);
  const bits = (value + (value >> 31)) & ((1 << size) - 1);
  return (bits << 16) | (size << 11) | table | (zeros << 4) | size;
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

  push(token: number): void {
    this.page[this.length++] = token;
  }

  flush(): void {
    if (this.consume(this.page, this.length)) this.page = takePage();
    this.length = 0;
  }

  /** Consumes what is left. The stream must not be used afterwards. */
  close(): void {
    if (!this.consume(this.page, this.length)) recyclePage(this.page);
    retire(this);
  }
}

// Fresh pages would cost more in page faults than filling them does. Between files the garbage
// collector may take them.
let sparePages: WeakRef<Int32Array[]> | undefined;

function takePage(): Int32Array {
  return sparePages?.deref()?.pop() ?? new Int32Array(PAGE_TOKENS);
}

/** Hands back a page that a consumer kept. */
export function recyclePage(page: Int32Array): void {
  const spares = sparePages?.deref();
  if (spares) spares.push(page);
  else sparePages = new WeakRef([page]);
}

/** Counts a scan's symbols, to find its best tables. */
export class TokenCounter {
  private readonly frequencies = new Uint32Array(KEYS);

  count(tokens: Int32Array, length: number): void {
    const { frequencies } = this;
    for (let i = 0; i < length; i++) frequencies[tokens[i] & (KEYS - 1)]++;
  }

  /** The scan with an optimal table for each one that it uses, and no others. Call it once. */
  withOptimalTables(scan: Scan): Scan {
    const tables = new Map<number, HuffmanTable | undefined>();
    const table = (start: number): HuffmanTable | undefined => {
      // A DC table's keys stop short of the two tokens that have no code.
      const frequencies = this.frequencies
        .slice(start, start + 256)
        .fill(0, start < AC_TABLES ? 17 : 256);
      if (!tables.has(start))
        tables.set(start, frequencies.some(Boolean) ? optimalTable(frequencies) : undefined);
      return tables.get(start);
    };
    const components = scan.components.map((component) => ({
      ...component,
      dcTable: table(256 * (component.dcTableId & 3)),
      acTable: table(AC_TABLES + 256 * (component.acTableId & 3)),
    }));
    retire(this);
    return { ...scan, components };
  }
}

/** Turns a scan's tokens into its entropy-coded data. Its tables must have every symbol that occurs. */
export class TokenPacker {
  /** For each table and symbol: `code << 8 | length`. */
  private readonly codes = new Int32Array(KEYS);
  private readonly writer = new BitWriter();

  constructor({ components }: Scan) {
    const load = (table: HuffmanTable | undefined, start: number): void => {
      if (!table) return;
      forEachCode(table, (symbol, code, length) => {
        this.codes[start + symbol] = (code << 8) | length;
      });
    };
    for (const { dcTable, dcTableId, acTable, acTableId } of components) {
      load(dcTable, 256 * (dcTableId & 3));
      load(acTable, AC_TABLES + 256 * (acTableId & 3));
    }
  }

  pack(tokens: Int32Array, length: number): void {
    for (
      let at = this.packSegment(tokens, 0, length);
      at < length;
      at = this.packSegment(tokens, at + 1, length)
    ) {
      this.writer.restart();
    }
  }

  finish(): Uint8Array<ArrayBuffer>[] {
    const data = this.writer.finish();
    retire(this);
    return data;
  }

  /** Packs up to the next restart, and returns its place. */
  private packSegment(tokens: Int32Array, start: number, end: number): number {
    const { writer, codes } = this;
    writer.reserve(4 * (end - start));
    const { view } = writer;
    let offset = writer.position >>> 3;
    let pending = writer.position & 7;
    let bits = view.getUint8(offset) >> (8 - pending);
    let at = start;
    for (; at < end; at++) {
      const token = tokens[at];
      if (token === RESTART) break;
      const code = codes[token & (KEYS - 1)];
      const size = (token >> 11) & 31;
      bits = (bits << code) | (code >> 8);
      pending = (pending + (code & 31)) | 0;
      // Every word is stored, whole or not, so only an overlong token needs a branch.
      if (((pending + size) | 0) > 32) {
        view.setInt32(offset, bits << -pending);
        offset = (offset + (pending >> 3)) | 0;
        pending &= 7;
      }
      bits = (bits << size) | (token >>> 16);
      pending = (pending + size) | 0;
      view.setInt32(offset, bits << (32 - pending));
      offset = (offset + (pending >> 3)) | 0;
      pending &= 7;
    }
    if (pending === 0) view.setUint8(offset, 0);
    writer.position = 8 * offset + pending;
    return at;
  }
}
