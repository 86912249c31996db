import { BitWriter } from '@jpeg-restart/bitstream/internal';
import type { Scan } from '@jpeg-restart/core/internal';
import {
  recyclePage,
  TokenCounter,
  TokenPacker,
  TokenStream,
} from '@jpeg-restart/huffman/internal';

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
  const coded = scans.map((scan, place) => counters[place].withOptimalTables(scan, true));
  const packers = coded.map((scan, place) => new TokenPacker(scan, scans[place]));
  const writers = scans.map(() => new BitWriter());
  const pack = (place: number, tokens: Int32Array, length: number): boolean => {
    packers[place].pack(writers[place], tokens, length);
    return false;
  };
  if (keptTokens > MAX_KEPT_TOKENS) run(pack);
  for (const { place, tokens, length } of kept) {
    pack(place, tokens, length);
    recyclePage(tokens);
  }
  for (const packer of packers) packer.close();
  return coded.map((scan, place) => ({ scan, data: writers[place].finish() }));
}
