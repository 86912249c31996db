import type { Band } from '@jpeg-restart/core/internal';
import { COEFFICIENT_PLACES, type GpuEncodeJob, type Scan } from '@jpeg-restart/core/internal';
import { firstMcuOfRow } from '@jpeg-restart/jpeg-coefficients/internal';
import type { PlacedRows } from '../resources.js';

// As in prelude.wgsl and blocks.wgsl.
export const MAX_SCANS = 18;
const QUANTIZER_WORDS = 17 * 64;
const FORMATS: Record<string, number> = { rgb: 1, rgba: 1, bgr: 2, bgra: 2, cmyk: 3 };

/** A band's blocks begin a row higher, for the DC that its first ones are coded against. */
export function firstHeldRow({ firstRow }: Band): number {
  return Math.max(0, firstRow - 1);
}

export function blocksPerMcu({ scans }: GpuEncodeJob): number {
  return scans[0].mcuComponents.length;
}

/** The blocks that a scan codes in a band. */
export function itemsOf(scan: Scan, { firstRow, endRow }: Band): number {
  return (firstMcuOfRow(scan, endRow) - firstMcuOfRow(scan, firstRow)) * scan.mcuComponents.length;
}

export function quantizerWords({ quantizers }: GpuEncodeJob): Int32Array {
  const words = new Int32Array(4 * QUANTIZER_WORDS + 64);
  for (const [index, { divisors, zones = [] }] of quantizers.entries()) {
    words.set(divisors, index * QUANTIZER_WORDS);
    words.set(zones, index * QUANTIZER_WORDS + 64);
  }
  for (const [k, place] of COEFFICIENT_PLACES.entries()) words[4 * QUANTIZER_WORDS + place] = k;
  return words;
}

/** The `Job` of prelude.wgsl. `placed` says where each plane's rows are. */
export function jobWords(job: GpuEncodeJob, band: Band, placed: PlacedRows[]): Int32Array {
  const { frame, scans, planes, masking, format } = job;
  const { maxHorizontalFactor, maxVerticalFactor } = frame;
  const components = new Int32Array(4 * 12);
  frame.components.forEach((component, index) => {
    const { horizontalFactor: across, verticalFactor: down } = component;
    const plane = planes[index] ?? planes[0];
    const { offset, stride } = placed[index] ?? placed[0];
    const blocks = [
      scans[0].mcuComponents.indexOf(index),
      across,
      down,
      component.blocksPerLine,
      component.blockLines,
    ];
    const top = (firstHeldRow(band) * 8 * maxVerticalFactor) / plane.down;
    const shrinks = [
      maxHorizontalFactor / across / plane.across,
      maxVerticalFactor / down / plane.down,
    ];
    components.set(
      [...blocks, offset, stride, top, plane.width, plane.height, ...shrinks],
      12 * index,
    );
  });
  const scanWords = new Int32Array(MAX_SCANS * 8);
  let items = 0;
  scans.forEach((scan, place) => {
    items += itemsOf(scan, band);
    const component =
      scan.components.length === frame.components.length ? 4 : scan.components[0].index;
    const pass = [
      scan.spectralStart,
      scan.spectralEnd,
      scan.approximationHigh,
      scan.approximationLow,
    ];
    scanWords.set(
      [items, firstMcuOfRow(scan, band.firstRow), scan.restartInterval, component, ...pass],
      8 * place,
    );
  });
  return Int32Array.of(
    ...components,
    ...scanWords,
    ...(masking ?? [0, 0, 0, 0, 0]),
    masking ? 4 : 0,
    frame.components.length,
    Number(frame.colorSpace === 'ycbcr'),
    blocksPerMcu(job),
    frame.mcusPerRow,
    firstHeldRow(band),
    band.endRow,
    scans.length,
    items,
    planes[0].channels,
    FORMATS[format] ?? 0,
    job.background,
  );
}
