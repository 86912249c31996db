import { makeTiff } from '@jpeg-restart/fixtures';
import { decodeTiff } from '@jpeg-restart/tiff';
import { expect, test } from 'vitest';

// RFC 8878, 3.1.1.
const FRAME_HEADER = [0x28, 0xb5, 0x2f, 0xfd, 0, 56];
const [RAW, RUN, COMPRESSED] = [0, 1, 2];

function block(type, contents, size = contents.length) {
  const header = (size << 3) | (type << 1);
  return Buffer.of(header, header >> 8, header >> 16, ...contents);
}

/** No literals, and then matches of this length code, whose every extra bit is zero. */
function matches(count, lengthCode) {
  const counted = count < 128 ? [count] : [255, count - 0x7f00, (count - 0x7f00) >> 8];
  return block(COMPRESSED, [0, ...counted, 0x54, 0, 0, lengthCode, 0, 0, 1]);
}

function decodeBlocks(blocks) {
  const frame = Buffer.concat([Buffer.from(FRAME_HEADER), ...blocks, Buffer.of(1, 0, 0)]);
  const file = makeTiff({ width: 8, height: 8, edit: () => frame, tags: { 259: [50_000] } });
  return decodeTiff(file, { format: 'gray' });
}

const start = block(RAW, Array(8).fill(7));

test('a chunk may fill its size exactly, and no more', async () => {
  const { data } = await decodeBlocks([start, block(RUN, [9], 56)]);
  expect([...data]).toEqual([...Array(8).fill(7), ...Array(56).fill(9)]);
  await expect(decodeBlocks([start, block(RUN, [9], 57)])).rejects.toThrow('beyond its size');
});

// Each stands for gigabytes, which would take far longer than the timeout to go through.
test.each([
  ['runs', Array(200_000).fill(block(RUN, [9], 131_072))],
  ['long matches', Array(70_000).fill(matches(1, 52))],
  ['matches that overflow their block', Array(9).fill(matches(98_000, 52))],
  ['matches of no valid length', Array(60_000).fill(matches(98_000, 200))],
  ['repeated literals', Array(100_000).fill(block(COMPRESSED, [0xfd, 0xff, 0xff, 9, 0]))],
])(
  'a chunk that inflates far beyond its size by %s is refused at once',
  { timeout: 10_000 },
  async (_, blocks) => {
    await expect(decodeBlocks([start, ...blocks])).rejects.toMatchObject({
      code: 'corrupt',
      message: expect.stringContaining('inflates beyond its size'),
    });
  },
);
