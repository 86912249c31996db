import { existsSync } from 'node:fs';
import { CodecError } from '@jpeg-restart/core';
import { type DecodeOptions, decode, decodeSync, readHeader } from '@jpeg-restart/jpeg-decoder';
import {
  type EncodeOptions,
  encode,
  encodeSync,
  type ImageInput,
} from '@jpeg-restart/jpeg-encoder';
import { exifOrientation, hasText, isJpeg, withoutAttachments } from '@jpeg-restart/jpeg-syntax';
import { type Path, raw } from '../files/path.js';
import { hasJpegExtension, readFileHead, readRegularFile } from '../files/read.js';
import type { Found } from '../files/walk.js';
import { writeChecked } from '../files/write.js';
import { isPng, readPng } from '../images/png.js';
import { isPnm, readPnm } from '../images/pnm.js';
import { type Outcome, TAKEN } from '../report/outcome.js';
import type { Prepared } from './rewrite.js';
import { prepare } from './session.js';

export interface EncodeRequest {
  options: EncodeOptions;
  /** Whether to carry Exif and XMP over. The profile and the orientation always are. */
  keepsMetadata: boolean;
}

export interface EncodeTask extends EncodeRequest {
  found: Found;
  destination: Path;
  overwrites: boolean;
}

const UNKNOWN = 'this is not a PNG, PPM, PGM or JPEG file';

export function isImageFile(path: Path): boolean {
  const head = readFileHead(path);
  return isJpeg(head) || isPng(head) || isPnm(head);
}

/** Encodes one file on all cores. */
export async function encodeBytes(bytes: Buffer, request: EncodeRequest): Promise<Uint8Array> {
  if (!isJpeg(bytes)) return encode(...readOther(bytes, request));
  const [decodeOptions, options] = planJpeg(bytes, request);
  return encode(await decode(bytes, decodeOptions), options);
}

/** It has a worker of its own, so that the other commands do not wait for the codecs to load. */
export interface EncodeSession {
  encode(task: EncodeTask): Prepared;
}

export function createEncodeSession(): EncodeSession {
  return { encode: (task) => prepare(() => prepareEncode(task)) };
}

/** Encodes one of many files, on this thread. */
function prepareEncode(task: EncodeTask): Prepared {
  const outcome = obstacleTo(task);
  if (outcome) return { outcome };
  const bytes = readRegularFile(task.found.real);
  return written(task, bytes, encodeSync(...readHere(bytes, task)));
}

/** Likewise on a GPU, which only the main thread has. */
export async function prepareOnGpu(task: EncodeTask): Promise<Prepared> {
  const outcome = obstacleTo(task);
  if (outcome) return { outcome };
  const bytes = readRegularFile(task.found.real);
  return written(task, bytes, await encode(...readHere(bytes, task)));
}

function obstacleTo({ found, destination, overwrites }: EncodeTask): Outcome | undefined {
  if (isImageFile(found.real))
    return !overwrites && existsSync(raw(destination)) ? TAKEN : undefined;
  const isExpected =
    found.isNamed || hasJpegExtension(found.path) || /\.p(ng|[gpn]m)$/i.test(found.path);
  const isHidden = !found.isNamed && /(^|[\\/])\._/.test(found.relative);
  return {
    status: isExpected && !isHidden ? 'failed' : 'ignored',
    reason: 'unknown-format',
    message: UNKNOWN,
  };
}

function written(
  { destination, overwrites }: EncodeTask,
  bytes: Buffer,
  jpeg: Uint8Array,
): Prepared {
  return {
    outcome: { status: 'written', bytesBefore: bytes.length, bytesAfter: jpeg.length },
    commit: writeChecked(destination, [jpeg], overwrites),
  };
}

function readHere(bytes: Buffer, request: EncodeRequest): [ImageInput, EncodeOptions] {
  if (!isJpeg(bytes)) return readOther(bytes, request);
  const [decodeOptions, options] = planJpeg(bytes, request);
  return [decodeSync(bytes, decodeOptions), options];
}

type PlainOptions = Pick<DecodeOptions, 'autoOrient' | 'threads'> & {
  format: 'gray' | 'rgb' | 'cmyk';
};

function planJpeg(
  bytes: Buffer,
  { options, keepsMetadata }: EncodeRequest,
): [PlainOptions, EncodeOptions] {
  const { componentCount, exif, xmp } = readHeader(bytes);
  const keepsInks = componentCount === 4 && options.subsampling !== 'gray';
  const format = componentCount === 1 ? 'gray' : keepsInks ? 'cmyk' : 'rgb';
  return [
    { format, autoOrient: false, threads: options.threads },
    {
      ...options,
      metadata: keepsMetadata
        ? { exif: ifReadable(exif), xmp: xmp && withoutAttachments(xmp) }
        : undefined,
    },
  ];
}

/** Exif without a TIFF header holds nothing that any program could read. */
function ifReadable(exif: Uint8Array | undefined): Uint8Array | undefined {
  return exif && exif.length >= 8 && (hasText(exif, 'II*\0') || hasText(exif, 'MM\0*'))
    ? exif
    : undefined;
}

function readOther(
  bytes: Buffer,
  { options, keepsMetadata }: EncodeRequest,
): [ImageInput, EncodeOptions] {
  if (isPnm(bytes)) return [readPnm(bytes), options];
  if (!isPng(bytes)) throw new CodecError('unknown-format', UNKNOWN);
  const { isGray, exif, ...image } = readPng(bytes);
  const [red, green, blue] = options.background ?? [];
  const staysGray = isGray && red === green && green === blue;
  return [
    {
      ...image,
      orientation: exif && exifOrientation(exif).orientation,
    },
    {
      ...options,
      subsampling: staysGray ? 'gray' : options.subsampling,
      metadata: keepsMetadata ? { exif: ifReadable(exif) } : undefined,
    },
  ];
}
