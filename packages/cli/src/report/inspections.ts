import { formatCount, type Resolution } from '@jpeg-restart/core/internal';
import type { Inspection } from '@jpeg-restart/jpeg-transcode';
import type { TiffInspection } from '../images/tiff.js';
import { formatBytes, plural } from './text.js';

/** Of a comment. `--json` gives all of it. */
const MAX_SHOWN = 200;

export function describeInspection(inspection: Inspection, bytes: number): string[] {
  const {
    width,
    height,
    coding,
    bitsPerSample,
    colorSpace,
    subsampling,
    restartInterval,
    trailers,
    refusal,
  } = inspection;
  const fields = [
    ['size', `${width}×${height}, ${formatBytes(bytes)}`],
    [
      'process',
      `${inspection.process}, ${coding}, ${bitsPerSample}-bit, ${plural(inspection.scans, 'scan')}`,
    ],
    ['sampling', subsampling === colorSpace ? colorSpace : `${subsampling}, ${colorSpace}`],
    ...(inspection.resolution ? [['density', describeResolution(inspection.resolution)]] : []),
    ...inspection.comments.map((text) => [
      'comment',
      text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text,
    ]),
    ['interval', restartInterval > 0 ? plural(restartInterval, 'MCU') : 'none'],
    ['segments', formatCount(inspection.segments)],
    [
      'trailers',
      trailers.map(({ kind, start, end }) => `${kind} (${formatBytes(end - start)})`).join(', ') ||
        'none',
    ],
    ['parallel', `${inspection.ready ? 'ready' : 'not ready'}: ${inspection.why}`],
    ...(refusal ? [['insert', `would skip it: ${refusal.message}`]] : []),
    ...inspection.warnings.map(({ message }) => ['warning', message]),
  ];
  return inColumns(fields);
}

export function describeTiff({ format, pages, warnings }: TiffInspection, bytes: number): string[] {
  const pageFields = pages.map((page) => {
    const { chunkWidth, chunkHeight, chunks } = page;
    const facts = [
      `${page.width}×${page.height} ${page.photometric}${page.alpha ? ' with alpha' : ''}`,
      `${page.samplesPerPixel} × ${page.bitsPerSample}-bit ${page.sampleFormat}`,
      page.compression === 'none' ? 'uncompressed' : page.compression,
      page.isTiled
        ? `${plural(chunks, 'tile')} of ${chunkWidth}×${chunkHeight}`
        : plural(chunks, 'strip'),
      page.resolution && describeResolution(page.resolution),
      page.isPlanar && 'planar',
      page.orientation > 1 && `orientation ${page.orientation}`,
      page.levels > 1 && plural(page.levels, 'level'),
      page.isReduced && 'reduced',
    ];
    return [`page ${page.page}`, facts.filter(Boolean).join(', ')];
  });
  return inColumns([
    ['format', `${format === 'tiff' ? 'TIFF' : 'BigTIFF'}, ${formatBytes(bytes)}`],
    ...pageFields,
    ...warnings.map(({ message }) => ['warning', message]),
  ]);
}

function describeResolution({ x, y, unit }: Resolution): string {
  const [across, down] = [x, y].map((value) => Number(value.toPrecision(6)));
  if (unit === 'none') return `pixels of ${down}:${across}`;
  return `${across === down ? across : `${across}×${down}`} ${unit === 'inch' ? 'dpi' : 'pixels/cm'}`;
}

function inColumns(fields: string[][]): string[] {
  return fields.map(([name, value]) => `  ${name.padEnd(9)} ${value}`);
}
