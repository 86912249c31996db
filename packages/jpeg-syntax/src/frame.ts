import { type ColorSpace, type Component, errorAt, type Frame } from '@jpeg-restart/core/internal';
import { type MarkerSegment, uint16, unsupportedFrameKind } from './markers.js';
import { findAdobeSegment, findJfifSegment } from './metadata.js';

/** Reads an SOF segment (T.81 B.2.2). The height is 0 if a DNL segment gives it later. */
export function readFrame({ marker, start, payload }: MarkerSegment): Frame {
  const kind = unsupportedFrameKind(marker);
  if (kind) throw errorAt('unsupported', `${kind} is not supported`, start);
  const corrupt = (cause: string): Error => errorAt('corrupt', `the frame header ${cause}`, start);

  const count = payload[5];
  if (!(count > 0) || payload.length !== 6 + 3 * count) throw corrupt('has the wrong length');
  if (count > 4)
    throw errorAt('unsupported', `${count} colour components are not supported`, start);
  const process = (['sequential', 'sequential', 'progressive', 'lossless'] as const)[marker & 3];
  const bitsPerSample = payload[0];
  const isDepthValid =
    process === 'lossless'
      ? bitsPerSample >= 2 && bitsPerSample <= 16
      : bitsPerSample === 8 || bitsPerSample === 12;
  if (!isDepthValid) throw corrupt(`gives ${bitsPerSample} bits a sample`);
  const width = uint16(payload, 3);
  if (width === 0) throw corrupt('gives a width of 0');

  const components: Component[] = [];
  for (let at = 6; at < payload.length; at += 3) {
    const across = payload[at + 1] >> 4;
    const down = payload[at + 1] & 15;
    if (across < 1 || across > 4 || down < 1 || down > 4) {
      throw corrupt(`gives the sampling factors ${across}×${down}`);
    }
    components.push({
      id: payload[at],
      // Factors are ratios between components, so those of a lone component mean nothing.
      horizontalFactor: count === 1 ? 1 : across,
      verticalFactor: count === 1 ? 1 : down,
      blocksPerLine: 0,
      blockLines: 0,
      quantizationId: payload[at + 2],
      quantization: undefined,
    });
  }
  const coding = marker & 8 ? 'arithmetic' : 'huffman';
  const height = uint16(payload, 1);
  return createFrame({
    process,
    coding,
    bitsPerSample,
    width,
    height,
    colorSpace: 'unknown',
    components,
  });
}

type GivenFields =
  'process' | 'coding' | 'bitsPerSample' | 'width' | 'height' | 'colorSpace' | 'components';

/** Completes a frame, and its components, with the geometry that follows from the rest. */
export function createFrame(given: Pick<Frame, GivenFields>): Frame {
  const { process, coding, bitsPerSample, width, height, colorSpace, components } = given;
  const frame: Frame = {
    process,
    coding,
    bitsPerSample,
    width,
    height,
    colorSpace,
    components,
    maxHorizontalFactor: Math.max(...components.map((each) => each.horizontalFactor)),
    maxVerticalFactor: Math.max(...components.map((each) => each.verticalFactor)),
    blockSize: process === 'lossless' ? 1 : 8,
    mcusPerRow: 0,
    mcuRows: 0,
  };
  setHeight(frame, height);
  return frame;
}

/** Sets the height, and all the geometry that follows from the size (T.81 A.1.1). */
export function setHeight(frame: Frame, height: number): void {
  const mcuWidth = frame.blockSize * frame.maxHorizontalFactor;
  const mcuHeight = frame.blockSize * frame.maxVerticalFactor;
  frame.height = height;
  frame.mcusPerRow = Math.ceil(frame.width / mcuWidth);
  frame.mcuRows = Math.ceil(height / mcuHeight);
  for (const component of frame.components) {
    component.blocksPerLine = Math.ceil((frame.width * component.horizontalFactor) / mcuWidth);
    component.blockLines = Math.ceil((height * component.verticalFactor) / mcuHeight);
  }
}

/** Decides as libjpeg-turbo does: by JFIF, then by Adobe's marker, then by the component ids. */
export function colorSpaceOf(frame: Frame, segments: MarkerSegment[]): ColorSpace {
  const { components } = frame;
  const adobe = findAdobeSegment(segments);
  const transform = adobe?.payload[11];
  if (components.length === 1) return 'gray';
  if (components.length === 4) return transform ? 'ycck' : 'cmyk';
  if (components.length !== 3) return 'unknown';
  if (findJfifSegment(segments)) return 'ycbcr';
  if (adobe) return transform === 0 ? 'rgb' : 'ycbcr';
  const ids = String.fromCharCode(...components.map(({ id }) => id));
  return ids === 'RGB' || frame.process === 'lossless' ? 'rgb' : 'ycbcr';
}

/** How much smaller chroma is than luma. `'other'` stands for ratios without a common name. */
export type Subsampling =
  'gray' | '4:4:4' | '4:2:2' | '4:4:0' | '4:2:0' | '4:1:1' | '4:1:0' | 'other';

const SUBSAMPLINGS: Record<string, Subsampling> = {
  '1x1': '4:4:4',
  '2x1': '4:2:2',
  '1x2': '4:4:0',
  '2x2': '4:2:0',
  '4x1': '4:1:1',
  '4x2': '4:1:0',
};

/** Names a frame's sampling factors. */
export function subsamplingOf({ components }: Frame): Subsampling {
  if (components.length === 1) return 'gray';
  const [luma] = components;
  const [, blue, red, black = '1x1'] = components.map(
    (each) =>
      `${luma.horizontalFactor / each.horizontalFactor}x${luma.verticalFactor / each.verticalFactor}`,
  );
  return (blue === red && black === '1x1' && SUBSAMPLINGS[blue]) || 'other';
}
