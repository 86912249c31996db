import { type ByteSource, errorAt, type Warning, warningAt } from '@jpeg-restart/core';
import { ImageFinder, isJpeg } from '@jpeg-restart/jpeg-syntax';
import { type Contents, FrameList } from '../contents.js';
import { CHUNK_HEADER_BYTES, FieldReader, INDEX_HEADER_BYTES, LIST_HEADER_BYTES } from './riff.js';

interface Chunk {
  /** For a list, its type. */
  id: string;
  isList: boolean;
  /** Of its data. */
  start: number;
  size: number;
}

/** What the headers say of the first video stream. */
interface Video {
  /** The two digits that its chunks' codes begin with. */
  prefix: string;
  codec: string;
  fps: number | undefined;
  superIndex: Chunk | undefined;
}

/** Small frames are stepped through without a read for each. */
const WINDOW_BYTES = 4096;
/** For one frame, or an index of 77 hours at 60 frames a second. */
const MAX_READ_BYTES = 256 << 20;

/** Finds the frames by the file's index as far as that goes, and from there on chunk by chunk. */
export async function readAvi(source: ByteSource): Promise<Contents> {
  const file = new RiffFile(source);
  const [video, movi] = await readHeaders(file);
  const frames = new FrameList();
  const isFrame = (id: string): boolean => id === `${video.prefix}dc` || id === `${video.prefix}db`;
  if (video.superIndex) await readOpenDmlIndex(file, video.superIndex, frames);
  if (frames.length === 0) await readPlainIndex(file, movi, isFrame, frames);
  for (const index of [0, frames.length - 1]) {
    const chunk =
      frames.length > 0 && (await file.chunkAt(frames.at(index).start - CHUNK_HEADER_BYTES));
    if (!chunk || !isFrame(chunk.id)) frames.truncate(0);
  }

  const indexed = frames.length;
  // Empty frames at the index's end would be met again.
  const last = indexed > 0 ? frames.at(indexed - 1) : undefined;
  let repeats = 0;
  while (repeats + 1 < indexed && frames.at(indexed - 2 - repeats).start === last?.start) repeats++;
  let offset = last ? last.end + ((last.end - last.start) % 2) : movi.start;
  for (let chunk = await file.chunkAt(offset); chunk; chunk = await file.chunkAt(offset)) {
    const { id, start, size, isList } = chunk;
    if (!isList && start + size > source.size) break;
    if (isFrame(id) && (size > 0 || repeats-- <= 0)) frames.add(start, start + size);
    offset = after(chunk);
  }
  const found = frames.length;
  const first = found > 0 && (await file.read(frames.at(0).start, 2));
  if (!/jp|avr|avd|dmb|qivg/i.test(video.codec) && !(first && isJpeg(first.bytes))) {
    const codec = video.codec.replace(/[^!-~]/g, '') || 'uncompressed';
    throw errorAt('unsupported', `the video in this AVI is ${codec}, not Motion JPEG`, 0);
  }
  // After a power cut, a file may have its length but not its last bytes.
  if (found > indexed && !(await isWhole(file, frames))) frames.truncate(found - 1);
  if (frames.length === 0)
    throw errorAt('truncated', 'the video ends before its first frame does', source.size);
  const warnings: Warning[] = [];
  if (
    frames.length < found ||
    offset < source.size ||
    movi.size === 0 ||
    movi.start + movi.size - 4 > source.size
  )
    warnings.push(
      warningAt(
        'cut-off',
        'the recording was not finished; it is read up to its last whole frame',
        offset,
      ),
    );
  return { frames, fps: video.fps, warnings };
}

/** Lists are entered, and so their sizes do not matter. */
function after({ start, size, isList }: Chunk): number {
  return isList ? start : start + size + (size % 2);
}

async function isWhole(file: RiffFile, frames: FrameList): Promise<boolean> {
  const { start, end } = frames.at(frames.length - 1);
  const { bytes } = await file.read(start, Math.min(end - start, MAX_READ_BYTES));
  return new ImageFinder().find(bytes, 0).length > 0;
}

