import { viewOf } from '@jpeg-restart/bitstream/internal';
import { hasText, isJpeg } from '../markers.js';
import { findXmp } from '../metadata.js';
import type { Jpeg } from '../parse.js';
import { readMpf } from './mpf.js';

/**
 * What can follow the end marker. Each known kind is found from the end of the file or through
 * MPF, and holds no offset from the start of the file, so it survives a move.
 */
export type TrailerKind =
  'mpf-image' | 'xmp-item' | 'video' | 'samsung' | 'camera-debug' | 'padding' | 'unknown';

/** A stretch of the bytes after the end marker. */
export interface TrailerPart {
  kind: TrailerKind;
  start: number;
  end: number;
}

/** Where the image ends: after its end marker or, without one, after its last scan. */
export function imageEnd({ end, scans }: Jpeg): number {
  return end ?? scans[scans.length - 1].dataEnd;
}

/** Accounts for every byte after the image, in order. */
export function readTrailer(jpeg: Jpeg, bytes: Uint8Array): TrailerPart[] {
  let at = imageEnd(jpeg);
  if (at === bytes.length) return [];
  const declared = [...mpfParts(jpeg, bytes), ...samsungParts(bytes, at), ...xmpParts(jpeg, bytes)]
    .filter(({ start, end }) => start >= at && end > start)
    .sort((a, b) => a.start - b.start);
  const parts: TrailerPart[] = [];
  for (const { kind, start, end } of declared) {
    if (start > at) parts.push(...undeclaredParts(bytes, at, start));
    // Two directories may name the same bytes.
    if (end > at) parts.push({ kind, start: Math.max(at, start), end });
    at = Math.max(at, end);
  }
  return at < bytes.length ? [...parts, ...undeclaredParts(bytes, at, bytes.length)] : parts;
}

function mpfParts({ segments }: Jpeg, bytes: Uint8Array): TrailerPart[] {
  return segments
    .flatMap(readMpf)
    .filter(({ start }) => isJpeg(bytes.subarray(start)))
    .map(({ start, size }) => ({
      kind: 'mpf-image',
      start,
      end: Math.min(bytes.length, start + size),
    }));
}

/** Samsung's blocks have a directory at the very end, which counts back from itself. */
function samsungParts(bytes: Uint8Array, first: number): TrailerPart[] {
  const view = viewOf(bytes);
  const footer = bytes.length - 8;
  if (footer < first || !hasText(bytes, 'SEFT', footer + 4)) return [];
  const directory = footer - view.getUint32(footer, true);
  if (directory < first || !hasText(bytes, 'SEFH', directory)) return [];
  let start = directory;
  for (let entry = directory + 12; entry + 12 <= footer; entry += 12) {
    const block = directory - view.getUint32(entry + 4, true);
    start = Math.min(start, Math.max(first, block));
    // This kind of motion photo block holds the video's offset from the start of the file, so
    // nothing before it may move, whatever another directory says.
    if (hasText(bytes, 'MotionPhoto_Datampv2', block + 8))
      return [{ kind: 'unknown', start: first, end: bytes.length }];
  }
  return [{ kind: 'samsung', start, end: bytes.length }];
}

/** An item of the XMP container that motion photos, Ultra HDR and depth photos use. */
export interface ContainerItem {
  length: number;
  /** Bytes between it and the next. */
  padding: number;
}

/** The container's items; the first is the image itself. */
export function readContainer({ segments }: Jpeg): ContainerItem[] {
  const xmp = new TextDecoder().decode(findXmp(segments));
  // XMP may write a field as an attribute or as an element.
  const field = (text: string, name: string): number =>
    Number(new RegExp(`:${name}(?:\\s*=\\s*["']|>)\\s*(\\d+)`).exec(text)?.[1] ?? 0);
  const directory = xmp.split(/<\/?\w{1,40}:Directory\b/)[1] ?? '';
  const items = directory.split(/<rdf:li\b/).slice(1);
  if (items.length > 0)
    return items.map((item) => ({
      length: field(item, 'Length'),
      padding: field(item, 'Padding'),
    }));
  const length = field(xmp, 'MicroVideoOffset');
  return length > 0
    ? [
        { length: 0, padding: 0 },
        { length, padding: 0 },
      ]
    : [];
}

/** The container's items lie one after another, up to the end of the file. */
function xmpParts(jpeg: Jpeg, bytes: Uint8Array): TrailerPart[] {
  const [image, ...items] = readContainer(jpeg);
  const parts: TrailerPart[] = [];
  let end = bytes.length;
  for (const [fromEnd, { length, padding }] of items.reverse().entries()) {
    const start = end - length - (fromEnd > 0 ? padding : 0);
    if (start < imageEnd(jpeg)) return parts;
    // The directory may be left over from before an edit, so an item must look like one.
    const isItem =
      isVideo(bytes, start) ||
      isJpeg(bytes.subarray(start)) ||
      start === imageEnd(jpeg) ||
      parts.length > 0;
    if (length > 0 && !isItem) return parts;
    if (length > 0) parts.push({ kind: isVideo(bytes, start) ? 'video' : 'xmp-item', start, end });
    end = start;
  }
  return parts.length > 0
    ? [...parts, { kind: 'padding', start: end - image.padding, end }]
    : parts;
}

function isVideo(bytes: Uint8Array, start: number): boolean {
  return hasText(bytes, 'ftyp', start + 4);
}

/** Judges bytes that no directory names by what they hold. */
function undeclaredParts(bytes: Uint8Array, start: number, end: number): TrailerPart[] {
  const part = (kind: TrailerKind, from: number = start): TrailerPart[] =>
    from < end ? [{ kind, start: from, end }] : [];
  const isPadding = (from: number): boolean =>
    bytes.subarray(from, end).every((byte) => byte === 0 || byte === 0xff);
  // Some cameras and uploads add a stray byte or a line ending, which is too little to mean anything.
  if (isPadding(start) || bytes.length - start <= 2) return part('padding');
  // Pixel phones put their exposure log here.
  if (hasText(bytes, 'aecDebug', start)) return part('camera-debug');
  if (!isVideo(bytes, start)) return part('unknown');
  // An MP4 file is a chain of boxes, each of which begins with its size.
  const view = viewOf(bytes);
  let at = start;
  while (at + 8 <= end && view.getUint32(at) >= 8 && at + view.getUint32(at) <= end)
    at += view.getUint32(at);
  return isPadding(at)
    ? [{ kind: 'video', start, end: at }, ...part('padding', at)]
    : part('unknown');
}
