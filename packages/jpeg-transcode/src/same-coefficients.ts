import { type Bytes, type Frame, toBytes } from '@jpeg-restart/core/internal';
import { SpliceChecker, Splicer } from '@jpeg-restart/huffman/internal';
import { componentOrder, type RowReader } from '@jpeg-restart/jpeg-coefficients/internal';
import { type CompareOptions, resolveCompareOptions } from './options.js';
import { SourceFile } from './source-file.js';

/** Parses the two files of a comparison. */
export function openBoth(a: Bytes, b: Bytes, options: CompareOptions): [SourceFile, SourceFile] {
  const limits = resolveCompareOptions(options);
  return [new SourceFile(toBytes(a, 'a'), limits), new SourceFile(toBytes(b, 'b'), limits)];
}

/**
 * Whether two files hold the same picture exactly: the same size, sampling, colour space,
 * quantisation and coefficients, however they are coded. Blocks that only pad an MCU do not count.
 *
 * @throws `CodecError` if either cannot be read as far as the first difference.
 */
export function sameCoefficients(a: Bytes, b: Bytes, options: CompareOptions = {}): boolean {
  return haveSameCoefficients(...openBoth(a, b, options));
}

export function haveSameCoefficients(a: SourceFile, b: SourceFile): boolean {
  return isSameFrame(a.jpeg.frame, b.jpeg.frame) && (haveSameBits(a, b) || haveSameRows(a, b));
}

function isSameFrame(a: Frame, b: Frame): boolean {
  const essence = ({
    width,
    height,
    bitsPerSample,
    blockSize,
    colorSpace,
    components,
  }: Frame): string =>
    String([
      [width, height, bitsPerSample, blockSize, colorSpace],
      components.map((each) => [each.horizontalFactor, each.verticalFactor, each.quantization]),
    ]);
  return essence(a) === essence(b);
}

/** The quick proof, for sequential files that differ only in their restart markers. */
function haveSameBits(a: SourceFile, b: SourceFile): boolean {
  const isPlain = ({ jpeg: { frame } }: SourceFile): boolean =>
    frame.process === 'sequential' && frame.coding === 'huffman';
  if (!isPlain(a) || !isPlain(b) || a.jpeg.scans.length !== b.jpeg.scans.length) return false;
  return a.jpeg.scans.every((scan, place) => {
    const other = b.jpeg.scans[place];
    const checker = new SpliceChecker(scan, other, b.data[place]);
    try {
      a.walk(
        place,
        (bits) => new Splicer(scan, bits, other.restartInterval, checker),
        () => checker.isMatch,
      );
      return checker.isMatch;
    } finally {
      checker.close();
    }
  });
}

function haveSameRows(a: SourceFile, b: SourceFile): boolean {
  const { frame } = a.jpeg;
  return a.withRows((readerA, readA) =>
    b.withRows((readerB, readB) => {
      const isSameRow = rowComparer(frame, readerA, readerB);
      for (let row = 0; row < frame.mcuRows; row++) {
        readA(row);
        readB(row);
        if (!isSameRow(row)) return false;
      }
      return true;
    }),
  );
}

function rowComparer(frame: Frame, a: RowReader, b: RowReader): (row: number) => boolean {
  const orders = frame.components.map((_, index) =>
    [a, b].map(({ layout }) => componentOrder(frame, layout, index)),
  );
  // Four coefficients at a time, unless a block is one sample.
  const [valuesA, valuesB] = [a, b].map(({ coefficients }) =>
    frame.process === 'lossless' ? coefficients : new BigInt64Array(coefficients.buffer),
  );
  const isSame = frame.process === 'lossless' ? areSameSamples : areSameBlocks;
  return (row) =>
    frame.components.every(({ verticalFactor, blockLines, blocksPerLine }, index) => {
      const count = Math.min(verticalFactor, blockLines - row * verticalFactor) * blocksPerLine;
      return isSame(valuesA, orders[index][0], valuesB, orders[index][1], count);
    });
}

type Values = Int16Array | BigInt64Array;

function areSameSamples(
  a: Values,
  orderA: Int32Array,
  b: Values,
  orderB: Int32Array,
  count: number,
): boolean {
  for (let i = 0; i < count; i++) if (a[orderA[i]] !== b[orderB[i]]) return false;
  return true;
}

function areSameBlocks(
  a: Values,
  orderA: Int32Array,
  b: Values,
  orderB: Int32Array,
  count: number,
): boolean {
  for (let i = 0; i < count; i++) {
    const first = orderA[i] << 4;
    const shift = ((orderB[i] << 4) - first) | 0;
    for (let x = first; x < first + 16; x = (x + 4) | 0) {
      const y = (x + shift) | 0;
      if (a[x] !== b[y] || a[x | 1] !== b[y | 1] || a[x | 2] !== b[y | 2] || a[x | 3] !== b[y | 3])
        return false;
    }
  }
  return true;
}
