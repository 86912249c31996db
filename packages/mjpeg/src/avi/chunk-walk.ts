import { FrameList } from '../contents.js';
import { ListedChunks } from './listed-chunks.js';
import type { Video } from './read-headers.js';
import { CHUNK_HEADER_BYTES } from './riff.js';
import { after, listEnd, type RiffChunk, type RiffFile } from './riff-file.js';

/**
 * Finds frames by going from chunk to chunk. A wrong byte may be in a chunk's header as well as in
 * the index, so where the two differ, the bytes around decide.
 */
export class ChunkWalk {
  /** Where the walk has got to. */
  offset: number;
  /** Where it first met a chunk whose header is wrong. */
  damage: number | undefined;
  private readonly file: RiffFile;
  private readonly ids: string[];
  private readonly listed: ListedChunks;
  private pictures = 0;
  private picturesAsListed = 0;
  private isInMovi = true;
  private movi: RiffChunk;
  private riffEnd = 0;

  constructor(
    file: RiffFile,
    { ids, movi }: Video,
    offset: number,
    index: FrameList = new FrameList(),
  ) {
    this.file = file;
    this.ids = ids;
    this.offset = offset;
    this.listed = new ListedChunks(index);
    this.movi = movi;
  }

  /** Whether the last list of frames lacks its size, or has one that the file does not reach. */
  get isOpenEnded(): boolean {
    // The last byte of padding may be missing.
    return this.movi.size === 0 || listEnd(this.movi) > this.file.size + 1;
  }

  /** Whether it found all of the index's pictures, and no other. */
  get isAsListed(): boolean {
    const { pictures, picturesAsListed, listed } = this;
    return pictures === picturesAsListed && pictures === listed.offsets.length;
  }

  /** Adds the frames from `offset` on, apart from the first `emptyToSkip` empty ones. */
  async collect(frames: FrameList, emptyToSkip = 0): Promise<void> {
    const { file, listed } = this;
    const riff = await file.chunkAt(0);
    this.riffEnd = riff ? listEnd(riff) : 0;
    for (let toSkip = emptyToSkip; this.offset < file.size;) {
      const listedSize = listed.sizeAt(this.offset);
      const chunk = await this.chunkHere(listedSize);
      const landmark = await this.landmarkBefore(chunk ? after(chunk) : Infinity);
      if (landmark !== undefined) {
        this.damage ??= this.offset;
        this.offset = landmark;
        continue;
      }
      if (!chunk || (!chunk.isList && chunk.start + chunk.size > file.size)) return;
      this.note(chunk);
      const { id, start, size } = chunk;
      const isFrame = this.ids.includes(id) && (this.isInMovi || listedSize !== undefined);
      if (isFrame && (size > 0 || toSkip-- <= 0)) frames.add(start, start + size);
      if (isFrame && size > 0) this.pictures++;
      if (isFrame && size > 0 && size === listedSize) this.picturesAsListed++;
      this.offset = after(chunk);
    }
  }

  private note(chunk: RiffChunk): void {
    // Its entries look like chunks.
    if (chunk.id === 'idx1') this.isInMovi = false;
    if (chunk.id === 'AVIX') this.riffEnd = listEnd(chunk);
    if (chunk.id === 'movi') [this.isInMovi, this.movi] = [true, chunk];
  }

  /** The chunk as its header has it, or as the index does if that fits the file better. */
  private async chunkHere(listedSize: number | undefined): Promise<RiffChunk | undefined> {
    const { file, offset, ids } = this;
    const own = await file.chunkAt(offset);
    const isFrame = own !== undefined && ids.includes(own.id);
    if (listedSize === undefined || (isFrame && own.size === listedSize)) return own;
    const start = offset + CHUNK_HEADER_BYTES;
    const listed = { id: ids[0], isList: false, start, size: listedSize };
    const isPicture = await this.hasMarker(start, 0xd8);
    // The entry of an empty frame need not point at a chunk of the video.
    if (listedSize > 0 ? !isPicture : isPicture || !isFrame) return own;
    if (isFrame && isPicture) {
      const lead = (await this.fitOf(listed)) - (await this.fitOf(own));
      // Where both fit, the larger one holds several frames, or else one more byte of this one.
      const winsTie = after(own) === after(listed) ? own.size > listedSize : own.size < listedSize;
      if (lead < 0 || (lead === 0 && winsTie)) return own;
    }
    this.damage ??= offset;
    return listed;
  }

  /** How many signs there are that a frame has this size. */
  private async fitOf(frame: RiffChunk): Promise<number> {
    const { file } = this;
    const end = after(frame);
    const next = await file.chunkAt(end);
    const isFollowed = end === file.size || (next !== undefined && after(next) <= file.size);
    return Number(isFollowed) + Number(await this.hasMarker(frame.start + frame.size - 2, 0xd9));
  }

  private async hasMarker(offset: number, code: number): Promise<boolean> {
    const { bytes } = await this.file.read(offset, 2);
    return bytes[0] === 0xff && bytes[1] === code;
  }

  /** The first place on the way to `end` that the index or a list names, and where a chunk does begin. */
  private async landmarkBefore(end: number): Promise<number | undefined> {
    const { file, listed, ids, offset } = this;
    let first: number | undefined;
    // A wrong entry may come before the right one.
    for (const place of [...listed.after(offset, 2), listEnd(this.movi), this.riffEnd]) {
      if (place <= offset || place >= (first ?? end)) continue;
      const id = (await file.chunkAt(place))?.id ?? '';
      if (ids.includes(id) || id === 'idx1' || id === 'AVIX') first = place;
    }
    return first;
  }
}
