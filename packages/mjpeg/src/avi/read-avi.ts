import {
  type ByteSource,
  errorAt,
  formatCount,
  type Warning,
  warningAt,
} from '@jpeg-restart/core/internal';
import { ImageFinder, isJpeg } from '@jpeg-restart/jpeg-syntax/internal';
import { inTurns } from '@jpeg-restart/workers/internal';
import { type Contents, FrameList } from '../contents.js';
import { ReadAhead } from '../read-ahead.js';
import { ChunkWalk } from './chunk-walk.js';
import { readHeaders, type Video } from './read-headers.js';
import { isPlausible, readIndex } from './read-index.js';
import { CHUNK_HEADER_BYTES, FieldReader } from './riff.js';
import { after, padded, RiffFile } from './riff-file.js';

/** What one way through the file found. */
interface Finding {
  frames: FrameList;
  isCutOff: boolean;
  /** Whether the sizes of its lists say so too. */
  isOpenEnded: boolean;
  /** Where the walk ended. */
  end: number;
  /** Where the index and the chunks first disagree. */
  damage: number | undefined;
  /** Whether each frame's chunk has been seen. */
  isSure: boolean;
}

/**
 * Finds the frames by the file's index as far as that goes, and from there on chunk by chunk. If the
 * index proves wrong, now or when a frame is read, all frames are found by their chunks.
 */
export async function readAvi(source: ByteSource): Promise<Contents> {
  const file = new RiffFile(source);
  const video = await readHeaders(file);
  await checkCodec(file, video);
  const index = await readIndex(file, video);
  const listed = index.frames.length;
  let finding = (await isPlausible(file, video, index))
    ? await walkRest(file, video, index.frames)
    : undefined;
  if (!finding || (!finding.isOpenEnded && isMiscounted(video, finding.frames))) {
    index.frames.truncate(listed);
    finding = await walkAll(file, video, index.frames);
  }
  if (finding.frames.length === 0)
    throw errorAt('truncated', 'the video ends before its first frame does', source.size);
  return new AviContents(video, finding);
}

class AviContents implements Contents {
  readonly fps: number | undefined;
  readonly warnings: Warning[];
  private readonly video: Video;
  private finding: Finding;
  private repair: Promise<void> | undefined;

  constructor(video: Video, finding: Finding) {
    this.video = video;
    this.finding = finding;
    this.fps = video.fps;
    this.warnings = warningsOf(video, finding);
  }

  get frames(): FrameList {
    return this.finding.frames;
  }

  /** A chunk's header comes with the frame, so this takes no read of its own. */
  async confirm(index: number, file: ReadAhead): Promise<void> {
    const { frames, isSure } = this.finding;
    const isRight = async (frame: number): Promise<boolean> => {
      const { start, end } = frames.storedAt(frame);
      const length = CHUNK_HEADER_BYTES + end - start;
      // The window stays on the picture that an empty frame repeats.
      const from = end > start ? file : new ReadAhead(file.source, 0);
      const header = new FieldReader(await from.read(start - CHUNK_HEADER_BYTES, length));
      // The entry of an empty frame need not point at a chunk.
      return (this.video.ids.includes(header.code(0)) ? header.number(4) : 0) === end - start;
    };
    const shown = frames.shownAt(index);
    if (isSure || ((await isRight(shown)) && (shown === index || (await isRight(index))))) return;
    // Another read may have seen to it meanwhile.
    if (this.finding.isSure) return;
    this.repair ??= this.findAnew(file.source).finally(() => {
      this.repair = undefined;
    });
    await this.repair;
  }

  private async findAnew(source: ByteSource): Promise<void> {
    const { video, warnings } = this;
    this.finding = await walkAll(new RiffFile(inTurns(source, undefined)), video, this.frames);
    for (const warning of warningsOf(video, this.finding))
      if (!warnings.some(({ code }) => code === warning.code)) warnings.push(warning);
  }
}

