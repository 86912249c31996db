import { COEFFICIENT_PLACES, type Frame, type Scan } from '@jpeg-restart/core/internal';
import { acTableOf, dcTableOf } from '@jpeg-restart/huffman/internal';
import {
  intervalOfScan,
  perceptualScans,
  standardScans,
} from '@jpeg-restart/jpeg-coefficients/internal';
import { createFrame } from '@jpeg-restart/jpeg-syntax/internal';
import { type PlaneShape, planeShapes, type Shape } from '../image.js';
import type { Settings, Subsampling } from '../options.js';
import {
  type Model,
  maskingWeights,
  perceptualQuantizer,
  perceptualSteps,
  type Quantizer,
} from './perceptual.js';
import MODEL from './perceptual-model.json' with { type: 'json' };
import { standardSteps } from './standard-steps.js';

/** Everything that a thread must know to code any band of an image. It never changes. */
export interface Plan {
  frame: Frame;
  /** They hold their Huffman tables, unless those are to be optimal. */
  scans: Scan[];
  optimizes: boolean;
  format: Shape['format'];
  planes: PlaneShape[];
  /** As a pixel of the format, with its first channel in the lowest byte. */
  background: number;
  /** For each component. */
  quantizers: Quantizer[];
  /** The kernel's model, in the perceptual tuning. */
  masking: number[] | undefined;
  isTimed: boolean;
}

const FACTORS = {
  '4:4:4': [1, 1],
  '4:2:2': [2, 1],
  '4:4:0': [1, 2],
  '4:2:0': [2, 2],
  gray: [1, 1],
};
const OWN_SUBSAMPLINGS: Partial<Record<Shape['format'], Subsampling>> = {
  yuv444: '4:4:4',
  yuv422: '4:2:2',
};
/** Adobe names its components by their letters. */
const COMPONENT_IDS = { gray: [1], ycbcr: [1, 2, 3], cmyk: [0x43, 0x4d, 0x59, 0x4b] };

export function createPlan(shape: Shape, settings: Settings, model: Model = MODEL): Plan {
  const { width, height, format } = shape;
  const { progressive, optimize, quality } = settings;
  const planes = planeShapes(shape);
  const subsampling = subsamplingFor(format, planes, settings.subsampling);
  const [across, down] = FACTORS[subsampling];
  const colorSpace = format === 'cmyk' ? format : subsampling === 'gray' ? subsampling : 'ycbcr';
  const isPerceptual = settings.tuning === 'perceptual';
  const tables =
    settings.quantizationTables ??
    (isPerceptual
      ? perceptualSteps(model, quality, across + down - 2)
      : standardSteps(quality)
    ).slice(0, colorSpace === 'ycbcr' ? 3 : 1);
  const components = COMPONENT_IDS[colorSpace].map((id, index) => {
    const quantizationId = Math.min(index, tables.length - 1);
    const quantization = new Uint16Array(64);
    for (let k = 0; k < 64; k++) quantization[k] = tables[quantizationId][COEFFICIENT_PLACES[k]];
    return {
      id,
      horizontalFactor: index === 0 ? across : 1,
      verticalFactor: index === 0 ? down : 1,
      blocksPerLine: 0,
      blockLines: 0,
      quantizationId,
      quantization,
    };
  });
  const process = progressive ? 'progressive' : 'sequential';
  const frame = createFrame({
    process,
    coding: 'huffman',
    bitsPerSample: 8,
    width,
    height,
    colorSpace,
    components,
  });

  const scans = (isPerceptual && progressive ? perceptualScans : standardScans)(frame);
  for (const scan of scans) {
    scan.restartInterval = intervalOfScan(frame, scan, settings.restartInterval);
    for (const component of optimize ? [] : scan.components) {
      component.dcTable = dcTableOf(component);
      component.acTable = acTableOf(component);
    }
  }
  const quantizers = components.map(({ quantizationId }, index): Quantizer => {
    const steps = tables[quantizationId];
    if (!isPerceptual)
      return {
        divisors: Array.from(steps).map((step) => 8 * step),
        zones: undefined,
      };
    if (!isChroma(frame, index))
      return perceptualQuantizer(model, model.lumaZones, steps, [false, false]);
    const given = planes[index] ?? planes[0];
    return perceptualQuantizer(model, model.chromaZones, steps, [
      across > given.across,
      down > given.down,
    ]);
  });
  const [red, green, blue] = Array.from(settings.background);
  return {
    frame,
    scans,
    optimizes: optimize,
    format,
    planes,
    background:
      format === 'bgra' ? blue | (green << 8) | (red << 16) : red | (green << 8) | (blue << 16),
    quantizers,
    masking: isPerceptual ? maskingWeights(model) : undefined,
    isTimed: settings.onStats !== undefined,
  };
}

export function isChroma({ colorSpace }: Frame, component: number): boolean {
  return colorSpace === 'ycbcr' && component > 0;
}

/** The pixel rows of one MCU row. */
export function mcuHeightOf({ frame }: Plan): number {
  return 8 * frame.maxVerticalFactor;
}

/** The blocks of one MCU row that hold samples. */
export function blocksPerRow({ frame }: Plan): number {
  return frame.components.reduce((sum, each) => sum + each.blocksPerLine * each.verticalFactor, 0);
}

function subsamplingFor(
  format: Shape['format'],
  planes: PlaneShape[],
  wanted: Subsampling | undefined,
): Subsampling {
  if (format === 'cmyk' && wanted === 'gray')
    throw new RangeError("subsampling cannot be 'gray' for an image in 'cmyk'");
  if (format === 'gray' || wanted === 'gray') return 'gray';
  if (format === 'cmyk') return '4:4:4';
  const subsampling = wanted ?? OWN_SUBSAMPLINGS[format] ?? '4:2:0';
  const [across, down] = FACTORS[subsampling];
  if (planes.some((plane) => plane.across > across || plane.down > down))
    throw new RangeError(`subsampling '${subsampling}' needs more chroma than '${format}' has`);
  return subsampling;
}
