import { type ByteSink, CodecError, type Size } from '@jpeg-restart/core/internal';
import { NumberList } from '../number-list.js';
import { toFraction } from '../rate.js';
import {
  CHUNK_HEADER_BYTES,
  chunk,
  FieldReader,
  fields,
  HAS_INDEX,
  INDEX_HEADER_BYTES,
  LIST_HEADER_BYTES,
  numbers,
  wide,
} from './riff.js';

const FRAME_ID = '00dc';
/** The header has room to list this many. */
const MAX_SEGMENTS = 2048;
const IS_KEY_FRAME = 0x10;
/** What a frame takes in the two indexes. */
const INDEX_BYTES_PER_FRAME = 24;

/** One RIFF chunk of the file. */
interface Segment {
  start: number;
  /** Where the code `movi` is, which the indexes count from. */
  base: number;
  /** For each frame, its chunk's offset from `base` and its size. */
  entries: NumberList;
}

/**
 * Writes each frame at once, and the indexes and sizes when a segment ends. Until then the sizes are
 * zero, which readers take as reaching to the end of the file.
 */
export class AviWriter {
  /** The bytes so far. */
  offset = 0;
  private readonly sink: ByteSink;
  private readonly size: Size;
  private readonly fps: number;
  private readonly maxSegmentBytes: number;
  private segment: Segment | undefined;
  /** For each finished segment of an OpenDML file: the four fields that the header lists its index by. */
  private readonly indexes: number[][] = [];
  private first = { frames: 0, riffBytes: 0, moviBytes: 0 };
  private frameCount = 0;
  private largestFrame = 0;

  constructor(sink: ByteSink, size: Size, fps: number, maxSegmentBytes: number) {
    this.sink = sink;
    this.size = size;
    this.fps = fps;
    this.maxSegmentBytes = maxSegmentBytes;
  }

  async add(jpeg: Uint8Array): Promise<void> {
    const bytes = fields([FRAME_ID, jpeg.length, jpeg, new Uint8Array(jpeg.length % 2)]);
    if (this.segment && this.segment.entries.length > 0) {
      const { start, entries } = this.segment;
      const indexBytes = INDEX_BYTES_PER_FRAME * (entries.length / 2 + 3);
      if (this.offset - start + bytes.length + indexBytes > this.maxSegmentBytes) {
        if (this.indexes.length + 1 === MAX_SEGMENTS)
          throw new CodecError('limit', `an AVI holds at most ${MAX_SEGMENTS} segments`);
        await this.endSegment(this.segment, true);
      }
    }
    this.segment ??= await this.beginSegment();
    const at = this.offset - this.segment.base;
    await this.append(bytes);
    this.segment.entries.push(at);
    this.segment.entries.push(jpeg.length);
    this.frameCount++;
    this.largestFrame = Math.max(this.largestFrame, jpeg.length);
  }

  async finish(): Promise<void> {
    if (this.segment) await this.endSegment(this.segment, this.segment.start > 0);
  }

  private async append(bytes: Uint8Array): Promise<void> {
    await this.sink.write(bytes, this.offset);
    this.offset += bytes.length;
  }

  private async beginSegment(): Promise<Segment> {
    const start = this.offset;
    await this.append(start === 0 ? this.header() : extensionHeader(0, 0));
    return { start, base: this.offset - 4, entries: new NumberList() };
  }

  private async endSegment({ start, base, entries }: Segment, isExtended: boolean): Promise<void> {
    const count = entries.length / 2;
    if (isExtended) {
      // Two words an entry, in an index of chunks. Its offsets are those of the data.
      const places = numbers(2 * count, (i) => entries.at(i) + (i % 2 ? 0 : CHUNK_HEADER_BYTES));
      const index = chunk('ix00', [0x0100_0002, count, FRAME_ID, ...wide(base), 0, places]);
      await this.append(index);
      this.indexes.push([...wide(this.offset - index.length), index.length, count]);
    }
    const moviBytes = this.offset - base;
    if (start === 0) {
      // Four words an entry, of which the first two are the same in all.
      const same = [new FieldReader(fields([FRAME_ID])).number(0), IS_KEY_FRAME];
      const index = numbers(4 * count, (i) => same[i % 4] ?? entries.at(2 * (i >> 2) + (i % 2)));
      await this.append(chunk('idx1', [index]));
      this.first = { frames: count, riffBytes: this.offset - CHUNK_HEADER_BYTES, moviBytes };
    } else await this.sink.write(extensionHeader(moviBytes + LIST_HEADER_BYTES, moviBytes), start);
    this.segment = undefined;
    await this.sink.write(this.header(), 0);
  }

  /** All that comes before the first frame. It always has the same length. */
  private header(): Uint8Array {
    const {
      size: { width, height },
      first,
      frameCount,
      largestFrame,
      indexes,
    } = this;
    const [rate, scale] = toFraction(this.fps);
    const bytesPerSecond = Math.min(2 ** 31 - 1, Math.ceil(largestFrame * this.fps));
    const flags = first.frames > 0 ? HAS_INDEX : 0;
    const main = [
      Math.round(1e6 / this.fps),
      bytesPerSecond,
      0,
      flags,
      first.frames,
      0,
      1,
      largestFrame,
    ];
    const stream = ['vids', 'MJPG', 0, 0, 0, scale, rate, 0, frameCount, largestFrame, -1, 0];
    const bitmap = [40, width, height, 1 | (24 << 16), 'MJPG', 3 * width * height, 0, 0, 0, 0];
    // A file of one segment stays a plain AVI, which old players read too.
    const ifExtended = (id: string): string => (indexes.length > 0 ? id : 'JUNK');
    const superIndex = new Uint8Array(INDEX_HEADER_BYTES + 16 * MAX_SEGMENTS);
    superIndex.set(fields([4, indexes.length, FRAME_ID, 0, 0, 0, ...indexes.flat()]));
    const headers = chunk('LIST', [
      'hdrl',
      chunk('avih', [...main, width, height, 0, 0, 0, 0]),
      chunk('LIST', [
        'strl',
        chunk('strh', [...stream, 0, width | (height << 16)]),
        chunk('strf', bitmap),
        chunk(ifExtended('indx'), [superIndex]),
      ]),
      chunk(ifExtended('LIST'), ['odml', chunk('dmlh', [frameCount, new Uint8Array(244)])]),
    ]);
    return fields(['RIFF', first.riffBytes, 'AVI ', headers, 'LIST', first.moviBytes, 'movi']);
  }
}

function extensionHeader(riffBytes: number, moviBytes: number): Uint8Array {
  return fields(['RIFF', riffBytes, 'AVIX', 'LIST', moviBytes, 'movi']);
}