/** Adds the frames that follow an index's last. */
async function walkRest(file: RiffFile, video: Video, frames: FrameList): Promise<Finding> {
  const listed = frames.length;
  const last = frames.at(listed - 1);
  const walk = new ChunkWalk(file, video, padded(last.start, last.end - last.start));
  // Empty frames at the index's end would be met again.
  await walk.collect(frames, listed - 1 - frames.shownAt(listed - 1));
  const isCutOff = await dropUnfinished(file, walk, frames, frames.length > listed);
  const isShort = frames.length > listed && !isCutOff;
  const damage = walk.damage ?? (isShort ? frames.storedAt(listed).start : undefined);
  const { offset: end, isOpenEnded } = walk;
  return { frames, isCutOff, isOpenEnded, end, damage, isSure: false };
}

async function walkAll(file: RiffFile, video: Video, listed: FrameList): Promise<Finding> {
  const frames = new FrameList();
  const walk = new ChunkWalk(file, video, video.movi.start, listed);
  await walk.collect(frames);
  const isCutOff = await dropUnfinished(file, walk, frames, !walk.isAsListed);
  const { offset: end, isOpenEnded, damage } = walk;
  const finding = { frames, isCutOff, isOpenEnded, end, damage, isSure: true };
  // An index may show a chunk twice, or have empty frames that have no chunk.
  const isListBetter = isMiscounted(video, frames) || !isMiscounted(video, listed);
  if (walk.isAsListed && listed.length > 0 && isListBetter) return { ...finding, frames: listed };
  const difference = firstDifference(frames, listed);
  const hasIndex = listed.length > 0 || video.hasIndex;
  const isWrong = difference < listed.length || (hasIndex && !isCutOff);
  if (isWrong && frames.length > 0)
    finding.damage ??= frames.storedAt(Math.min(difference, frames.length - 1)).start;
  return finding;
}

function firstDifference(frames: FrameList, others: FrameList): number {
  let index = 0;
  for (; index < Math.min(frames.length, others.length); index++) {
    const [one, other] = [frames.at(index), others.at(index)];
    if (one.start !== other.start || one.end !== other.end) break;
  }
  return index;
}

function isMiscounted({ frameCount }: Video, { length, skipped }: FrameList): boolean {
  return frameCount > 0 && frameCount !== length + skipped;
}

/** Leaves out a last frame that is not whole. Returns whether the recording was cut off. */
async function dropUnfinished(
  file: RiffFile,
  walk: ChunkWalk,
  frames: FrameList,
  isLastUnlisted: boolean,
): Promise<boolean> {
  // After a power cut, a file may have its length but not its last bytes.
  if (isLastUnlisted && frames.length > 0) {
    const { start, end } = frames.at(frames.length - 1);
    const { bytes } = await file.read(start, end - start);
    if (new ImageFinder().find(bytes, 0).length === 0) {
      frames.truncate(frames.length - 1);
      return true;
    }
  }
  return walk.offset < file.size || walk.isOpenEnded;
}

function warningsOf(video: Video, { frames, isCutOff, end, damage }: Finding): Warning[] {
  const warnings: Warning[] = [];
  if (isCutOff) {
    const cause = 'the recording was not finished; it is read up to its last whole frame';
    warnings.push(warningAt('cut-off', cause, end));
  }
  if (damage !== undefined) {
    const cause = 'the index does not match the file; the frames were found by reading through it';
    warnings.push(warningAt('broken-index', cause, damage));
  } else if (!isCutOff && video.frameCount > frames.length + frames.skipped) {
    const [stated, found] = [video.frameCount, frames.length].map(formatCount);
    const cause = `the header counts ${stated} frames, but the file has ${found}`;
    warnings.push(warningAt('broken-index', cause, end));
  }
  return warnings;
}

/** Some writers name no codec, or one of their own, so the first picture has a say too. */
async function checkCodec(file: RiffFile, video: Video): Promise<void> {
  if (/jp|avr|avd|dmb|qivg/i.test(video.codec)) return;
  let chunk = await file.chunkAt(video.movi.start);
  while (chunk && !(video.ids.includes(chunk.id) && chunk.size > 0))
    chunk = await file.chunkAt(after(chunk));
  if (chunk && isJpeg((await file.read(chunk.start, 2)).bytes)) return;
  const codec = video.codec.replace(/[^!-~]/g, '') || 'uncompressed';
  throw errorAt('unsupported', `the video in this AVI is ${codec}, not Motion JPEG`, 0);
}
