import { runInNewContext } from 'node:vm';
import { makeJpeg, makeTiff, PINNED, storedFile } from '@jpeg-restart/fixtures';
import { decode, decodeSync, openJpeg } from '@jpeg-restart/jpeg-decoder';
import { openImage } from '@jpeg-restart/open-image';
import { decodeTiff, openTiff } from '@jpeg-restart/tiff';
import { expect, test } from 'vitest';

const size = { width: 8, height: 8 };
const jpeg = makeJpeg(size);
const deepJpeg = storedFile(Object.keys(PINNED).find((name) => name.includes('12')));
const words = makeTiff({ ...size, bits: 16 });
const floats = makeTiff({ ...size, bits: 32, format: 3, words: Array(64).fill(0x3f00_0000) });
const depth = 'native';
const readSamples = async (file, into) => (await openTiff(file)).pages[0].readSamples({ into });
const BYTES = [Uint8Array, Uint8ClampedArray, DataView];
const OTHERS = [Int8Array, Uint16Array, Int16Array, Uint32Array, Float32Array, BigInt64Array];

test.each([
  ['decode', undefined, (into) => decode(jpeg, { into })],
  ['decodeSync', undefined, async (into) => decodeSync(jpeg, { into })],
  ['an open JPEG', undefined, async (into) => (await openJpeg(jpeg)).read({ into })],
  ['a 12-bit JPEG', Uint16Array, (into) => decode(deepJpeg, { into, depth })],
  ['a TIFF as bytes', undefined, (into) => decodeTiff(words, { into })],
  ['a TIFF as words', Uint16Array, (into) => decodeTiff(words, { into, depth })],
  ['readSamples', Float32Array, (into) => readSamples(floats, into)],
  ['openImage', undefined, (into) => openImage(words, { into, scale: 1 / 2 })],
  ['openImage as words', Uint16Array, (into) => openImage(words, { into, depth, scale: 1 / 2 })],
])("%s fills bytes or the result's own kind of array, and no other", async (_, Own, call) => {
  const { data } = await call(undefined);
  const memory = () => new ArrayBuffer(8 * data.byteLength);
  const foreign = runInNewContext(`new ${(Own ?? Uint8Array).name}(${data.byteLength})`);
  const arrays = [...BYTES, Own ?? Uint8Array].map((Kind) => new Kind(memory()));
  for (const into of [...arrays, memory(), Buffer.alloc(data.byteLength), foreign])
    expect((await call(into)).data.join()).toBe(data.join());
  for (const Kind of OTHERS.filter((each) => each !== Own)) {
    const error = await call(new Kind(memory())).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(TypeError);
    expect(error.message).toMatch(new RegExp(`^into must be .*, got ${Kind.name}$`));
  }
});
