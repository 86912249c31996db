import type { HuffmanTable } from '@jpeg-restart/core/internal';

/** A symbol that never occurs takes the all-ones code, which must stay unused. */
const RESERVED = 256;

/**
 * The table that codes symbols with these 256 frequencies in the fewest bits, within JPEG's rules
 * (T.81 K.2). Ties break as in libjpeg, so the tables are the same.
 */
export function optimalTable(frequencies: ArrayLike<number>): HuffmanTable {
  const used: number[] = [];
  for (let symbol = 0; symbol < RESERVED; symbol++) if (frequencies[symbol] > 0) used.push(symbol);
  const lengths = codeLengths([...used.map((symbol) => frequencies[symbol]), 1]);
  const longest = Math.max(16, ...lengths);
  const counts: number[] = new Array(longest + 1).fill(0);
  for (const length of lengths) counts[length]++;

  const symbols = new Uint8Array(used.length);
  for (let length = 1, at = 0; at < used.length; length++)
    for (let i = 0; i < used.length; i++) if (lengths[i] === length) symbols[at++] = used[i];

  // Figure K.3: two codes that are too long give way to their parent and to a split shorter code.
  for (let length = longest; length > 16; length--) {
    while (counts[length] > 0) {
      let shorter = length - 2;
      while (counts[shorter] === 0) shorter--;
      counts[length] -= 2;
      counts[length - 1]++;
      counts[shorter + 1] += 2;
      counts[shorter]--;
    }
  }
  counts[counts.findLastIndex((count) => count > 0)]--;
  return { counts: new Uint8Array(counts.slice(1, 17)), symbols };
}

/** Huffman's merging. Of two equal trees the later one is the lighter, and a merged one has the lighter's place. */
function codeLengths(weights: number[]): number[] {
  const PLACES = 512;
  // One number sorts a tree by its weight and then by its place.
  const trees = new Float64Array(weights.length);
  for (let i = 0; i < trees.length; i++) trees[i] = (weights[i] + 1) * PLACES - 1 - i;
  trees.sort();
  const placeOf = (tree: number): number => PLACES - 1 - (tree & (PLACES - 1));
  const merges: number[] = [];
  for (let next = 1; next < trees.length; next++) {
    const merged = trees[next - 1] + Math.floor(trees[next] / PLACES) * PLACES;
    merges.push(placeOf(trees[next - 1]), placeOf(trees[next]));
    let at = next;
    for (; at + 1 < trees.length && trees[at + 1] < merged; at++) trees[at] = trees[at + 1];
    trees[at] = merged;
  }
  // Undoing each merge makes both of its trees a bit deeper.
  const lengths = weights.map(() => 0);
  for (let at = merges.length - 2; at >= 0; at -= 2)
    lengths[merges[at + 1]] = ++lengths[merges[at]];
  return lengths;
}
