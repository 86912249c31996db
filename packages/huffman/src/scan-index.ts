import { type EntryPoint, MAX_SCAN_COMPONENTS, type ScanIndex } from '@jpeg-restart/core/internal';

/** An index of `count` entry points, all zero. */
export function createIndex(count: number): ScanIndex {
  return {
    byteOffsets: new Uint32Array(count),
    bitOffsets: new Uint8Array(count),
    mcus: new Uint32Array(count),
    predictors: new Int16Array(count * MAX_SCAN_COMPONENTS),
  };
}

/** A copy of the entry points from `start` to `end`. */
export function sliceIndex(index: ScanIndex, start: number, end: number): ScanIndex {
  return {
    byteOffsets: index.byteOffsets.slice(start, end),
    bitOffsets: index.bitOffsets.slice(start, end),
    mcus: index.mcus.slice(start, end),
    predictors: index.predictors.slice(start * MAX_SCAN_COMPONENTS, end * MAX_SCAN_COMPONENTS),
  };
}

/** The place of the last entry point at or before `mcu`. The index must have one. */
export function findEntry({ mcus }: ScanIndex, mcu: number): number {
  let low = 0;
  for (let high = mcus.length - 1; low < high;) {
    const middle = (low + high + 1) >>> 1;
    if (mcus[middle] <= mcu) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** One entry point of an index. */
export function entryAt(index: ScanIndex, place: number): EntryPoint {
  const start = place * MAX_SCAN_COMPONENTS;
  return {
    byteOffset: index.byteOffsets[place],
    bitOffset: index.bitOffsets[place],
    mcu: index.mcus[place],
    predictors: index.predictors.slice(start, start + MAX_SCAN_COMPONENTS),
  };
}

/** A new index that also has these entry points, which are sorted. One that it has already stays. */
export function addEntries(index: ScanIndex, added: readonly EntryPoint[]): ScanIndex {
  const fresh = added.filter(({ mcu }) => index.mcus[findEntry(index, mcu)] !== mcu);
  const merged = createIndex(index.mcus.length + fresh.length);
  let taken = 0;
  const takeOld = (end: number, shift: number): void => {
    if (end === taken) return;
    const { byteOffsets, bitOffsets, mcus, predictors } = sliceIndex(index, taken, end);
    merged.byteOffsets.set(byteOffsets, taken + shift);
    merged.bitOffsets.set(bitOffsets, taken + shift);
    merged.mcus.set(mcus, taken + shift);
    merged.predictors.set(predictors, (taken + shift) * MAX_SCAN_COMPONENTS);
    taken = end;
  };
  fresh.forEach((entry, shift) => {
    takeOld(findEntry(index, entry.mcu) + 1, shift);
    merged.byteOffsets[taken + shift] = entry.byteOffset;
    merged.bitOffsets[taken + shift] = entry.bitOffset;
    merged.mcus[taken + shift] = entry.mcu;
    merged.predictors.set(entry.predictors, (taken + shift) * MAX_SCAN_COMPONENTS);
  });
  takeOld(index.mcus.length, fresh.length);
  return merged;
}
