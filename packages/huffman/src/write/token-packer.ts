import type { BitWriter } from '@jpeg-restart/bitstream';
import { type HuffmanTable, retire, type Scan } from '@jpeg-restart/core';
import { forEachCode } from '../codes.js';
import { decodeTableOf, LOOKUP_BITS, LOOKUP_SIZE } from '../decode-table.js';
import { forEachInRun } from '../runs.js';
import { acTableOf } from '../standard-tables.js';
import { AC_TABLES, BARE_BITS, firstRunKey, KEYS, RESTART } from './tokens.js';

/** In place of a code: the token is a restart, or a run that is new or too long for one code. */
const NO_CODE = -1;
const MAX_CODE_BITS = 23;

/** Turns a scan's tokens into its entropy-coded data. Its tables must have every symbol that occurs. */
export class TokenPacker {
  /** For each key: `code << 8 | length`. */
  private readonly codes: Int32Array;
  /** The old decode tables, by the top bits of their runs' keys. */
  private readonly runSources: Int32Array[] = [];
  private readonly old: Scan | undefined;

  /** `old` has the tables from which any runs were read, if the tokens have runs. */
  constructor({ components }: Scan, old?: Scan) {
    this.codes = new Int32Array(old ? KEYS : firstRunKey(0)).fill(NO_CODE);
    this.old = old;
    this.codes[BARE_BITS] = 0;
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

  pack(writer: BitWriter, tokens: Int32Array, length: number): void {
    for (
      let at = this.packSegment(writer, tokens, 0, length);
      at < length;
      at = this.packSegment(writer, tokens, at + 1, length)
    ) {
      if (tokens[at] === RESTART) writer.restart();
      else this.packRun(writer, tokens[at]);
    }
  }

  /** Call it after the last use. */
  close(): void {
    retire(this);
  }

  /** Writes a run symbol by symbol, and keeps its code for the next time. */
  private packRun(writer: BitWriter, token: number): void {
    const { codes } = this;
    const key = token & (KEYS - 1);
    const index = key & (LOOKUP_SIZE - 1);
    const id = (key >> LOOKUP_BITS) - 1;
    const component = (this.old as Scan).components.filter(({ acTableId }) => acTableId === id)[0];
    this.runSources[id] ??= decodeTableOf(acTableOf(component));
    let joined = 0;
    let joinedLength = 0;
    const write = (bits: number, length: number): void => {
      if (length > 0) writer.write(bits, length);
      joined = (joined << length) | bits;
      joinedLength += length;
    };
    writer.reserve(32);
    forEachInRun(this.runSources[id], index, (symbol, valueStart) => {
      const code = codes[AC_TABLES + 256 * id + symbol];
      const size = Math.min(symbol & 15, LOOKUP_BITS - valueStart);
      write(code >> 8, code & 31);
      write((index >> (LOOKUP_BITS - valueStart - size)) & ((1 << size) - 1), size);
    });
    if (joinedLength <= MAX_CODE_BITS) codes[key] = (joined << 8) | joinedLength;
    write(token >>> 17, (token >> 13) & 15);
  }

  /** Packs up to the next token without a code, and returns its place. */
  private packSegment(writer: BitWriter, tokens: Int32Array, start: number, end: number): number {
    const { codes } = this;
    writer.reserve(5 * (end - start));
    const { view } = writer;
    let offset = writer.position >>> 3;
    let pending = writer.position & 7;
    let bits = view.getUint8(offset) >> (8 - pending);
    const mask = KEYS - 1;
    let at = start;
    for (; at < end; at++) {
      const token = tokens[at];
      const code = codes[token & mask];
      if (code < 0) break;
      const size = (token >> 13) & 15;
      bits = (bits << code) | (code >> 8);
      pending = (pending + (code & 31)) | 0;
      // Every word is stored, whole or not, so only an overlong token needs a branch.
      if (((pending + size) | 0) > 32) {
        view.setInt32(offset, bits << -pending);
        offset = (offset + (pending >> 3)) | 0;
        pending &= 7;
      }
      bits = (bits << size) | (token >>> 17);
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
