// Makes fixtures/files with cjpeg, and pins djpeg's samples for them by hash, so that `npm test`
// compares with libjpeg-turbo without needing it.

import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { djpeg, requireLibjpegTurbo3, toolOutput } from './reference-tools.js';
import { testPicture } from './test-picture.js';

requireLibjpegTurbo3();
const [WIDTH, HEIGHT] = [67, 53];
const scratch = mkdtempSync(join(tmpdir(), 'fixtures-'));

function cjpeg(switches: string, channels: number = 3, bits: number = 8, script?: string): Buffer {
  const args = switches.split(' ');
  if (script) writeFileSync(args[args.push('-scans', join(scratch, 'script')) - 1], script);
  return toolOutput('cjpeg', args, testPicture(WIDTH, HEIGHT, channels, bits));
}

const picture = testPicture(WIDTH, HEIGHT).subarray(-3 * WIDTH * HEIGHT);
const cmyk = await sharp(picture, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } })
  .toColourspace('cmyk')
  .jpeg()
  .toBuffer();
const ycck = Buffer.from(cmyk);
ycck[ycck.indexOf('Adobe') + 11] = 2;

const files: Record<string, Buffer> = {
  gray: cjpeg('-quality 80', 1),
  '444': cjpeg('-sample 1x1 -quality 95'),
  '422': cjpeg('-sample 2x1 -optimize'),
  '440': cjpeg('-sample 1x2 -restart 1'),
  '420': cjpeg('-sample 2x2'),
  '420-restarts': cjpeg('-restart 3B'),
  '410': cjpeg('-sample 4x2'),
  'small-luma': cjpeg('-sample 1x1,2x2,2x1'),
  rgb: cjpeg('-rgb'),
  cmyk,
  ycck,
  'wide-steps': cjpeg('-quality 3'),
  'separate-scans': cjpeg('-optimize', 3, 8, '0; 1 2;'),
  progressive: cjpeg('-progressive'),
  'progressive-restarts': cjpeg('-progressive -restart 1 -sample 2x1'),
  'progressive-dc-only': cjpeg('-quality 90', 3, 8, '0 1 2: 0 0 0 0;'),
  'progressive-unfinished': cjpeg('-quality 90', 3, 8, '0 1 2: 0 0 0 1; 0: 1 63 0 2; 1: 1 2 0 1;'),
  arithmetic: cjpeg('-arithmetic'),
  'arithmetic-progressive': cjpeg('-arithmetic -progressive -restart 1'),
  '12-bit': cjpeg('-precision 12', 3, 12),
  '12-bit-progressive-gray': cjpeg('-precision 12 -progressive', 1, 12),
  'lossless-rgb': cjpeg('-lossless 4'),
  'lossless-16-bit': cjpeg('-precision 16 -lossless 7 -restart 5', 1, 16),
  'lossless-5-bit': cjpeg('-precision 5 -lossless 6,1', 1, 5),
};
rmSync(scratch, { recursive: true });

const folder = new URL('../../fixtures/files/', import.meta.url);
const pinned: Record<string, Record<string, string>> = {};
for (const [name, jpeg] of Object.entries(files)) {
  writeFileSync(new URL(`${name}.jpg`, folder), jpeg);
  pinned[`${name}.jpg`] = {};
  for (const size of name.startsWith('lossless') ? [1] : [1, 2, 4, 8]) {
    const { format, data } = djpeg(jpeg, '-scale', `1/${size}`);
    pinned[`${name}.jpg`][`${format} ${size}`] = createHash('sha256')
      .update(data)
      .digest('hex')
      .slice(0, 16);
  }
}
writeFileSync(new URL('djpeg.json', folder), `${JSON.stringify(pinned, undefined, 2)}\n`);
