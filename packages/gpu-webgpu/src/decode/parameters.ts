import { CHANNELS, type GpuDecodeJob } from '@jpeg-restart/core/internal';
import { segmentCount } from '@jpeg-restart/huffman/internal';
import { blocksPerMcu, type GpuBand } from './bands.js';

/** How a scan is shared out among invocations. */
export interface ScanShape {
  byteCount: number;
  segmentCount: number;
  segmentBlocks: number;
  /** 0 if each segment is one invocation's. */
  chunkCount: number;
}

/** Longer segments would leave most of a GPU idle. */
const MAX_SEGMENT_BLOCKS = 128;
/** As in huffman.wgsl. */
const CHUNK_BYTES = 128;

const COLOR_SPACES = ['gray', 'ycbcr', 'rgb', 'cmyk', 'ycck'];
const FORMATS = { gray: 0, rgb: 1, rgba: 1, bgr: 2, bgra: 2, cmyk: 3 };

export function scanShapeOf({ blocks }: GpuDecodeJob): ScanShape | undefined {
  if (!('scan' in blocks)) return undefined;
  const { scan, bytes } = blocks;
  const segmentBlocks =
    Math.min(scan.restartInterval || Infinity, scan.mcuCount) * scan.mcuComponents.length;
  return {
    byteCount: bytes.length,
    segmentCount: segmentCount(scan),
    segmentBlocks,
    chunkCount: segmentBlocks > MAX_SEGMENT_BLOCKS ? Math.ceil(bytes.length / CHUNK_BYTES) : 0,
  };
}

/** The `Job` of prelude.wgsl, up to its places in the buffers. */
export function jobWords(
  job: GpuDecodeJob,
  band: GpuBand,
  shape: ScanShape | undefined,
): Uint32Array<ArrayBuffer> {
  const { frame, planes, filters, window, orientation, format, blocks } = job;
  const { maxHorizontalFactor, maxVerticalFactor, mcusPerRow } = frame;
  const components = new Uint32Array(32);
  frame.components.forEach(({ horizontalFactor: across, verticalFactor: down }, index) => {
    const { start, lineStride, mcuStride } = planes[index];
    const width = Math.ceil((frame.width * across) / maxHorizontalFactor);
    const height = Math.ceil((frame.height * down) / maxVerticalFactor);
    const filtered = Number(filters[index]?.filtersX) + 2 * Number(filters[index]?.filtersY);
    components.set(
      [start, lineStride, mcuStride, across, down, width, height, filtered],
      8 * index,
    );
  });
  const mcuComponents = 'scan' in blocks ? blocks.scan.mcuComponents : [];
  const { x, y, width, height } = band.stored;
  return Uint32Array.of(
    ...components,
    frame.components.length,
    maxHorizontalFactor,
    maxVerticalFactor,
    blocksPerMcu(job),
    mcusPerRow,
    blocksPerMcu(job) * mcusPerRow * frame.mcuRows,

    shape?.byteCount ?? 0,
    shape?.segmentCount ?? 0,
    shape?.segmentBlocks ?? 0,
    shape?.chunkCount ?? 0,
    mcuComponents.reduce((bits, place, block) => bits | (place << (2 * block)), 0),

    band.firstRow,
    band.endRow,
    window.firstColumn,
    window.endColumn,

    x,
    y,
    width,
    height,
    band.stride / 4,
    Number(orientation.flipsX) +
      2 * Number(orientation.flipsY) +
      4 * Number(orientation.transposes),
    // The gray of a YCbCr file is its first component.
    COLOR_SPACES.indexOf(filters.length === 1 ? 'gray' : frame.colorSpace),
    FORMATS[format],
    CHANNELS[format],
  );
}
