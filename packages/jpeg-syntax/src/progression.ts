import type { Frame, Scan } from '@jpeg-restart/core/internal';

/**
 * For each component and zigzag position, how many low bits the scans have left unsent:
 * 0 when the coefficient is exact, and -1 when nothing of it was sent.
 */
export type Progression = Int8Array[];

export function emptyProgression(frame: Frame): Progression {
  return frame.components.map(() => new Int8Array(64).fill(-1));
}

/** Records a scan. Returns false if it does not follow from the earlier ones (T.81 G.1.1.1). */
export function advanceProgression(progression: Progression, frame: Frame, scan: Scan): boolean {
  let follows = true;
  for (const { index } of scan.components) {
    const unsent = progression[index];
    if (frame.process !== 'progressive') {
      follows &&= unsent[0] < 0;
      unsent.fill(0);
      continue;
    }
    if (scan.spectralStart > 0 && unsent[0] < 0) follows = false;
    for (let k = scan.spectralStart; k <= scan.spectralEnd; k++) {
      if (scan.approximationHigh !== Math.max(unsent[k], 0)) follows = false;
      unsent[k] = scan.approximationLow;
    }
  }
  return follows;
}

/** Whether every coefficient has been sent in full. */
export function isComplete(progression: Progression): boolean {
  return progression.every((unsent) => unsent.every((bits) => bits === 0));
}
