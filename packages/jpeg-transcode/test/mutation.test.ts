import {
  containerSegment,
  join,
  makeJpeg,
  PINNED,
  PREVIEW,
  runs,
  samsungTrailer,
  seededRandom,
  splice,
  storedFile,
  VIDEO,
  withMpf,
  withOrientation,
  withSegments,
} from '@jpeg-restart/fixtures';
import { CodecError, decode, decodeSync, openJpeg, readHeader } from '@jpeg-restart/jpeg-decoder';
import { compareRewrite, insertRestarts, inspect } from '@jpeg-restart/jpeg-transcode';
import { expect, test } from 'vitest';

const limits = { maxPixels: 1e6, maxMemoryBytes: 64e6, maxScans: 50 };
const small = makeJpeg({ width: 40, height: 90, restartInterval: 4, tables: 'shuffled' });
const originals = [
  ...Object.keys(PINNED).map(storedFile),
  makeJpeg({ width: 60, height: 300, tables: 'long' }),
  join(
    withMpf(
      withOrientation(
        withSegments(small, containerSegment(['video/mp4', 'MotionPhoto', VIDEO.length])),
        6,
      ),
      [PREVIEW],
    ),
    VIDEO,
  ),
  join(small, samsungTrailer([0xa30, 'MotionPhoto_Data', VIDEO])),
];

function mutate(random) {
  let file = originals[random(0, originals.length - 1)];
  for (let edits = random(1, 3); edits > 0 && file.length > 0; edits--) {
    // Half of the edits go to the headers.
    const at = random(0, Math.min(file.length - 1, random(0, 1) ? 700 : Infinity));
    const from = random(0, file.length - 1);
    const edit = [
      [1, [file[at] ^ (1 << random(0, 7))]],
      [1, [[0, 1, 0x11, 0x7f, 0xff][random(0, 4)]]],
      [1, [random(0, 255)]],
      [2, [0xff, random(0xc0, 0xdf)]],
      [random(1, 40), []],
      [0, file.subarray(from, from + random(1, 200))],
      [random(0, 9) === 0 ? file.length : 0, []],
    ][random(0, 6)];
    file = splice(file, at, ...edit);
  }
  return file;
}

/** The result, or undefined for a `CodecError`. It must come within a second of processor time. */
async function attempt(call) {
  const before = process.cpuUsage();
  try {
    return await call();
  } catch (error) {
    if (error instanceof CodecError) return undefined;
    throw error;
  } finally {
    const { user, system } = process.cpuUsage(before);
    expect(user + system).toBeLessThan(1e6);
  }
}

const digest = (image) => image && [Buffer.from(image.data).toString('base64'), image.missingRows];

async function check(file, random) {
  await attempt(() => readHeader(file));
  await attempt(() => inspect(file, { limits }));
  const options = {
    limits,
    partial: random(0, 1) === 1,
    scale: [1, 1, 1 / 2, 1 / 8][random(0, 3)],
    format: ['rgba', 'gray', 'yuv420'][random(0, 2)],
  };
  const serial = await attempt(() => decodeSync(file, options));
  if (random(0, 3) === 0)
    expect(digest(await attempt(() => decode(file, { ...options, threads: 3 })))).toEqual(
      digest(serial),
    );
  if (serial && random(0, 7) === 0) {
    const index = await attempt(async () => (await openJpeg(file, { limits })).saveIndex());
    expect(
      digest(
        await attempt(async () =>
          (await openJpeg(file, { index })).read({ ...options, threads: 2 }),
        ),
      ),
    ).toEqual(digest(serial));
  }
  const rewriting = {
    limits,
    force: true,
    optimize: random(0, 1) === 1,
    progressive: ['keep', 'keep', true, false][random(0, 3)],
  };
  const rewritten = await attempt(() => insertRestarts(file, rewriting));
  if (rewritten) expect(compareRewrite(file, rewritten)).toEqual([]);
  return serial !== undefined;
}

test('mutated files give a CodecError or a result that threads and rewrites agree on', {
  timeout: 0,
}, async () => {
  const { seed, numRuns } = runs(3000);
  await decode(small, { threads: 3 });
  let decoded = 0;
  for (let run = seed; run < seed + numRuns; run++) {
    const random = seededRandom(run);
    decoded += await check(mutate(random), random).catch((cause) => {
      throw new Error(`the mutation with seed ${run} failed`, { cause });
    });
  }
  expect(decoded / numRuns).toBeGreaterThan(0.2);
  expect(decoded / numRuns).toBeLessThan(0.9);
});
