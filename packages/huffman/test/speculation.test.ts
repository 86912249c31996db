import { finish } from '@jpeg-restart/core/internal';
import { anySpec, makeJpeg, runs, SAMPLINGS } from '@jpeg-restart/fixtures';
import {
  createHuffmanDecoder,
  entryAt,
  indexRestarts,
  optimalTable,
  probePiece,
  resolveProbe,
  ScanReader,
} from '@jpeg-restart/huffman/internal';
import { parseJpeg } from '@jpeg-restart/jpeg-syntax';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

/** Probes a scan piece by piece, checks each against a serial decode, and counts how each began. */
function speculate(spec, shares, runIn, spacing, counts) {
  const bytes = makeJpeg({ ...spec, restartInterval: 0, separateScans: false });
  const {
    frame,
    scans: [scan],
    restartMarkers,
  } = parseJpeg(bytes);
  const index = indexRestarts(scan, restartMarkers[0], []);
  const chunk = { origin: 0, bytes };
  const mcuLength = 64 * scan.mcuComponents.length;
  const serial = new Int16Array(scan.mcuCount * mcuLength);
  const target = {
    coefficients: serial,
    blocks: new Int32Array(serial.length / 64).map((_, i) => i),
  };
  const reader = new ScanReader(scan, { index, chunks: [chunk] }, (bits) =>
    createHuffmanDecoder(frame, scan, bits),
  );
  const truth = [entryAt(index, 0)];
  for (let mcu = 0; mcu < scan.mcuCount; mcu++) {
    reader.read(mcu, mcu + 1, target, ((mcu - (mcu % scan.mcusPerLine)) * mcuLength) / 64);
    truth.push(reader.entryPoint());
  }

  const lastByte = truth[scan.mcuCount - 1].byteOffset;
  const cuts = [0, ...shares.toSorted((a, b) => a - b), 100].map(
    (share) => scan.dataStart + Math.floor(((lastByte - scan.dataStart) * share) / 100),
  );
  const probe = (piece) => finish(probePiece(scan, piece, spacing));
  const plain = (entry) => entry && { ...entry, predictors: [...entry.predictors] };
  let start = truth[0];
  for (let i = 1; i < cuts.length; i++) {
    const piece = { begin: cuts[i - 1], end: cuts[i], chunk };
    const blind = { byteOffset: Math.max(scan.dataStart, piece.begin - runIn), bitOffset: 0 };
    let entries = resolveProbe(probe({ ...piece, from: blind }), start);
    if (blind.byteOffset > scan.dataStart) counts[entries ? 'met' : 'redone']++;
    entries ??= resolveProbe(probe({ ...piece, from: start }), start);
    expect(entries).toEqual(entries.map(({ mcu }) => plain(truth[mcu])));
    expect(entries.at(-1)).toEqual(plain(truth.find(({ byteOffset }) => byteOffset >= piece.end)));
    expect(entries.every(({ mcu }, i) => i === 0 || mcu - entries[i - 1].mcu <= spacing)).toBe(
      true,
    );
    start = entries.at(-1);
  }
}

test("pieces cut anywhere give the serial decode's entry points, whether they fall into step or are redone", async () => {
  const counts = { met: 0, redone: 0 };
  await fc.assert(
    fc.property(
      anySpec(150),
      fc.array(fc.nat(100), { maxLength: 6 }),
      fc.constantFrom(0, 3, 40, 900),
      fc.integer({ min: 1, max: 90 }),
      (spec, shares, runIn, spacing) => speculate(spec, shares, runIn, spacing, counts),
    ),
    runs(200),
  );
  expect(Math.min(counts.met, counts.redone)).toBeGreaterThan(20);
});

test('a photo falls into step within a kilobyte', () => {
  const counts = { met: 0, redone: 0 };
  speculate(
    { width: 400, height: 400, factors: SAMPLINGS['4:2:0'] },
    [10, 30, 50, 70, 90],
    1000,
    500,
    counts,
  );
  expect(counts).toEqual({ met: 5, redone: 0 });
});

test('an optimal table has a code of at most 16 bits for each symbol, and none of all ones', async () => {
  const skewed = fc.array(
    fc.nat(31).map((power) => Math.floor(2 ** power / 2)),
    { minLength: 256, maxLength: 256 },
  );
  await fc.assert(
    fc.property(skewed, (frequencies) => {
      const { counts, symbols } = optimalTable(frequencies);
      expect([...symbols.toSorted()]).toEqual(
        frequencies.flatMap((count, symbol) => (count > 0 ? [symbol] : [])),
      );
      expect(counts.reduce((sum, count) => sum + count, 0)).toBe(symbols.length);
      expect(counts.reduce((space, count, i) => space + count * 2 ** (15 - i), 0)).toBeLessThan(
        2 ** 16,
      );
    }),
    runs(50),
  );
  expect([...optimalTable([1, 8, 2, 4]).symbols]).toEqual([1, 3, 2, 0]);
});
