import type { BlockPlane, Frame, Scan } from '@jpeg-restart/core/internal';

/** How the blocks of one MCU row of a frame are arranged. */
export interface RowLayout {
  planes: BlockPlane[];
  blockCount: number;
  /** 64, or 1 in a lossless frame. */
  valuesPerBlock: number;
}

/**
 * Blocks lie in the order in which they are decoded most often: a sequential scan's in its own
 * order, and all others by component and line.
 */
export function rowLayout(frame: Frame, scans: readonly Scan[]): RowLayout {
  const { components, mcusPerRow } = frame;
  const planes: BlockPlane[] = new Array(components.length);
  let blockCount = 0;
  for (const scan of frame.process === 'sequential' ? scans : []) {
    if (scan.components.length === 1) continue;
    const mcuStride = scan.mcuComponents.length;
    scan.components.forEach(({ index }, place) => {
      const start = blockCount + scan.mcuComponents.indexOf(place);
      planes[index] = { start, lineStride: components[index].horizontalFactor, mcuStride };
    });
    blockCount += mcuStride * mcusPerRow;
  }
  components.forEach(({ horizontalFactor, verticalFactor }, index) => {
    if (planes[index]) return;
    const lineStride = horizontalFactor * mcusPerRow;
    planes[index] = { start: blockCount, lineStride, mcuStride: horizontalFactor };
    blockCount += lineStride * verticalFactor;
  });
  return { planes, blockCount, valuesPerBlock: frame.blockSize ** 2 };
}

/** The row buffer's block for each block that a scan codes in one MCU row, in the scan's order. */
export function scanOrder(
  frame: Frame,
  layout: RowLayout,
  scan: Pick<Scan, 'components'>,
): Int32Array {
  if (scan.components.length === 1) return componentOrder(frame, layout, scan.components[0].index);
  const firsts: number[] = [];
  const strides: number[] = [];
  for (const { index } of scan.components) {
    const { horizontalFactor: across, verticalFactor: down } = frame.components[index];
    const { start, lineStride, mcuStride } = layout.planes[index];
    for (let i = 0; i < across * down; i++) {
      firsts.push(start + Math.floor(i / across) * lineStride + (i % across));
      strides.push(mcuStride);
    }
  }
  const order = new Int32Array(firsts.length * frame.mcusPerRow);
  for (let mcu = 0, at = 0; at < order.length; mcu++) {
    for (let i = 0; i < firsts.length; i++) order[at++] = firsts[i] + mcu * strides[i];
  }
  return order;
}

/** The row buffer's block for each of a component's blocks that hold samples, line by line. */
export function componentOrder(frame: Frame, layout: RowLayout, index: number): Int32Array {
  const { horizontalFactor: across, verticalFactor, blocksPerLine } = frame.components[index];
  const { start, lineStride, mcuStride } = layout.planes[index];
  const order = new Int32Array(verticalFactor * blocksPerLine);
  for (let line = 0, at = 0; line < verticalFactor; line++) {
    for (let x = 0; x < blocksPerLine; x++) {
      order[at++] = start + line * lineStride + Math.floor(x / across) * mcuStride + (x % across);
    }
  }
  return order;
}

/** Scans that write only blocks that no other group's do, apart from a progressive frame's DC. */
export interface ScanGroup {
  /** Places in the frame's list of scans. */
  scans: number[];
  firstBlock: number;
  endBlock: number;
}

/** Groups the scans that can be decoded on separate threads. Progressive DC scans are in none. */
export function scanGroups(frame: Frame, scans: readonly Scan[]): ScanGroup[] {
  const { planes } = rowLayout(frame, scans);
  const groups = new Map<number, ScanGroup>();
  scans.forEach((scan, place) => {
    if (frame.process === 'lossless' || scan.spectralEnd === 0) return;
    const { index } = scan.components[0];
    const { start, mcuStride } = planes[index];
    const endBlock = start + mcuStride * frame.mcusPerRow * scan.linesPerRow;
    const group = groups.get(index) ?? { scans: [], firstBlock: start, endBlock };
    group.scans.push(place);
    groups.set(index, group);
  });
  return [...groups.values()];
}
