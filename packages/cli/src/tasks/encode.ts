import { existsSync } from 'node:fs';
import { encode } from '@jpeg-restart/jpeg-encoder';
import { hasImageExtension, isCameraRaw } from '../files/extensions.js';
import { type Path, raw } from '../files/path.js';
import { readFileHead, readRegularFile } from '../files/read.js';
import type { Found } from '../files/walk.js';
import { writeChecked } from '../files/write.js';
import {
  type EncodeRequest,
  isImage,
  notAnImage,
  readForEncoding,
} from '../images/for-encoding.js';
import { describeError, type Outcome, type Remarks, TAKEN } from '../report/outcome.js';
import {
  checkStreamFrame,
  type Frame,
  type FrameTask,
  makeFrame,
  type StreamFrame,
  type StreamFrameTask,
} from './frame.js';
import type { Prepared } from './rewrite.js';

export interface EncodeTask extends EncodeRequest {
  found: Found;
  destination: Path;
  overwrites: boolean;
}

export function isImageFile(path: Path): boolean {
  const head = readFileHead(path);
  return isImage(head) && !isCameraRaw(path, head);
}

export async function encodeBytes(
  bytes: Buffer,
  request: EncodeRequest,
): Promise<Remarks & { parts: [Uint8Array] }> {
  const { image, options, ...remarks } = await readForEncoding(bytes, request);
  return { parts: [await encode(image, options)], ...remarks };
}

/** It has a worker of its own, so that the other commands do not wait for the codecs to load. */
export interface EncodeSession {
  encode(task: EncodeTask): Promise<Prepared>;
  frame(task: FrameTask): Promise<Frame>;
  streamFrame(task: StreamFrameTask): StreamFrame;
}

export function createEncodeSession(): EncodeSession {
  return {
    frame: makeFrame,
    streamFrame: checkStreamFrame,
    encode: (task) => prepareEncode(task).catch((error) => ({ outcome: describeError(error) })),
  };
}

async function prepareEncode(task: EncodeTask): Promise<Prepared> {
  const outcome = obstacleTo(task);
  if (outcome) return { outcome };
  const bytes = readRegularFile(task.found.real);
  const { parts, ...remarks } = await encodeBytes(bytes, task);
  return {
    outcome: {
      status: 'written',
      bytesBefore: bytes.length,
      bytesAfter: parts[0].length,
      ...remarks,
    },
    commit: writeChecked(task.destination, parts, task.overwrites),
  };
}

function obstacleTo({ found, destination, overwrites }: EncodeTask): Outcome | undefined {
  if (isImageFile(found.real))
    return !overwrites && existsSync(raw(destination)) ? TAKEN : undefined;
  const isExpected = found.isNamed || hasImageExtension(found.path);
  const isHidden = !found.isNamed && /(^|[\\/])\._/.test(found.relative);
  const head = readFileHead(found.real);
  return {
    status: isExpected && !isHidden ? 'failed' : 'ignored',
    reason: 'unknown-format',
    message: isImage(head) ? "this is a camera's raw file" : notAnImage(head).message,
  };
}
