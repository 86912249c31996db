import {
  addWarning,
  errorAt,
  type Frame,
  type HuffmanTable,
  MAX_SCAN_COMPONENTS,
  type Scan,
  type ScanComponent,
  type Warning,
  warningAt,
} from '@jpeg-restart/core/internal';
import type { MarkerSegment } from './markers.js';
import { AC_CLASS, isOverfull, type Tables } from './tables.js';

/** The parts of a scan that follow from the frame. */
export type ScanGeometry = Pick<Scan, 'mcuComponents' | 'mcusPerLine' | 'linesPerRow' | 'mcuCount'>;

/** T.81 B.2.3. */
export const MAX_BLOCKS_PER_MCU = 10;

/** Lays out a scan of the frame's components with these indices (T.81 A.2). */
export function scanGeometry(frame: Frame, indices: number[]): ScanGeometry {
  if (indices.length === 1) {
    const { blocksPerLine, blockLines, verticalFactor } = frame.components[indices[0]];
    return {
      mcuComponents: [0],
      mcusPerLine: blocksPerLine,
      linesPerRow: verticalFactor,
      mcuCount: blocksPerLine * blockLines,
    };
  }
  const mcuComponents: number[] = [];
  indices.forEach((index, place) => {
    const { horizontalFactor, verticalFactor } = frame.components[index];
    for (let i = 0; i < horizontalFactor * verticalFactor; i++) mcuComponents.push(place);
  });
  const { mcusPerRow, mcuRows } = frame;
  return { mcuComponents, mcusPerLine: mcusPerRow, linesPerRow: 1, mcuCount: mcusPerRow * mcuRows };
}

/** Whether the scan codes DC differences, or lossless ones, and so needs DC tables. */
function usesDcTables({ process }: Frame, scan: Scan): boolean {
  return process !== 'progressive' || (scan.spectralStart === 0 && scan.approximationHigh === 0);
}

/** Whether the scan codes AC coefficients, and so needs AC tables. */
function usesAcTables({ process }: Frame, scan: Scan): boolean {
  return process !== 'lossless' && scan.spectralEnd > 0;
}

