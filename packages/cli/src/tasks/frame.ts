import { CodecError, concatenate, errorAt, type Size } from '@jpeg-restart/core/internal';
import { encode } from '@jpeg-restart/jpeg-encoder';
import {
  headerOf,
  isJpeg,
  type Jpeg,
  parseJpeg,
  stripMetadata,
} from '@jpeg-restart/jpeg-syntax/internal';
import { findDamage, rewrite } from '@jpeg-restart/jpeg-transcode';
import type { Path } from '../files/path.js';
import { readRegularFile } from '../files/read.js';
import { type EncodeRequest, readForEncoding } from '../images/for-encoding.js';
import { describeLoss, nameAttachments } from '../images/kept-metadata.js';
import { limitsFor } from '../images/limits.js';
import { type Remarks, remarksOf } from '../report/outcome.js';

export interface FrameTask extends Pick<EncodeRequest, 'options' | 'keepsMetadata'> {
  path: Path;
}

export interface Frame extends Size, Remarks {
  jpeg: Uint8Array;
  /** Whether its pixels were encoded. */
  isEncoded: boolean;
}

export interface StreamFrameTask {
  bytes: Uint8Array;
  keepsMetadata: boolean;
}

export interface StreamFrame extends Remarks {
  /** Absent if the frame is left out. */
  jpeg?: Uint8Array;
}

/** An image file as a frame that any player shows as the image looks. */
export async function makeFrame({ path, options, keepsMetadata }: FrameTask): Promise<Frame> {
  if (/\.(mjpe?g|avi)$/i.test(path))
    throw new Error('this is a video; extract its frames, or give a .mjpg on standard input');
  const bytes = readRegularFile(path);
  const kept = isJpeg(bytes) ? keepJpeg(bytes, keepsMetadata) : undefined;
  if (kept) return kept;
  const request = { options, keepsMetadata, isForVideo: true };
  const { image, options: settings, warning, warnings } = await readForEncoding(bytes, request);
  return {
    jpeg: await encode({ ...image, orientation: undefined }, settings),
    width: image.width,
    height: image.height,
    isEncoded: true,
    warning: warning?.replace(/; --page[^;]*/, ''),
    warnings,
  };
}

/** Players read baseline YCbCr or gray, and most turn no frame. */
function keepJpeg(bytes: Buffer, keepsMetadata: boolean): Frame | undefined {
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
  const note = keepsMetadata ? describeLoss(nameAttachments(parsed, bytes)) : undefined;
  const frame = { width, height, isEncoded: false };
  const limits = limitsFor(image);
  if (process === 'sequential' && coding === 'huffman') {
    const jpeg = keepsMetadata ? image : strip(parsed, image);
    return { ...frame, jpeg, ...remarksOf(findDamage(image, { limits }), note) };
  }
  const { parts = [image], warnings } = rewrite(image, {
    restartInterval: 0,
    progressive: false,
    metadata: keepsMetadata ? 'all' : 'icc',
    force: true,
    limits,
  });
  return { ...frame, jpeg: Buffer.concat(parts), ...remarksOf(warnings, note) };
}

/** A frame of a stream, which cannot be asked for again, so no fault of its own ends the recording. */
export function checkStreamFrame({ bytes, keepsMetadata }: StreamFrameTask): StreamFrame {
  let jpeg = keepsMetadata ? bytes : undefined;
  try {
    jpeg ??= strip(parseJpeg(bytes), bytes);
    return { jpeg, ...remarksOf(findDamage(bytes, { limits: limitsFor(bytes) })) };
  } catch (error) {
    if (!(error instanceof CodecError)) throw error;
    const { message, offset = 0 } = error;
    const note = jpeg ? undefined : 'it was left out, since its metadata cannot be removed';
    return { jpeg, ...remarksOf([{ code: 'pixels-lost', message, offset }], note) };
  }
}

function strip(jpeg: Jpeg, bytes: Uint8Array): Uint8Array {
  return concatenate(stripMetadata(jpeg, bytes, { icc: true, comments: false, look: true }));
}
