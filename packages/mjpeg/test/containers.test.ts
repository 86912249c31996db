import { once } from 'node:events';
import { createServer } from 'node:http';
import {
  exifSegment,
  findMarkers,
  hashOf,
  makeJpeg,
  mutations,
  PREVIEW,
  runs,
  storedFile,
  withSegments,
} from '@jpeg-restart/fixtures';
import { decodeSync } from '@jpeg-restart/jpeg-decoder';
import { encodeSync } from '@jpeg-restart/jpeg-encoder';
import {
  CodecError,
  openMjpeg,
  readFrames,
  withHuffmanTables,
  writeMjpeg,
} from '@jpeg-restart/mjpeg';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';

const jpegs = Array.from({ length: 9 }, (_, seed) => {
  const jpeg = makeJpeg({ width: 40, height: 24, seed, restartInterval: seed % 3 });
  return seed % 2 ? withSegments(jpeg, exifSegment(PREVIEW)) : jpeg;
});

async function all(frames) {
  const results = [];
  for await (const frame of frames) results.push(Buffer.from(frame));
  return results;
}

/** The file after each write, and how many frames had been taken by then. */
async function record(options, frames = jpegs) {
  const states = [];
  let file = Buffer.alloc(0);
  const write = (bytes, offset) => {
    file = Buffer.concat([file], Math.max(file.length, offset + bytes.length));
    file.set(bytes, offset);
    states.push(file);
  };
  const result = await writeMjpeg(frames, { write }, options).catch((error) => error);
  return { file, states, result };
}

const wholeIn = (file) => jpegs.filter((jpeg) => file.includes(jpeg));

describe.each([{ container: 'mjpg' }, { fps: 30_000 / 1001 }, { fps: 0.2, maxSegmentBytes: 5000 }])(
  'with %o',
  (options) => {
    test('a video gives back its frames and its rate', async () => {
      const { file, result } = await record(options);
      const video = await openMjpeg(new Blob([file]));
      expect(result).toEqual({ frameCount: 9, byteLength: file.length });
      expect(video).toMatchObject({
        frameCount: 9,
        fps: options.fps ?? 25,
        width: 40,
        height: 24,
        warnings: [],
      });
      expect(await all(video)).toEqual(jpegs);
      await expect(video.frame(9)).rejects.toThrow(RangeError);
    });

    test('a recording that stops anywhere opens up to its last whole frame', async () => {
      const { file, states } = await record(options);
      const cuts = Array.from({ length: 60 }, (_, i) => file.subarray(0, -1 - 131 * i));
      const unwritten = states
        .slice(2)
        .map((state) => Buffer.concat([state.subarray(0, -300), Buffer.alloc(5000)]));
      for (const state of [...states, ...cuts, ...unwritten].filter(
        (each) => wholeIn(each).length > 0,
      ))
        expect((await all(await openMjpeg(state))).map(hashOf)).toEqual(wholeIn(state).map(hashOf));
    });

    test('any damage gives frames or a CodecError', async () => {
      const { file } = await record(options);
      await fc.assert(
        fc.property(mutations, async (changes) => {
          const mutant = Buffer.from(file);
          for (const [place, value, isNearEnd] of changes)
            mutant[isNearEnd ? file.length - 1 - (place % 250) : place % 280] = value;
          const outcome = await openMjpeg(mutant).then(all, (error) => error);
          expect(outcome instanceof CodecError || outcome.length > 0).toBe(true);
        }),
        runs(200),
      );
    });
  },
);

test('a frame of another size ends the recording, which is still finished', async () => {
  const { file, result } = await record({}, [...jpegs, PREVIEW]);
  expect(result.message).toBe('frame 9: it has 24×16 pixels, but the video has 40×24');
  expect(await openMjpeg(file)).toMatchObject({ frameCount: 9, warnings: [] });
});

const parts = [...jpegs, storedFile('progressive.jpg')];
const multipart = Buffer.concat(
  parts.flatMap((jpeg) => [
    Buffer.from('--edge\r\nContent-Type: image/jpeg\r\nContent-Length: 1\r\n\r\n'),
    jpeg,
    Buffer.from('\r\n'),
  ]),
);

test('a stream gives the same frames however it is cut', () =>
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.nat(5), fc.nat(900)), { minLength: 1 }), async (lengths) => {
      const chunks = [];
      for (let at = 0; at < multipart.length; at += chunks.at(-1).length)
        chunks.push(multipart.subarray(at, at + 1 + lengths[chunks.length % lengths.length]));
      expect(await all(readFrames(chunks))).toEqual(parts);
    }),
    runs(25),
  ));

test("a camera's frames come as they are sent, and stopping hangs up", async () => {
  const server = createServer((_, response) => {
    response
      .writeHead(200, { 'Content-Type': 'multipart/x-mixed-replace; boundary=edge' })
      .write(multipart.subarray(0, -2));
    response.on('close', () => server.emit('hung-up'));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const [hungUp, frames] = [once(server, 'hung-up'), []];
  for await (const frame of readFrames(await fetch(`http://127.0.0.1:${server.address().port}/`)))
    if (frames.push(Buffer.from(frame)) === parts.length) break;
  await hungUp;
  expect(frames).toEqual(parts);
});

test('a frame that breaks off anywhere costs no other', async () => {
  for (let length = 1; length < jpegs[0].length; length++) {
    const frames = await all(
      readFrames([jpegs[2], jpegs[0].subarray(0, length), jpegs[1], jpegs[4]]),
    );
    expect([frames[0], ...frames.slice(-2)].map(hashOf)).toEqual(
      [jpegs[2], jpegs[1], jpegs[4]].map(hashOf),
    );
  }
});

test('a signal finishes the recording of a camera that has stalled', async () => {
  async function* camera() {
    yield* jpegs;
    await new Promise(() => {});
  }
  const { file, result } = await record({ signal: AbortSignal.timeout(300) }, camera());
  expect(result.name).toBe('TimeoutError');
  expect(await openMjpeg(file)).toMatchObject({ frameCount: 9, warnings: [] });
});

test('what is no video is refused', async () => {
  await expect(openMjpeg(Buffer.from('\x89PNG', 'latin1'))).rejects.toMatchObject({
    code: 'unknown-format',
  });
  await expect(openMjpeg(jpegs[0].subarray(0, -9))).rejects.toMatchObject({ code: 'truncated' });
  await expect(all(readFrames([Buffer.from('<html>')]))).rejects.toThrow('it is HTML');
  await expect(all(readFrames([Buffer.alloc(999)], { maxFrameBytes: 500 }))).rejects.toMatchObject({
    code: 'limit',
  });
});

test('Huffman tables are added only where they are missing', () => {
  const jpeg = Buffer.from(encodeSync(decodeSync(jpegs[0]), { optimize: false }));
  const bare = Buffer.concat([
    jpeg.subarray(0, findMarkers(jpeg, 0xc4)[0]),
    jpeg.subarray(findMarkers(jpeg, 0xdd)[0]),
  ]);
  const restored = Buffer.from(withHuffmanTables(bare));
  expect(restored.length).toBe(bare.length + 420);
  expect(decodeSync(restored)).toEqual(decodeSync(jpeg));
  expect(Buffer.from(withHuffmanTables(jpeg))).toEqual(jpeg);
});