/** Reads an SOS segment (T.81 B.2.3), and fixes the quantisation of the components that it names. */
export function readScan(
  { payload, start, end }: MarkerSegment,
  frame: Frame,
  tables: Tables,
  warnings: Warning[],
): Scan {
  const corrupt = (cause: string): Error => errorAt('corrupt', `a scan ${cause}`, start);
  const count = payload[0];
  if (!(count > 0) || count > MAX_SCAN_COMPONENTS || payload.length !== 4 + 2 * count) {
    throw corrupt('header has the wrong length');
  }
  const scan: Scan = {
    components: [],
    spectralStart: payload[1 + 2 * count],
    spectralEnd: payload[2 + 2 * count],
    approximationHigh: payload[3 + 2 * count] >> 4,
    approximationLow: payload[3 + 2 * count] & 15,
    restartInterval: tables.restartInterval,
    mcuComponents: [],
    mcusPerLine: 0,
    linesPerRow: 0,
    mcuCount: 0,
    dataStart: end,
    dataEnd: end,
    isCutOff: false,
  };
  if (frame.process === 'sequential') {
    const { spectralStart, spectralEnd, approximationHigh, approximationLow } = scan;
    if (spectralStart !== 0 || spectralEnd !== 63 || approximationHigh + approximationLow !== 0) {
      const cause = 'a sequential scan has wrong parameters, which were ignored';
      addWarning(warnings, warningAt('scan-parameters', cause, start));
      scan.spectralStart = scan.approximationHigh = scan.approximationLow = 0;
      scan.spectralEnd = 63;
    }
  } else if (!areParametersValid(frame, scan, count)) {
    throw corrupt(`has parameters that a ${frame.process} frame does not allow`);
  }

  const huffmanTable = (selector: number, isUsed: boolean): HuffmanTable | undefined => {
    if (!isUsed || frame.coding !== 'huffman') return undefined;
    const table = tables.huffman.get(selector);
    // Only tables 0 and 1 have defaults.
    if (!table && (selector & 15) > 1) throw corrupt('uses a Huffman table that is not defined');
    if (table && isOverfull(table)) throw corrupt('uses a Huffman table with too many codes');
    return table;
  };
  const indices: number[] = [];
  for (let at = 1; at < 1 + 2 * count; at += 2) {
    // Some encoders give every component the same id; they are then taken in order.
    const index = frame.components.findIndex(
      ({ id }, place) => id === payload[at] && !indices.includes(place),
    );
    if (index < 0) throw corrupt(`names component ${payload[at]}, which the frame lacks`);
    indices.push(index);
    if (frame.process !== 'lossless') {
      frame.components[index].quantization ??=
        tables.quantization[frame.components[index].quantizationId];
      if (!frame.components[index].quantization) {
        throw corrupt('uses a quantisation table that is not defined');
      }
    }
    const dcTableId = payload[at + 1] >> 4;
    const acTableId = payload[at + 1] & 15;
    scan.components.push({
      index,
      dcTableId,
      acTableId,
      dcTable: huffmanTable(dcTableId, usesDcTables(frame, scan)),
      acTable: huffmanTable(AC_CLASS + acTableId, usesAcTables(frame, scan)),
      // T.81 F.1.4.4: the defaults are L = 0, U = 1 and Kx = 5.
      dcConditioning: tables.conditioning.get(dcTableId) ?? 0x10,
      acConditioning: tables.conditioning.get(AC_CLASS + acTableId) ?? 5,
    } satisfies ScanComponent);
  }
  const geometry = scanGeometry(frame, indices);
  if (geometry.mcuComponents.length > MAX_BLOCKS_PER_MCU) {
    throw corrupt(`has more than ${MAX_BLOCKS_PER_MCU} blocks in an MCU`);
  }
  // T.81 H.1.2.1
  if (frame.process === 'lossless' && tables.restartInterval % geometry.mcusPerLine !== 0) {
    throw corrupt('of a lossless frame restarts in the middle of a line');
  }
  return Object.assign(scan, geometry);
}

// T.81 table B.3
function areParametersValid(frame: Frame, scan: Scan, componentCount: number): boolean {
  const { spectralStart, spectralEnd, approximationHigh, approximationLow } = scan;
  if (frame.process === 'lossless') {
    return spectralStart >= 1 && spectralStart <= 7 && approximationLow < frame.bitsPerSample;
  }
  const isBandValid =
    spectralStart === 0
      ? spectralEnd === 0
      : spectralStart <= spectralEnd && spectralEnd <= 63 && componentCount === 1;
  const isStepValid = approximationHigh === 0 || approximationLow === approximationHigh - 1;
  return isBandValid && isStepValid && approximationLow <= 13;
}

/** Which coefficients a scan codes, and which of their bits. */
export type Pass = [
  spectralStart: number,
  spectralEnd: number,
  approximationHigh: number,
  approximationLow: number,
];

/** A scan of these components, without restart markers or tables of its own. */
export function createScan(frame: Frame, indices: number[], pass: Pass): Scan {
  const [spectralStart, spectralEnd, approximationHigh, approximationLow] = pass;
  const hasChroma = frame.colorSpace === 'ycbcr' || frame.colorSpace === 'ycck';
  const components = indices.map((index) => {
    const id = Number(hasChroma && (index === 1 || index === 2));
    const dcTableId = spectralStart === 0 && approximationHigh === 0 ? id : 0;
    return {
      index,
      dcTableId,
      acTableId: spectralEnd > 0 ? id : 0,
      dcConditioning: 0,
      acConditioning: 0,
      dcTable: undefined,
      acTable: undefined,
    };
  });
  const { mcuComponents, mcusPerLine, linesPerRow, mcuCount } = scanGeometry(frame, indices);
  return {
    components,
    spectralStart,
    spectralEnd,
    approximationHigh,
    approximationLow,
    restartInterval: 0,
    mcuComponents,
    mcusPerLine,
    linesPerRow,
    mcuCount,
    dataStart: 0,
    dataEnd: 0,
    isCutOff: false,
  };
}
