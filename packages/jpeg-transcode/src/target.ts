import type { Frame, Scan } from '@jpeg-restart/core/internal';
import { intervalOfScan, standardScans } from '@jpeg-restart/jpeg-coefficients/internal';
import type { Jpeg } from '@jpeg-restart/jpeg-syntax/internal';
import type { Settings } from './options.js';

/** The frame and scans that a rewrite is to have. */
export interface Target {
  frame: Frame;
  scans: Scan[];
  /** Whether they are new, rather than the file's own with other restart intervals. */
  isConverted: boolean;
}

export function planTarget(jpeg: Jpeg, { progressive, restartInterval }: Settings): Target {
  const process =
    progressive === 'keep' ? jpeg.frame.process : progressive ? 'progressive' : 'sequential';
  const frame: Frame = { ...jpeg.frame, process, coding: 'huffman' };
  const isConverted =
    process !== jpeg.frame.process ||
    jpeg.frame.coding !== 'huffman' ||
    (progressive === false && jpeg.scans.length > standardScans(frame).length);
  const scans = (isConverted ? standardScans(frame) : jpeg.scans).map((scan) => ({
    ...scan,
    restartInterval: intervalOfScan(frame, scan, restartInterval),
  }));
  return { frame, scans, isConverted };
}

/** Whether the file has the target's scans and intervals already. */
export function isAtTarget({ scans }: Jpeg, target: Target): boolean {
  return (
    !target.isConverted &&
    scans.every(
      ({ restartInterval }, place) => restartInterval === target.scans[place].restartInterval,
    )
  );
}
