import { COEFFICIENT_SLOTS } from '@jpeg-restart/core/internal';
import { anySpec, blockAt, makeJpeg, runs, storedFile } from '@jpeg-restart/fixtures';
import {
  componentOrder,
  indexScans,
  RowReader,
  wholeScans,
} from '@jpeg-restart/jpeg-coefficients/internal';
import { parseJpeg } from '@jpeg-restart/jpeg-syntax';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

/** Every block of a file, as its place and its coefficients in zigzag order. */
function readBlocks(bytes) {
  const jpeg = parseJpeg(bytes);
  const { frame } = jpeg;
  const reader = new RowReader(frame, jpeg.scans);
  reader.load(wholeScans(bytes, indexScans(jpeg)));
  const blocks = [];
  for (let row = 0; row < frame.mcuRows; row++) {
    reader.read(row);
    frame.components.forEach(({ blocksPerLine, blockLines, verticalFactor }, component) => {
      componentOrder(frame, reader.layout, component).forEach((block, i) => {
        const [x, y] = [i % blocksPerLine, row * verticalFactor + Math.floor(i / blocksPerLine)];
        const values = Array.from(
          COEFFICIENT_SLOTS,
          (slot) => reader.coefficients[64 * block + slot],
        ).join();
        if (y < blockLines) blocks.push({ component, x, y, values });
      });
    });
  }
  expect(reader.takeFindings()).toEqual({ losses: [], unreadOffset: undefined });
  return blocks;
}

test('reads the coefficients that were written, with any sampling, tables and interval', async () => {
  await fc.assert(
    fc.property(anySpec(90), (spec) => {
      const wrong = readBlocks(makeJpeg(spec)).find(
        ({ component, x, y, values }) => values !== blockAt(spec, component, x, y).join(),
      );
      expect(wrong).toBeUndefined();
    }),
    runs(300),
  );
});

test.each([
  '420-restarts',
  'separate-scans',
  'progressive',
  'arithmetic',
  'arithmetic-progressive',
])('%s holds what its sequential twin does', (name) => {
  expect(readBlocks(storedFile(`${name}.jpg`))).toEqual(readBlocks(storedFile('420.jpg')));
});
