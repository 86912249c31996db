import { FrameList } from '../contents.js';
import type { Video } from './read-headers.js';
import { CHUNK_HEADER_BYTES, INDEX_HEADER_BYTES } from './riff.js';
import { listEnd, padded, type RiffChunk, type RiffFile } from './riff-file.js';

/** The frames as a file's index gives them. */
export interface Index {
  frames: FrameList;
  /** How many chunks of the file it was read from. */
  parts: number;
}

/** Reads the OpenDML index, or else the plain one. Entries that lie outside the file are left out. */
export async function readIndex(file: RiffFile, video: Video): Promise<Index> {
  const extended = video.superIndex && (await readOpenDmlIndex(file, video.superIndex));
  return extended?.frames.length ? extended : readPlainIndex(file, video);
}

async function readOpenDmlIndex(file: RiffFile, { start, size }: RiffChunk): Promise<Index> {
  const frames = new FrameList();
  const count = (await file.read(start, INDEX_HEADER_BYTES)).number(4);
  const list = await file.read(start, Math.min(size, INDEX_HEADER_BYTES + 16 * count));
  let [parts, earliest] = [0, 0];
  for (let place = INDEX_HEADER_BYTES; place + 16 <= list.bytes.length; place += 16) {
    const chunk = await file.chunkAt(list.wide(place));
    if (!chunk?.id.includes('ix') || chunk.start < earliest) break;
    earliest = chunk.start + chunk.size;
    parts++;
    const index = await file.read(chunk.start, chunk.size);
    const [step, base] = [4 * Math.max(2, index.bytes[0] ?? 0), index.wide(12)];
    const entriesEnd = Math.min(index.bytes.length, INDEX_HEADER_BYTES + step * index.number(4));
    for (let at = INDEX_HEADER_BYTES; at + step <= entriesEnd; at += step) {
      const first = base + index.number(at);
      // The highest bit marks a frame that is no key frame.
      const end = first + (index.number(at + 4) & 0x7fff_ffff);
      if (end <= file.size) frames.add(first, end);
    }
  }
  return { frames, parts };
}

async function readPlainIndex(file: RiffFile, { movi, ids }: Video): Promise<Index> {
  const frames = new FrameList();
  const chunk = await file.chunkAt(listEnd(movi));
  if (chunk?.id !== 'idx1') return { frames, parts: 0 };
  const index = await file.read(chunk.start, chunk.size);
  // Some writers count from the start of the file.
  const origin = index.number(8) >= movi.start ? 0 : movi.start - 4;
  for (let at = 0; at + 16 <= index.bytes.length; at += 16) {
    const start = origin + index.number(at + 8) + CHUNK_HEADER_BYTES;
    const end = start + index.number(at + 12);
    if (end <= file.size && ids.includes(index.code(at))) frames.add(start, end);
  }
  return { frames, parts: 1 };
}

/** Beside the one after each part of the index. With sound or padding, every frame has a gap. */
const MAX_GAPS_CHECKED = 8;

/**
 * Whether an index looks right, at the cost of a few reads. Chunks follow each other closely, so a
 * wrong entry overlaps the next or leaves a gap, and the file is looked at only there.
 */
export async function isPlausible(
  file: RiffFile,
  { movi, ids }: Video,
  { frames, parts }: Index,
): Promise<boolean> {
  if (frames.length === 0) return false;
  const mostGaps = parts + MAX_GAPS_CHECKED;
  const beforeGaps: number[] = [];
  for (let index = 1, previous = 0; index < frames.length; index++) {
    const [{ start, end }, before] = [frames.storedAt(index), frames.storedAt(previous)];
    if (end === start) continue;
    const gap = start - padded(before.start, before.end - before.start);
    if (gap < CHUNK_HEADER_BYTES) return false;
    const isGap = gap !== CHUNK_HEADER_BYTES * (index - previous);
    if (isGap && beforeGaps.length <= mostGaps) beforeGaps.push(previous);
    previous = index;
  }

  const pictureAt = async (offset: number): Promise<number> => {
    const chunk = await file.chunkAt(offset);
    return chunk && ids.includes(chunk.id) ? chunk.size : 0;
  };
  const isRight = async (index: number): Promise<boolean> => {
    const { start, end } = frames.at(index);
    return (await pictureAt(start - CHUNK_HEADER_BYTES)) === end - start;
  };
  const isFirst = frames.at(0).start === movi.start + CHUNK_HEADER_BYTES;
  if (!(await isRight(0)) || (!isFirst && (await pictureAt(movi.start)))) return false;
  for (const index of beforeGaps.length > mostGaps ? [] : beforeGaps) {
    const { start, end } = frames.at(index);
    if (!(await isRight(index)) || (await pictureAt(padded(start, end - start)))) return false;
  }
  return isRight(frames.length - 1);
}
