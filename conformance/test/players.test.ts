import { chmodSync } from 'node:fs';
import { Sandbox } from '@jpeg-restart/fixtures';
import {
  decodeFrames,
  encodeFrames,
  fileSink,
  openMjpeg,
  readFrames,
  writeMjpeg,
} from '@jpeg-restart/mjpeg';
import { expect, test } from 'vitest';
import { toolOutput } from '../src/reference-tools.js';

const [width, height] = [96, 64];
const colors = Array.from({ length: 30 }, (_, i) => [8 * i, 250 - 8 * i, i % 2 ? 200 : 20]);
const images = colors.map((color) => ({
  width,
  height,
  format: 'rgb',
  data: Buffer.alloc(3 * width * height, Buffer.from(color)),
}));
const raw = Buffer.concat(images.map(({ data }) => data));
const ffmpeg = (args, input) => toolOutput('ffmpeg', ['-v', 'error', ...args], input);

function expectColors(frames, tolerance) {
  const errors = frames.map((frame, i) =>
    Math.max(...colors[i].map((value, c) => Math.abs(value - frame[3 * 1000 + c]))),
  );
  expect(errors.length).toBe(colors.length);
  expect(Math.max(...errors)).toBeLessThanOrEqual(tolerance);
}
const split = (bytes) =>
  Array.from({ length: bytes.length / images[0].data.length }, (_, i) =>
    bytes.subarray(i * images[0].data.length),
  );

const KINDS = [
  ['a.avi', { fps: 30_000 / 1001 }, '30000/1001'],
  ['open-dml.avi', { fps: 12.5, maxSegmentBytes: 2000 }, '25/2'],
  ['a.mjpg', {}, '25/1'],
];

test.each(KINDS)('ffmpeg plays %s', async (name, options, rate) => {
  const path = new Sandbox().path(name);
  await writeMjpeg(encodeFrames(images, { quality: 95 }), fileSink(path), options);
  const probe = toolOutput('ffprobe', [
    '-v',
    'error',
    '-count_frames',
    '-show_streams',
    '-of',
    'json',
    path,
  ]);
  expect(JSON.parse(probe).streams).toMatchObject([
    {
      codec_name: 'mjpeg',
      width,
      height,
      r_frame_rate: rate,
      nb_read_frames: '30',
      ...(options.fps && { nb_frames: '30' }),
    },
  ]);
  const toRgb = ['-f', 'rawvideo', '-pix_fmt', 'rgb24', '-'];
  expectColors(split(ffmpeg(['-i', path, ...toRgb])), 4);
  // Seeking goes by the index.
  if (options.fps)
    expect(
      ffmpeg(['-ss', String(19.5 / options.fps), '-i', path, '-vsync', '0', ...toRgb]).at(0),
    ).toBeOneOf([151, 152, 153, 159, 160, 161]);
});

test.each(KINDS)('VLC plays %s', async (name, options) => {
  const box = new Sandbox();
  await writeMjpeg(
    encodeFrames([...images, images.at(-1)], { quality: 95 }),
    fileSink(box.path(name)),
    options,
  );
  chmodSync(box.root, 0o777);
  const input = options.fps ? [name] : ['--demux', 'mjpeg', '--mjpeg-fps', '25', name];
  // It refuses to run as root.
  const user = process.getuid() === 0 ? { uid: 65_534, gid: 65_534 } : {};
  const play = (mux) => {
    const output = `#transcode{vcodec=RV24}:std{access=file,mux=${mux},dst=out.${mux}}`;
    const env = { ...process.env, HOME: box.root };
    const run = box.spawn('cvlc', ['--no-dbus', ...input, '--sout', output, 'vlc://quit'], {
      ...user,
      env,
      timeout: 60_000,
    });
    expect(run.stderr).not.toMatch(/avi demux/);
    return box.read(`out.${mux}`);
  };
  // It holds back the last frame of any video, so the input has that twice.
  expectColors(split(play('raw')), 6);
  // Its own AVIs state the rate, but lack the last two frames.
  const probe = toolOutput(
    'ffprobe',
    ['-v', 'quiet', '-show_streams', '-of', 'json', '-'],
    play('avi'),
  );
  const [frames, seconds] = JSON.parse(probe).streams[0].r_frame_rate.split('/');
  expect(frames / seconds).toBeCloseTo(options.fps ?? 25, 0);
});

const FROM_RAW = [
  '-f',
  'rawvideo',
  '-pix_fmt',
  'rgb24',
  '-s',
  `${width}x${height}`,
  '-r',
  '24000/1001',
  '-i',
  '-',
];
const TO_MJPEG = ['-c:v', 'mjpeg', '-q:v', '2'];

async function expectVideo(jpegs) {
  const frames = [];
  for await (const { data } of decodeFrames(jpegs, { format: 'rgb' })) frames.push(data);
  expectColors(frames, 4);
}

test("ffmpeg's files open, with sound in front of the video too", async () => {
  const box = new Sandbox();
  const sound = [
    '-f',
    'lavfi',
    '-i',
    'anoisesrc=d=1',
    '-map',
    '1:a',
    '-map',
    '0:v',
    '-c:a',
    'pcm_s16le',
  ];
  ffmpeg([...FROM_RAW, ...TO_MJPEG, box.path('plain.avi')], raw);
  ffmpeg([...FROM_RAW, ...sound, ...TO_MJPEG, box.path('sound.avi')], raw);
  const piped = ffmpeg([...FROM_RAW, ...TO_MJPEG, '-f', 'avi', '-'], raw);
  for (const file of [box.read('plain.avi'), box.read('sound.avi'), piped]) {
    const video = await openMjpeg(file);
    expect([video.frameCount, video.fps]).toEqual([30, 24_000 / 1001]);
    await expectVideo(video);
  }
  expect((await openMjpeg(box.read('sound.avi'))).warnings).toEqual([]);
  await expect(
    openMjpeg(ffmpeg([...FROM_RAW, '-c:v', 'mpeg4', '-f', 'avi', '-'], raw)),
  ).rejects.toThrow('FMP4, not Motion JPEG');
});

test.each(['mjpeg', 'mpjpeg'])("ffmpeg's %s streams are read", async (format) => {
  const stream = ffmpeg([...FROM_RAW, ...TO_MJPEG, '-f', format, '-'], raw);
  await expectVideo(readFrames([stream]));
  await expectVideo(await openMjpeg(stream));
});
