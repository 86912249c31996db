import { firstWhere } from '@jpeg-restart/core/internal';
import type { FrameList } from '../contents.js';
import { CHUNK_HEADER_BYTES } from './riff.js';

/** The chunks that an index lists, by the offsets of their headers. */
export class ListedChunks {
  /** Of those with a picture: in order, and each once. */
  readonly offsets: Float64Array;
  private readonly sizes: Uint32Array;
  private readonly emptyOffsets: Float64Array;

  constructor(frames: FrameList) {
    this.offsets = offsetsOf(frames, false);
    this.emptyOffsets = offsetsOf(frames, true);
    this.sizes = new Uint32Array(this.offsets.length);
    for (let index = 0; index < frames.length; index++) {
      const { start, end } = frames.at(index);
      this.sizes[placeIn(this.offsets, start - CHUNK_HEADER_BYTES)] = end - start;
    }
  }

  /** The size of the chunk at an offset, if one is listed there. */
  sizeAt(offset: number): number | undefined {
    const { offsets, emptyOffsets, sizes } = this;
    const place = placeIn(offsets, offset);
    if (offsets[place] === offset) return sizes[place];
    return emptyOffsets[placeIn(emptyOffsets, offset)] === offset ? 0 : undefined;
  }

  /** The offsets of the next few chunks with a picture. */
  after(offset: number, count: number): Float64Array {
    const place = placeIn(this.offsets, offset + 1);
    return this.offsets.subarray(place, place + count);
  }
}

function placeIn(offsets: Float64Array, offset: number): number {
  return firstWhere(offsets.length, (place) => offsets[place] >= offset);
}

function offsetsOf(frames: FrameList, isEmpty: boolean): Float64Array {
  const offsets = new Float64Array(frames.length);
  let count = 0;
  for (let index = 0; index < frames.length; index++) {
    const { start, end } = frames.storedAt(index);
    if ((end === start) === isEmpty) offsets[count++] = start - CHUNK_HEADER_BYTES;
  }
  let kept = 0;
  for (const offset of offsets.subarray(0, count).sort())
    if (kept === 0 || offset > offsets[kept - 1]) offsets[kept++] = offset;
  return offsets.slice(0, kept);
}
