// TIFF 6.0 section 22, as libtiff reads it: the chunks of a page are the restart segments of one JPEG,
// whose header is at JPEGInterchangeFormat, or in the first chunk, or spread over tags.
import {
  type ByteRange,
  type ByteSource,
  CodecError,
  concatenate,
  errorAt,
  readRanges,
} from '@jpeg-restart/core/internal';
import { type DecodeOptions, decode, type PlanarRaster } from '@jpeg-restart/jpeg-decoder';
import * as jpeg from '@jpeg-restart/jpeg-syntax/internal';
import type { Tag } from '../directory/tag-names.js';
import type { StoredPage } from '../plan/stored-page.js';
import { jpegDamage, jpegWarnings } from './jpeg.js';
import type { Rows } from './rows.js';

const marker = (code: number): Uint8Array => Uint8Array.of(0xff, code);

/** Decodes the whole page to rows of gray, or of YCbCr with its chroma repeated. */
export async function decodeOldJpeg(
  page: StoredPage,
  source: ByteSource,
  settings: Pick<DecodeOptions, 'partial' | 'limits' | 'threads' | 'signal' | 'onStats'>,
): Promise<Rows> {
  const { info } = page;
  const { width, height, chunkWidth, chunkHeight, samplesPerPixel } = info;
  const stream = await assemble(page, source);
  const frame = jpeg.readHeader(stream);
  const across = Math.ceil(width / chunkWidth);
  const rows = across === 1 ? height : stackedRows(page);
  if (frame.width < Math.min(width, chunkWidth) || frame.height < rows)
    throw new CodecError(
      'corrupt',
      `its ${frame.width}×${frame.height} pixels do not fit the page`,
    );
  const isGray = samplesPerPixel === 1;
  if (!isGray && frame.componentCount !== samplesPerPixel)
    throw new CodecError('corrupt', `its pixels lack the page's ${samplesPerPixel} samples`);
  const planar = ({ '4:2:0': 'yuv420', '4:2:2': 'yuv422' } as const)[frame.subsampling as '4:2:0'];
  const image = await decode(stream, {
    ...settings,
    format: isGray ? 'gray' : (planar ?? 'yuv444'),
    colorSpace: isGray ? undefined : 'ycbcr',
    autoOrient: false,
  });

  const rowBytes = width * samplesPerPixel;
  const bytes = new Uint8Array(rowBytes * height);
  for (const [channel, plane] of ((image as PlanarRaster).planes ?? [image]).entries()) {
    const [shiftX, shiftY] = [
      Number(plane.width < image.width),
      Number(plane.height < image.height),
    ];
    for (let y = 0, to = channel; y < height; y++) {
      for (let column = 0; column < across; column++) {
        // The JPEG holds each tile below the one before.
        const row =
          (Math.floor(y / chunkHeight) * across + column) * chunkHeight + (y % chunkHeight);
        const from = (row >> shiftY) * plane.width;
        const count = Math.min(chunkWidth, width - column * chunkWidth);
        for (let x = 0; x < count; x++, to += samplesPerPixel)
          bytes[to] = plane.data[from + (x >> shiftX)];
      }
    }
  }
  const damage = jpegDamage(image, 0);
  if (damage && across > 1) damage.rows = [{ start: 0, end: height }];
  // Any other oddity may come from how the stream was put together.
  const warnings = jpegWarnings(image).filter(({ code }) => code === 'unread-bytes');
  return { bytes, rowBytes, x: 0, y: 0, damage, warnings };
}

function stackedRows({ info }: StoredPage): number {
  if (!info.isTiled) return info.height;
  const { width, height, chunkWidth, chunkHeight } = info;
  return Math.ceil(width / chunkWidth) * Math.ceil(height / chunkHeight) * chunkHeight;
}

