import {
  COEFFICIENT_PLACES,
  COEFFICIENT_SLOTS,
  type Frame,
  type HuffmanTable,
  type Scan,
} from '@jpeg-restart/core/internal';
import { acTableOf, dcTableOf, forEachCode } from '@jpeg-restart/huffman/internal';

// A Huffman table's words, as huffman.wgsl reads them:
//
//   0-255    for each 9 bits, 16 of `symbol << 5 | length`; 0 for a longer code
//   256-263  for each longer length, the first code that is not of it or shorter
//   264-271  for each, what turns a code into its place among the symbols
//   272-335  the symbols

const LOOKUP_BITS = 9;
const [LIMITS, OFFSETS, SYMBOLS, TABLE_WORDS] = [256, 264, 272, 336];
const SLOTS = 8 * TABLE_WORDS;

/** The DC and AC table of each scan component, and then `COEFFICIENT_SLOTS`. */
export function huffmanWords({ components }: Scan): Uint32Array<ArrayBuffer> {
  const words = new Uint32Array(SLOTS + 64);
  const tables = components.flatMap((component) => [dcTableOf(component), acTableOf(component)]);
  for (const [i, table] of tables.entries()) fillTable(table, words.subarray(i * TABLE_WORDS));
  words.set(COEFFICIENT_SLOTS, SLOTS);
  return words;
}

function fillTable(table: HuffmanTable, words: Uint32Array): void {
  const lookup = new Uint16Array(words.buffer, words.byteOffset);
  let place = 0;
  forEachCode(table, (symbol, code, length) => {
    const spare = LOOKUP_BITS - length;
    if (spare >= 0) lookup.fill((symbol << 5) | length, code << spare, (code + 1) << spare);
    else {
      words[LIMITS - spare - 1] = code + 1;
      words[OFFSETS - spare - 1] = place - code;
    }
    place++;
  });
  new Uint8Array(words.buffer, words.byteOffset + 4 * SYMBOLS).set(table.symbols);
}

/** Each component's quantisation steps, row by row. */
export function stepWords({ components }: Frame): Uint32Array<ArrayBuffer> {
  const words = new Uint32Array(256);
  for (const [index, { quantization }] of components.entries())
    for (let k = 0; k < 64; k++) words[64 * index + COEFFICIENT_PLACES[k]] = quantization?.[k] ?? 0;
  return words;
}
