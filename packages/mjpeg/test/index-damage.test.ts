import { changedError } from '@jpeg-restart/core/internal';
import { hashOf, makeJpeg, runs, Sandbox } from '@jpeg-restart/fixtures';
import { CodecError, openMjpeg, writeMjpeg } from '@jpeg-restart/mjpeg';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const jpegs = Array.from({ length: 24 }, (_, seed) => makeJpeg({ width: 16, height: 8, seed }));
/** Chunks of 1,024 bytes, so that a wrong offset or size often fits another frame. */
const evenJpegs = jpegs.map((jpeg) => Buffer.concat([jpeg], 1016));

async function record(frames, options) {
  const memory = Buffer.alloc(4e6);
  const write = (bytes, offset) => memory.set(bytes, offset);
  return memory.subarray(0, (await writeMjpeg(frames, { write }, options)).byteLength);
}

function placesOf(file, id) {
  const places = [];
  for (let at = file.indexOf(id); at >= 0; at = file.indexOf(id, at + 1)) places.push(at);
  return places;
}

/** Makes one of the writer's files into one as others write: some frames become sound, or empty. */
async function withSoundAndRepeats() {
  const marked = Buffer.concat([jpegs[0], Buffer.from('mark')]);
  const file = await record(jpegs.flatMap((jpeg) => [jpeg, marked]));
  const [[movi], [index], [header]] = ['movi', 'idx1', 'strh'].map((id) => placesOf(file, id));
  const frames = jpegs.flatMap((jpeg, i) => {
    const entry = index + 8 + 16 * (2 * i + 1);
    const chunk = movi + file.readUInt32LE(entry + 8);
    if (i % 5 === 2) {
      file.write('JUNK', chunk + 8);
      file.writeUInt32LE(marked.length - 8, chunk + 12);
      for (const at of [chunk + 4, entry + 12]) file.writeUInt32LE(0, at);
      return [jpeg, jpeg];
    }
    file.fill(0, chunk + 8, chunk + 8 + marked.length);
    for (const at of [chunk, entry]) file.write('01wb', at);
    return [jpeg];
  });
  file.writeUInt32LE(frames.length, header + 40);
  return [file, frames];
}

async function read(source) {
  const video = await openMjpeg(source);
  const frames = [];
  for await (const frame of video) frames.push(hashOf(frame));
  return { frames, count: video.frameCount, warnings: video.warnings.map(({ code }) => code) };
}

const range = (start, length) => Array.from({ length }, (_, i) => start + i);

