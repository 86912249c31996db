import { errorAt, type Size } from '@jpeg-restart/core';
import { encode } from '@jpeg-restart/jpeg-encoder';
import { headerOf, isJpeg, parseJpeg } from '@jpeg-restart/jpeg-syntax';
import { removeRestarts } from '@jpeg-restart/jpeg-transcode';
import type { Path } from '../files/path.js';
import { readRegularFile } from '../files/read.js';
import { type EncodeRequest, readForEncoding } from '../images/for-encoding.js';

export interface FrameTask {
  path: Path;
  options: EncodeRequest['options'];
}

export interface Frame extends Size {
  jpeg: Uint8Array;
  /** Whether its pixels were encoded. */
  isEncoded: boolean;
  warning?: string;
}

/** An image file as a frame that any player shows as the image looks. */
export async function makeFrame({ path, options }: FrameTask): Promise<Frame> {
  if (/\.(mjpe?g|avi)$/i.test(path))
    throw new Error('this is a video; extract its frames, or give a .mjpg on standard input');
  const bytes = readRegularFile(path);
  const kept = isJpeg(bytes) ? keepJpeg(bytes) : undefined;
  if (kept) return kept;
  const {
    image,
    options: settings,
    warning,
  } = await readForEncoding(bytes, {
    options,
    keepsMetadata: false,
    isForVideo: true,
  });
  const jpeg = await encode({ ...image, orientation: undefined }, settings);
  return {
    jpeg,
    width: image.width,
    height: image.height,
    isEncoded: true,
    warning: warning?.replace(/; --page.*/, ''),
  };
}

/** Players read baseline YCbCr or gray, and most turn no frame. */
function keepJpeg(bytes: Buffer): Frame | undefined {
  const parsed = parseJpeg(bytes);
  const { width, height, process, coding, bitsPerSample, colorSpace, subsampling, orientation } =
    headerOf(parsed);
  if (parsed.end === undefined)
    throw parsed.damage ?? errorAt('truncated', 'the file is cut off', bytes.length);
  const isPlain =
    ['ycbcr', 'gray'].includes(colorSpace) && /^(4:4:4|4:2:[20]|gray)$/.test(subsampling);
  if (!isPlain || bitsPerSample !== 8 || process === 'lossless' || orientation !== 1)
    return undefined;
  // What follows the image, such as a gain map, would count as further frames.
  const image = bytes.subarray(0, parsed.end);
  const isBaseline = process === 'sequential' && coding === 'huffman';
  const jpeg = isBaseline
    ? image
    : removeRestarts(image, { progressive: false, optimize: true, metadata: 'icc', force: true });
  return { jpeg, width, height, isEncoded: false };
}
