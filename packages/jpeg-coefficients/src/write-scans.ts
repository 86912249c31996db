import type { Frame, Scan } from '@jpeg-restart/core';
import {
  recyclePage,
  TokenCounter,
  Tokenizer,
  TokenPacker,
  TokenStream,
} from '@jpeg-restart/huffman';
import { type RowLayout, scanOrder } from './row-layout.js';
import { firstMcuOfRow } from './scan-access.js';

/** A scan with the Huffman tables that it is coded with, and its entropy-coded data. */
export interface CodedScan {
  scan: Scan;
  data: Uint8Array[];
}

/** 32 MB. A 12 MP photo has about half as many; a larger image is read twice instead. */
const MAX_KEPT_TOKENS = 8_000_000;

/**
 * Codes scans with optimal tables. `produce` writes all the tokens of each scan to its stream. It
 * is called again if they are too many to keep between counting and packing.
 */
export function writeOptimalScans(
  scans: readonly Scan[],
  produce: (streams: TokenStream[]) => void,
): CodedScan[] {
  const counters = scans.map(() => new TokenCounter());
  const kept: { place: number; tokens: Int32Array; length: number }[] = [];
  let keptTokens = 0;
  const run = (consume: (place: number, tokens: Int32Array, length: number) => boolean): void => {
    const streams = scans.map(
      (_, place) => new TokenStream((tokens, length) => consume(place, tokens, length)),
    );
    produce(streams);
    for (const stream of streams) stream.close();
  };

  run((place, tokens, length) => {
    counters[place].count(tokens, length);
    keptTokens += tokens.length;
    if (keptTokens > MAX_KEPT_TOKENS) kept.length = 0;
    else kept.push({ place, tokens, length });
    return keptTokens <= MAX_KEPT_TOKENS;
  });
  const coded = scans.map((scan, place) => counters[place].withOptimalTables(scan));
  const packers = coded.map((scan, place) => new TokenPacker(scan, scans[place]));
  const pack = (place: number, tokens: Int32Array, length: number): boolean => {
    packers[place].pack(tokens, length);
    return false;
  };
  if (keptTokens > MAX_KEPT_TOKENS) run(pack);
  for (const { place, tokens, length } of kept) {
    pack(place, tokens, length);
    recyclePage(tokens);
  }
  return coded.map((scan, place) => ({ scan, data: packers[place].finish() }));
}

/** One MCU row of coefficients, with a mask of the nonzero ones. */
export interface BlockRow {
  layout: RowLayout;
  coefficients: Int16Array;
  nonzero: Int32Array;
}

/** Tokenises every scan of a frame at once. `readRow` fills `row` with each MCU row in turn. */
export function tokenizeRows(
  frame: Frame,
  scans: readonly Scan[],
  streams: TokenStream[],
  row: BlockRow,
  readRow: (row: number) => void,
): void {
  const { layout, coefficients, nonzero } = row;
  const writers = scans.map((scan, place) => ({
    scan,
    tokenizer: new Tokenizer(frame, scan, streams[place]),
    source: { coefficients, blocks: scanOrder(frame, layout, scan), nonzero },
  }));
  for (let y = 0; y < frame.mcuRows; y++) {
    readRow(y);
    for (const { scan, tokenizer, source } of writers) {
      tokenizer.write(firstMcuOfRow(scan, y + 1) - firstMcuOfRow(scan, y), source);
    }
  }
  for (const { tokenizer } of writers) tokenizer.finish();
}
