import type { Frame, Scan } from '@jpeg-restart/core';
import { MAX_BLOCKS_PER_MCU, scanGeometry } from '@jpeg-restart/jpeg-syntax';

type Pass = [
  spectralStart: number,
  spectralEnd: number,
  approximationHigh: number,
  approximationLow: number,
];

/** The scans that libjpeg writes by default for a sequential or a progressive frame. */
export function standardScans(frame: Frame): Scan[] {
  const all = frame.components.map((_, index) => index);
  const separately = (pass: Pass, indices: number[] = all): Scan[] =>
    indices.map((index) => createScan(frame, [index], pass));
  const together = (pass: Pass): Scan[] =>
    scanGeometry(frame, all).mcuComponents.length <= MAX_BLOCKS_PER_MCU
      ? [createScan(frame, all, pass)]
      : separately(pass);
  if (frame.process === 'sequential') return together([0, 63, 0, 0]);

  // Chroma has too little data to be worth as many scans as luma.
  const isYcc = frame.colorSpace === 'ycbcr';
  const detailed = isYcc ? [0] : all;
  return [
    together([0, 0, 0, 1]),
    separately([1, 5, 0, 2], detailed),
    separately([1, 63, 0, 1], isYcc ? [2, 1] : []),
    separately([6, 63, 0, 2], detailed),
    separately([1, 63, 2, 1], detailed),
    together([0, 0, 1, 0]),
    separately([1, 63, 1, 0], isYcc ? [2, 1, 0] : all),
  ].flat();
}

/**
 * A progressive script that is a little smaller than libjpeg's: the DC and the two lowest
 * frequencies are dense, and gain nothing from being refined.
 */
export function perceptualScans(frame: Frame): Scan[] {
  const all = frame.components.map((_, index) => index);
  const passes: Pass[] = [
    [1, 2, 0, 0],
    [3, 63, 0, 2],
    [3, 63, 2, 1],
    [3, 63, 1, 0],
  ];
  return [
    createScan(frame, all, [0, 0, 0, 0]),
    ...passes.flatMap((pass) => all.map((index) => createScan(frame, [index], pass))),
  ];
}

function createScan(frame: Frame, indices: number[], pass: Pass): Scan {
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
