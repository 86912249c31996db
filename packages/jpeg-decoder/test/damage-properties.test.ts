import {
  anySpec,
  crop,
  difference,
  findMarkers,
  makeJpeg,
  restartMarkers,
  runs,
  splice,
  storedFile,
} from '@jpeg-restart/fixtures';
import { decode, decodeSync, openJpeg } from '@jpeg-restart/jpeg-decoder';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { insertRestarts } from '../../jpeg-transcode/dist/index.js';

const anyInterval = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 13, max: 200 }));
const withMarkers = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(anySpec(200), anyInterval)
      .map(([spec, restartInterval]) => makeJpeg({ ...spec, restartInterval })),
  },
  {
    weight: 1,
    arbitrary: fc
      .tuple(anySpec(120), anyInterval)
      .map(([spec, restartInterval]) =>
        insertRestarts(makeJpeg(spec), { restartInterval, progressive: true }),
      ),
  },
);
const withoutMarkers = fc.oneof(
  anySpec(200).map((spec) => makeJpeg({ ...spec, restartInterval: 0 })),
  fc.constantFrom('progressive.jpg', 'arithmetic.jpg', 'lossless-rgb.jpg').map(storedFile),
);

/** Each takes a file, a byte of its data, a restart marker if it has one, and any number. */
const DAMAGES = {
  'a flipped bit': (file, at, _, n) => splice(file, at, 1, [file[at] ^ (1 << (n % 8))]),
  zeros: (file, at, _, n) => Buffer.from(file).fill(0, at, Math.min(file.length - 2, at + n)),
  'lost bytes': (file, at, _, n) => splice(file, at, Math.min(file.length - 2 - at, n)),
  'a forged marker': (file, at, _, n) => splice(file, at, 0, [0xff, 0xd0 + (n % 8)]),
  'a wrong number': (file, _, marker, n) => splice(file, marker + 1, 1, [0xd0 + (n % 8)]),
  'a lost marker': (file, _, marker) => splice(file, marker, 2),
  'a doubled marker': (file, _, marker) =>
    splice(file, marker, 0, file.subarray(marker, marker + 2)),
};
const anyDamage = fc.array(
  fc.tuple(fc.constantFrom(...Object.keys(DAMAGES)), fc.noBias(fc.nat(1e6)), fc.nat(300)),
  { minLength: 1, maxLength: 3 },
);

function damaged(sound, damages) {
  return damages.reduce((file, [kind, place, number]) => {
    const start = findMarkers(file, 0xda)[0] + 14;
    const at = start + (place % Math.max(1, file.length - 2 - start));
    const markers = restartMarkers(file).filter((marker) => marker >= start);
    return DAMAGES[kind](file, at, markers[place % markers.length] ?? at, number);
  }, Buffer.from(sound));
}

const anyPlace = fc.tuple(...Array.from({ length: 4 }, () => fc.noBias(fc.nat(999))));

function regionAt({ width, height }, [a, b, c, d]) {
  const [x, y] = [a % width, b % height];
  return { x, y, width: 1 + (c % (width - x)), height: 1 + (d % (height - y)) };
}

function attempt(task) {
  try {
    return task();
  } catch (error) {
    if (error.name !== 'CodecError') throw error;
    return undefined;
  }
}

const sourceOf = (file) => ({
  size: file.length,
  read: async (offset, length) => Uint8Array.from(file.subarray(offset, offset + length)),
});

test('partial gives the same pixels on any threads, by bands and by regions', async () => {
  const partial = true;
  const check = async ([sound, hasMarkers], damages, threads, place) => {
    const file = damaged(sound, damages);
    const whole = attempt(() => decodeSync(file, { partial }));
    fc.pre(whole !== undefined);
    const threaded = await decode(file, { partial, threads });
    expect([difference(threaded, whole), threaded.warnings, threaded.missingRows]).toEqual([
      undefined,
      whole.warnings,
      whole.missingRows,
    ]);
    const opened = await openJpeg(sourceOf(file), { threads });
    for await (const band of opened.bands({ partial })) {
      const { y, width, height } = band;
      expect(difference(band, crop(whole, { x: 0, y, width, height }))).toBeUndefined();
    }
    const region = regionAt(whole, place);
    const parts = [
      decodeSync(file, { partial, region }),
      await decode(file, { partial, region, threads }),
      await opened.read({ partial, region }),
    ];
    for (const part of parts) {
      expect(difference(part, crop(whole, region))).toBeUndefined();
      if (hasMarkers) expect(part.missingRows).toEqual(parts[0].missingRows);
    }
  };
  const anyFile = fc.oneof(
    { weight: 3, arbitrary: fc.tuple(withMarkers, fc.constant(true)) },
    { weight: 1, arbitrary: fc.tuple(withoutMarkers, fc.constant(false)) },
  );
  await fc.assert(
    fc.property(anyFile, anyDamage, fc.integer({ min: 2, max: 5 }), anyPlace, check),
    runs(200),
  );
});

test('with markers, a region is right or tells of the damage that the whole decode tells of', async () => {
  const check = async (sound, [[, at, number]], threads, place) => {
    const file = damaged(sound, [['a flipped bit', at, number]]);
    fc.pre(attempt(() => decodeSync(file))?.warnings.length !== 0);
    const expected = decodeSync(sound);
    const region = regionAt(expected, place);
    const reads = [
      () => decodeSync(file, { region }),
      () => decode(file, { region, threads }),
      async () => (await openJpeg(sourceOf(file))).read({ region }),
      async () => {
        const index = await (await openJpeg(file)).saveIndex();
        return (await openJpeg(sourceOf(file), { index })).read({ region });
      },
    ];
    for (const read of reads) {
      const part = await (async () => read())().catch((error) => error);
      if (part.name === 'CodecError' || part.warnings.length > 0) continue;
      expect(difference(part, crop(expected, region))).toBeUndefined();
    }
  };
  await fc.assert(
    fc.property(withMarkers, anyDamage, fc.integer({ min: 2, max: 5 }), anyPlace, check),
    runs(200),
  );
});
