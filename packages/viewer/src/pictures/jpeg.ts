import { formatCount, type GpuBackend } from '@jpeg-restart/core/internal';
import { type DecodeOptions, decode, openJpeg } from '@jpeg-restart/jpeg-decoder';
import { parseJpeg } from '@jpeg-restart/jpeg-syntax/internal';
import { type Fact, formatBytes } from '../page/elements.js';
import { type Engine, type Level, oriented, type Picture } from './picture.js';
import { colorSpaceOf } from './profile.js';

/** Under this, one read of the whole is quick enough. */
const LARGE_PIXELS = 30e6;

let gpu: Promise<GpuBackend> | undefined;

export async function engineOptions(
  engine: Engine,
): Promise<Pick<DecodeOptions, 'threads' | 'gpu' | 'backend'>> {
  if (engine !== 'gpu') return { threads: engine === 'one' ? 1 : 'auto' };
  gpu ??= import('@jpeg-restart/gpu-webgpu').then(({ createGpuBackend }) => createGpuBackend());
  return { gpu: await gpu, backend: 'gpu' };
}

export async function openJpegPicture(bytes: Uint8Array): Promise<Picture> {
  const file = await openJpeg(bytes);
  const { header } = file;
  const { frame, scans } = parseJpeg(bytes, { headerOnly: true });
  const [{ mcuCount, mcusPerLine, components }] = scans;
  const { restartInterval, orientation, process } = header;
  const size = oriented(header, orientation);
  // Without markers, or sideways, bands would cost more than the whole.
  const readsInBands =
    size.width * size.height > LARGE_PIXELS &&
    restartInterval > 0 &&
    process === 'sequential' &&
    orientation <= 4;

  const levelOf = (shrink: number, engine: Engine): Level => {
    const [width, height] = [Math.ceil(size.width / shrink), Math.ceil(size.height / shrink)];
    return {
      width,
      height,
      shrink,
      rowStep: readsInBands || engine === 'gpu' ? 32 : Infinity,
      canSample: readsInBands && shrink === 8,
      async read({ region, ...request }) {
        const isWhole = region.width === width && region.height === height;
        const options = {
          ...request,
          ...(await engineOptions(engine)),
          scale: 1 / shrink,
          partial: true,
          region: isWhole ? undefined : region,
        };
        return engine === 'gpu' ? decode(bytes, options) : file.read(options);
      },
    };
  };
  const segments = restartInterval > 0 ? Math.ceil(mcuCount / restartInterval) : 1;
  const profile = colorSpaceOf(header.icc) === 'srgb' ? 'ICC (shown as sRGB)' : 'ICC (Display P3)';
  const facts: Fact[] = [
    ['Format', `JPEG, ${process}, ${header.coding === 'huffman' ? 'Huffman' : header.coding}`],
    ['Size', `${header.width} × ${header.height}, ${formatBytes(bytes.length)}`],
    [
      'Samples',
      `${header.bitsPerSample}-bit ${[...new Set([header.colorSpace.replace('ycbcr', 'YCbCr'), header.subsampling])].join(' ')}`,
    ],
    [
      'Markers',
      restartInterval > 0
        ? `every ${restartInterval} MCUs: ${formatCount(segments)} segments`
        : 'none',
    ],
    ['Orientation', String(orientation)],
    [
      'Metadata',
      [header.exif && 'Exif', header.xmp && 'XMP', header.icc && profile]
        .filter(Boolean)
        .join(', ') || 'none',
    ],
  ];
  const blocks =
    components.length > 1 ? [frame.maxHorizontalFactor, frame.maxVerticalFactor] : [1, 1];
  const cell = { width: blocks[0] * frame.blockSize, height: blocks[1] * frame.blockSize };
  return {
    ...size,
    facts,
    // Neither the GPU nor lossless coding scales.
    levels: (engine) =>
      (engine === 'gpu' || process === 'lossless' ? [1] : [1, 2, 4, 8]).map((shrink) =>
        levelOf(shrink, engine),
      ),
    grid: {
      stored: header,
      orientation,
      cell,
      run: restartInterval || Math.max(mcuCount, mcusPerLine),
    },
    jpeg: bytes,
    hasMarkers: restartInterval > 0,
  };
}