async function assemble(page: StoredPage, source: ByteSource): Promise<Uint8Array> {
  const { info, tags } = page;
  const read = async (...names: [Tag, Tag]): Promise<number[]> =>
    Array.from(
      (await tags.readNumbers(names[Number(!tags.has(names[0]))], 0, 1 << 16, source)) ?? [],
    );
  const offsets = await read('TileOffsets', 'StripOffsets');
  const counts = await read('TileByteCounts', 'StripByteCounts');
  const rangeAt = (offset: number = 0, count: number = 0): ByteRange => {
    const start = offset > 0 ? Math.min(Math.trunc(offset), source.size) : source.size;
    return { start, end: Math.min(source.size, count >= 1 ? start + Math.trunc(count) : Infinity) };
  };
  const ranges = [
    rangeAt(tags.integer('JPEGInterchangeFormat'), tags.integer('JPEGInterchangeFormatLength')),
    ...offsets.map((offset, i) => rangeAt(offset, counts[i] || offsets[i + 1] - offset)),
  ];
  if (ranges.reduce((sum, { start, end }) => sum + end - start, 0) > 3 * source.size)
    throw errorAt('corrupt', 'the chunks overlap', tags.offset);
  const [header, ...chunks] = await readRanges(source, ranges, 0);
  const data = chunks.flatMap((chunk, i) => {
    const hasMarker = [chunk.subarray(-2), chunks[i + 1]].some(
      (pair) => pair?.[0] === 0xff && jpeg.isRestart(pair[1]),
    );
    if (i + 1 === chunks.length) return [chunk, marker(jpeg.EOI)];
    return hasMarker ? [chunk] : [chunk, marker(jpeg.RST0 + (i % 8))];
  });

  const stated = concatenate([header, ...data]);
  const frame = frameOf(stated);
  const factors = frame
    ? [frame.maxHorizontalFactor, frame.maxVerticalFactor]
    : (tags.numbers('YCbCrSubSampling') ?? []);
  const [across = 2, down = 2] = info.samplesPerPixel === 1 ? [1, 1] : factors;
  const mcus = Math.ceil(info.chunkWidth / 8 / across) * Math.ceil(info.chunkHeight / 8 / down);
  const interval = chunks.length > 1 ? mcus : (tags.integer('JPEGRestartInterval') ?? 0);
  const start = [marker(jpeg.SOI), jpeg.writeRestartInterval(interval)];
  if (frame) return concatenate([...start, stated.subarray(2)]);
  return concatenate([...start, ...(await headerFromTags(page, source, across, down)), ...data]);
}

function frameOf(stream: Uint8Array): jpeg.Jpeg['frame'] | undefined {
  try {
    return jpeg.parseJpeg(stream, { headerOnly: true }).frame;
  } catch {
    return undefined;
  }
}

async function headerFromTags(
  page: StoredPage,
  source: ByteSource,
  across: number,
  down: number,
): Promise<Uint8Array[]> {
  const { info, tags } = page;
  const [width, height] = [info.chunkWidth, stackedRows(page)];
  if ((tags.integer('JPEGProc') ?? 1) !== 1 || width > 0xffff || height > 0xffff)
    throw new CodecError('unsupported', 'old-style JPEG must be baseline, and under 65,536 a side');
  const ids = [...Array(info.samplesPerPixel).keys()];
  const table = (tag: Tag, id: number, length: number): Promise<Uint8Array> | Uint8Array => {
    const offsets = Array.from(tags.numbers(tag)?.subarray(0, id + 1) ?? []);
    const offset = offsets.findLast(Boolean) ?? -1;
    if (Number.isInteger(offset) && offset > 0 && offset + length <= source.size)
      return source.read(offset, length);
    throw new CodecError('corrupt', 'it has neither a header nor tables');
  };
  const segments: Uint8Array[] = [];
  for (const id of ids) {
    segments.push(jpeg.writeSegment(jpeg.DQT, [id, ...(await table('JPEGQTables', id, 64))]));
    for (const [tag, selector] of [
      ['JPEGDCTables', id],
      ['JPEGACTables', jpeg.AC_CLASS + id],
    ] as const) {
      const symbols = (await table(tag, id, 16)).reduce((sum, count) => sum + count, 0);
      segments.push(
        jpeg.writeSegment(jpeg.DHT, [selector, ...(await table(tag, id, 16 + symbols))]),
      );
    }
  }
  const size = [height >> 8, height & 255, width >> 8, width & 255];
  const components = ids.flatMap((id) => [id, id === 0 ? 16 * across + down : 0x11, id]);
  return [
    ...segments,
    jpeg.writeSegment(jpeg.SOF1, [8, ...size, ids.length, ...components]),
    jpeg.writeSegment(jpeg.SOS, [ids.length, ...ids.flatMap((id) => [id, 0x11 * id]), 0, 63, 0]),
  ];
}
