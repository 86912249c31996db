import { execFileSync } from 'node:child_process';
import { removeRestarts } from '@jpeg-restart/jpeg-transcode';
import { type Picture, toPpm } from '../contents.js';

export type Sampling = '4:4:4' | '4:2:0';

export function encodeCjpeg(picture: Picture, quality: number, sampling: Sampling): Buffer {
  const switches = `-baseline -optimize -quality ${quality} -sample ${sampling === '4:4:4' ? '1x1' : '2x2'}`;
  return execFileSync('cjpeg', switches.split(' '), { input: toPpm(picture), maxBuffer: Infinity });
}

/** Through PyPI's pyjpegli, which writes baseline 4:2:0. Its Huffman tables are made optimal here. */
export function encodeJpegli({ width, height, data }: Picture, quality: number): Uint8Array {
  const script = `import pyjpegli, sys
sys.stdout.buffer.write(pyjpegli.encode(sys.stdin.buffer.read(), ${width}, ${height}, ${quality}))`;
  const jpeg = execFileSync('python3', ['-c', script], { input: data, maxBuffer: Infinity });
  return removeRestarts(jpeg, { optimize: true });
}
