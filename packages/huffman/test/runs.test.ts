import { expect, test } from 'vitest';
import { ENDS_BLOCK, runTableOf } from '../src/runs.js';

test('a run of many zeros, late in a block, is not taken for an end of block', () => {
  // 0 is sixteen zeros, and 10 is a value after fourteen. There is no end of block.
  const counts = Uint8Array.from({ length: 16 }, (_, i) => Number(i < 2));
  const runs = runTableOf({ counts, symbols: Uint8Array.of(0xf0, 0xe1) });
  const positions = runs[0b100_0000_0000] >> 8;
  expect([positions, 63 + positions < ENDS_BLOCK]).toEqual([79, true]);
});
