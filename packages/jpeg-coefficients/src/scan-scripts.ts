import type { Frame, Scan } from '@jpeg-restart/core/internal';
import {
  createScan,
  MAX_BLOCKS_PER_MCU,
  type Pass,
  scanGeometry,
} from '@jpeg-restart/jpeg-syntax/internal';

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