async function readHeaders(file: RiffFile): Promise<[Video, movi: Chunk]> {
  let video: Video | undefined;
  let [streams, isInVideo, microseconds] = [0, false, 0];
  for (let chunk = await file.chunkAt(0); chunk; chunk = await file.chunkAt(after(chunk))) {
    if (chunk.id === 'movi' && chunk.isList) {
      if (video) return [video, chunk];
      throw errorAt('unsupported', 'this AVI holds no video', 0);
    }
    const header = await file.read(chunk.start, chunk.isList ? 0 : Math.min(chunk.size, 32));
    if (chunk.id === 'avih') microseconds = header.number(0);
    if (chunk.id === 'strh') {
      isInVideo = !video && header.code(0) === 'vids';
      const fps = [header.number(24) / header.number(20), 1e6 / microseconds].find(
        (each) => each > 0 && each < Infinity,
      );
      if (isInVideo)
        video = { prefix: String(streams).padStart(2, '0'), codec: '', fps, superIndex: undefined };
      streams++;
    }
    if (video && isInVideo && chunk.id === 'strf') video.codec = header.code(16);
    if (video && isInVideo && chunk.id === 'indx') video.superIndex = chunk;
  }
  throw errorAt('truncated', "the AVI's headers break off", file.size);
}

async function readOpenDmlIndex(
  file: RiffFile,
  { start, size }: Chunk,
  frames: FrameList,
): Promise<void> {
  const list = await file.read(start, Math.min(size, MAX_READ_BYTES));
  const count = Math.min(list.number(4), (list.bytes.length - INDEX_HEADER_BYTES) / 16);
  for (let i = 0, earliest = 0; i < count; i++) {
    const chunk = await file.chunkAt(list.wide(INDEX_HEADER_BYTES + 16 * i));
    if (!chunk?.id.includes('ix') || chunk.start < earliest) return;
    earliest = chunk.start + chunk.size;
    const index = await file.read(chunk.start, Math.min(chunk.size, MAX_READ_BYTES));
    const [step, base] = [4 * Math.max(2, index.bytes[0] ?? 0), index.wide(12)];
    for (let entry = 0; entry < index.number(4); entry++) {
      const at = INDEX_HEADER_BYTES + step * entry;
      const first = base + index.number(at);
      // The highest bit marks a frame that is no key frame.
      const end = first + (index.number(at + 4) & 0x7fff_ffff);
      if (at + step > index.bytes.length || end > file.size) return;
      frames.add(first, end);
    }
  }
}

async function readPlainIndex(
  file: RiffFile,
  movi: Chunk,
  isFrame: (id: string) => boolean,
  frames: FrameList,
): Promise<void> {
  const base = movi.start - 4;
  const chunk = await file.chunkAt(base + movi.size + (movi.size % 2));
  if (chunk?.id !== 'idx1') return;
  const index = await file.read(chunk.start, Math.min(chunk.size, MAX_READ_BYTES));
  // Some writers count from the start of the file.
  const origin = index.number(8) >= movi.start ? 0 : base;
  for (let at = 0; at + 16 <= index.bytes.length; at += 16) {
    const start = origin + index.number(at + 8) + CHUNK_HEADER_BYTES;
    const end = start + index.number(at + 12);
    if (end > file.size) return;
    if (isFrame(index.code(at))) frames.add(start, end);
  }
}

class RiffFile {
  readonly size: number;
  private readonly source: ByteSource;
  private origin = 0;
  private window: Uint8Array = new Uint8Array(0);

  constructor(source: ByteSource) {
    this.source = source;
    this.size = source.size;
  }

  /** As many of these bytes as the file has. */
  async read(offset: number, length: number): Promise<FieldReader> {
    const left = this.size - offset;
    if (offset < 0 || left <= 0) return new FieldReader(new Uint8Array(0));
    if (
      offset < this.origin ||
      offset + Math.min(length, left) > this.origin + this.window.length
    ) {
      this.window = await this.source.read(offset, Math.min(left, Math.max(length, WINDOW_BYTES)));
      this.origin = offset;
    }
    return new FieldReader(
      this.window.subarray(offset - this.origin, offset - this.origin + length),
    );
  }

  async chunkAt(offset: number): Promise<Chunk | undefined> {
    const header = await this.read(offset, LIST_HEADER_BYTES);
    const isList = ['RIFF', 'LIST'].includes(header.code(0));
    const length = isList ? LIST_HEADER_BYTES : CHUNK_HEADER_BYTES;
    const id = header.code(isList ? 8 : 0);
    if (header.bytes.length < length || !/^[ -~]{4}$/.test(id)) return undefined;
    return { id, isList, start: offset + length, size: header.number(4) };
  }
}
