import { BitReader, BitWriter, findMarkers, viewOf } from '@jpeg-restart/bitstream/internal';
import { runs, seededRandom } from '@jpeg-restart/fixtures';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const awkwardBytes = fc.array(
  fc.oneof(fc.constantFrom(0xff, 0xff, 0, 0xfe, 0x7f, 0xd0), fc.nat(255)),
  { size: 'large', maxLength: 120 },
);
const stuffed = (bytes) => bytes.flatMap((byte) => (byte === 0xff ? [0xff, 0] : [byte]));

test.each(['node', 'web'])('the %s search finds each 0xFF', async (platform) => {
  const { ffFinder } = await import(`../dist/platform/${platform}.js`);
  await fc.assert(
    fc.property(fc.array(fc.nat(40), { minLength: 1 }), (gaps) => {
      const list = gaps.flatMap((gap) => [...new Array(gap).fill(0xfe - (gap % 3)), 0xff]);
      const bytes = Uint8Array.of(0xff, ...list).subarray(1, -1);
      const find = ffFinder(bytes);
      expect(list.map((_, from) => find(from))).toEqual(
        list.map((_, from) => list.indexOf(0xff, from)),
      );
    }),
    runs(100),
  );
});

test('the marker search agrees with a plain one at any alignment', async () => {
  await fc.assert(
    fc.property(
      awkwardBytes,
      fc.nat(7),
      fc.nat(9),
      fc.integer({ min: 1, max: 60 }),
      (list, shift, from, room) => {
        const bytes = Uint8Array.of(...new Array(shift).fill(0xff), ...list, 0xd9).subarray(
          shift,
          -1,
        );
        const expected = list.flatMap((byte, at) =>
          at >= from && byte === 0xff && list[at + 1] % 255 > 0 ? [at] : [],
        );
        const offsets = new Uint32Array(room);
        expect([...offsets.subarray(0, findMarkers(bytes, from, offsets))]).toEqual(
          expected.slice(0, room),
        );
      },
    ),
    runs(1000),
  );
});

test('written and copied bits come out stuffed and padded', async () => {
  const step = fc.record({
    isCopy: fc.boolean(),
    start: fc.nat(200),
    length: fc.integer({ min: 1, max: 150 }),
  });
  await fc.assert(
    fc.property(awkwardBytes, fc.array(step), (list, steps) => {
      const source = Uint8Array.from({ length: 64 }, (_, i) => list[i] ?? 0xff);
      const text = [...source].map((byte) => byte.toString(2).padStart(8, '0')).join('');
      const writer = new BitWriter();
      let bits = '';
      for (const { isCopy, start, length } of steps) {
        const part = text.slice(start, start + (isCopy ? length : 1 + (length % 24)));
        writer.reserve(4);
        if (isCopy) writer.copy(viewOf(source), start, start + length);
        else writer.write(Number.parseInt(part, 2), part.length);
        bits += part;
      }
      writer.restart();
      const bytes = (bits.match(/.{1,8}/g) ?? []).map((byte) =>
        Number.parseInt(byte.padEnd(8, '1'), 2),
      );
      expect([...Buffer.concat(writer.finish())]).toEqual([...stuffed(bytes), 0xff, 0xd0]);
    }),
    runs(500),
  );
});

test('a reader crosses many windows, stops at the marker, and knows its place in the file', () => {
  const random = seededRandom(1);
  const bytes = Array.from({ length: 300_000 }, () => (random(0, 9) === 0 ? 0xff : random(0, 255)));
  const file = [];
  const offsets = bytes.map((byte) => {
    const offset = file.length;
    // Fill may stand before a stuffed byte too.
    file.push(...(byte === 0xff && random(0, 9) === 0 ? [0xff] : []), ...stuffed([byte]));
    return 100 + offset;
  });
  const reader = new BitReader();
  reader.seek({ origin: 100, bytes: Uint8Array.from([...file, 0xff, 0xff, 0xd9, 1, 2]) }, 100, 0);
  const wrong = bytes.findIndex((byte, i) => {
    reader.prepare(random(1, 20_000));
    return (random(0, 999) === 0 && reader.byteOffset() !== offsets[i]) || reader.read(8) !== byte;
  });
  expect(wrong).toBe(-1);
  expect([reader.isOverrun, reader.findUnreadByte(), reader.byteOffset()]).toEqual([
    false,
    false,
    100 + file.length,
  ]);
  reader.read(1);
  expect(reader.isOverrun).toBe(true);
});
