import type { HuffmanTable } from '@jpeg-restart/core';

const RESERVED = 256;

/**
 * The table that codes symbols with these 256 frequencies in the fewest bits, within JPEG's rules
 * (T.81 K.2). Ties break as in libjpeg, so the tables are the same.
 */
export function optimalTable(frequencies: ArrayLike<number>): HuffmanTable {
  // A symbol that never occurs takes the all-ones code, which must stay unused.
  const trees: { weight: number; symbols: number[] }[] = [];
  for (let symbol = 0; symbol <= RESERVED; symbol++) {
    const weight = symbol === RESERVED ? 1 : frequencies[symbol];
    if (weight > 0) trees.push({ weight, symbols: [symbol] });
  }
  const used = trees.slice(0, -1).map(({ symbols }) => symbols[0]);
  const lengths = new Uint16Array(RESERVED + 1);
  const lightest = (other: number): number => {
    let best = other === 0 ? 1 : 0;
    for (let i = best; i < trees.length; i++)
      if (i !== other && trees[i].weight <= trees[best].weight) best = i;
    return best;
  };
  while (trees.length > 1) {
    const first = lightest(-1);
    const tree = trees[first];
    const [second] = trees.splice(lightest(first), 1);
    tree.weight += second.weight;
    tree.symbols.push(...second.symbols);
    for (const symbol of tree.symbols) lengths[symbol]++;
  }

  const counts = new Uint16Array(RESERVED + 2);
  for (const symbol of [...used, RESERVED]) counts[lengths[symbol]]++;
  // Figure K.3: two codes that are too long give way to their parent and to a split shorter code.
  for (let length = Math.max(...lengths); length > 16; length--) {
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
  return {
    counts: Uint8Array.from(counts.subarray(1, 17)),
    symbols: Uint8Array.from(used.sort((a, b) => lengths[a] - lengths[b] || a - b)),
  };
}
