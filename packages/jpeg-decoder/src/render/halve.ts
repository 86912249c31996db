import type { Canvas } from '@jpeg-restart/core/internal';
import { type KernelModule, Workspace } from '@jpeg-restart/dct/internal';

/**
 * Fills rows of a chroma plane from one that has twice its width, and `down` times its height.
 * `start` and `end` count from the target's top.
 */
export function halveRows(
  module: KernelModule,
  source: Canvas,
  target: Canvas,
  down: number,
  start: number,
  end: number,
): void {
  const { pixelBytes } = source;
  const sourceBytes = source.region.width * pixelBytes;
  const targetBytes = target.region.width * pixelBytes;
  const workspace = Workspace.lease(module);
  const [upper, lower, out] = [0, 1, 2].map(() => workspace.allocate(sourceBytes));
  const memory = new Uint8Array(workspace.buffer());
  const first = out + (target.region.x - source.region.x / 2) * pixelBytes;
  const row = (y: number): Uint8Array => {
    const at = Math.min(y, source.region.height - 1) * sourceBytes;
    return source.bytes.subarray(at, at + sourceBytes);
  };
  for (let y = start; y < end; y++) {
    memory.set(row(down * y), upper);
    memory.set(row(down * y + down - 1), lower);
    workspace.kernels.halve(pixelBytes > 1, upper, lower, source.region.width, out);
    target.bytes.set(memory.subarray(first, first + targetBytes), y * targetBytes);
  }
  workspace.release();
}