describe.each([
  ['a plain AVI', async () => [await record(jpegs), jpegs]],
  ['one with frames of one length', async () => [await record(evenJpegs), evenJpegs]],
  ['an OpenDML file', async () => [await record(jpegs, { maxSegmentBytes: 3000 }), jpegs]],
  ['one with sound and empty frames', withSoundAndRepeats],
])('in %s', async (_, make) => {
  const [file, frames] = await make();
  const right = { frames: frames.map(hashOf), count: frames.length };
  const [movi] = placesOf(file, 'movi');
  const indexes = ['idx1', 'ix00']
    .flatMap((id) => placesOf(file, id))
    .flatMap((at) => range(at, 8 + file.readUInt32LE(at + 4)))
    .concat(placesOf(file, 'indx').flatMap((at) => range(at, 32 + 16 * file[at + 12])));
  const chunkHeaders = ['00dc', '01wb', 'RIFF', 'LIST']
    .flatMap((id) => placesOf(file, id))
    .flatMap((at) => (at > movi - 9 && !indexes.includes(at) ? range(at, 8) : []));

  const withWrongByte = (places, count, check) =>
    fc.assert(
      fc.property(
        fc.nat(places.length - 1),
        fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 4, -1, -4)),
        fc.boolean(),
        (place, value, isAdded) => {
          const mutant = Buffer.from(file);
          mutant[places[place]] = value + (isAdded ? file[places[place]] : 0);
          return check(mutant);
        },
      ),
      { ...runs(count), unbiased: true },
    );

  test('all is found without a warning', async () => {
    expect(await read(file)).toEqual({ ...right, warnings: [] });
  });

  test('a wrong byte in an index costs no frame', () =>
    withWrongByte(indexes, 150, async (mutant) => {
      expect(await read(mutant)).toMatchObject(right);
    }));

  test("a wrong byte in a chunk's header costs no frame", () =>
    withWrongByte(chunkHeaders, 80, async (mutant) => {
      const outcome = await read(mutant).catch((error) => error);
      // Without the first list's name, nothing says where the frames are.
      if (mutant.toString('latin1', movi - 8, movi - 4) !== 'LIST' && outcome instanceof CodecError)
        return;
      expect(outcome).toMatchObject(right);
    }));

  test('a wrong byte in the headers gives the right frames or an error', () =>
    withWrongByte([...range(12, 232), ...range(movi - 280, 24)], 80, async (mutant) => {
      const outcome = await read(mutant).catch((error) => error);
      if (!(outcome instanceof CodecError)) expect(outcome).toMatchObject(right);
    }));

  test("a wrong offset or size of any frame is told as 'broken-index'", async () => {
    const parts = placesOf(file, 'ix00');
    const entries = parts.length
      ? parts.flatMap((at) => range(0, file[at + 12]).map((i) => at + 32 + 8 * i))
      : placesOf(file, '00dc')
          .filter((at) => indexes.includes(at) && file.readUInt32LE(at + 12) > 0)
          .map((at) => at + 8);
    expect(entries.length).toBe(24);
    for (const [i, entry] of entries.entries()) {
      const mutant = Buffer.from(file);
      mutant[entry + [0, 1, 4, 5, 3][i % 5]] ^= 1;
      expect(await read(mutant)).toEqual({ ...right, warnings: ['broken-index'] });
    }
  });
});

test.each([{}, { maxSegmentBytes: 1e6 }])(
  'a sound file with %o opens by its index, and its frames are read in runs',
  async (options) => {
    const file = await record(Array(5000).fill(jpegs[0]), options);
    const lengths = [];
    const video = await openMjpeg({
      size: file.length,
      read: (at, length) => lengths.push(length) && file.subarray(at, at + length),
    });
    const fetched = () => lengths.reduce((sum, length) => sum + length);
    expect(lengths.length).toBeLessThan(16);
    expect(fetched()).toBeLessThan(file.length / 10);
    lengths.length = 0;
    await video.frame(2500);
    expect(lengths.splice(0)).toEqual([8 + jpegs[0].length]);
    for await (const _ of video);
    expect(lengths.length).toBeLessThan(40);
    expect(fetched()).toBeLessThan(file.length);
  },
);

test('a source that fails is not taken for a damaged frame', async () => {
  const file = await record(jpegs);
  let reads = 0;
  const failingAt = (bad) => ({
    size: file.length,
    read: (at, length) =>
      reads++ === bad ? Promise.reject(changedError('it')) : file.subarray(at, at + length),
  });
  await read(failingAt(-1));
  for (let bad = reads - 1; bad >= 0; bad--) {
    reads = 0;
    await expect(read(failingAt(bad))).rejects.toThrow(/^it changed/);
  }
});

test('200,000 frames are written and read within a heap of 24 MB', () => {
  const box = new Sandbox({ 'a.jpg': makeJpeg({ width: 8, height: 8, factors: [[1, 1]] }) });
  const script = `import { readFileSync } from 'node:fs';
    import { openMjpeg, writeMjpeg } from '${new URL('../dist/index.js', import.meta.url)}';
    const [jpeg, count] = [readFileSync('a.jpg'), 200_000];
    const file = Buffer.alloc(count * (jpeg.length + 40));
    function* frames() { for (let i = 0; i < count; i++) yield jpeg; }
    const { byteLength } = await writeMjpeg(frames(), { write: (bytes, at) => file.set(bytes, at) });
    const video = await openMjpeg(file.subarray(0, byteLength));
    console.log(video.frameCount, video.warnings, jpeg.equals(await video.frame(count - 1)));`;
  const flags = ['--max-old-space-size=24', '--input-type=module', '--eval', script];
  expect(box.spawn(process.execPath, flags).stdout).toBe('200000 [] true\n');
});
