import type { Address, Workspace } from '@jpeg-restart/dct/internal';
import type { Plan, Surface, SurfaceInput } from '../plan/plan.js';
import type { ComponentLines } from './component-lines.js';

/** Gives a component's samples for stored row `y` of a surface's clip, while `lines` holds MCU row `row`. */
export type Upsampler = (y: number, row: number) => Address;

export function createUpsampler(
  { frame, window }: Plan,
  surface: Surface,
  { filtersX, filtersY }: SurfaceInput,
  lines: ComponentLines,
  workspace: Workspace,
): Upsampler {
  const { kernels } = workspace;
  const { plane, width } = lines;
  const deep = frame.bitsPerSample > 8;
  const sampleBytes = deep ? 2 : 1;
  const left = surface.clip.x - window.firstColumn * surface.mcuWidth;
  const out = workspace.allocate(
    (window.endColumn - window.firstColumn) * surface.mcuWidth * sampleBytes,
  );

  return (y, row) => {
    const nearLine = ((y * plane.mcuHeight) / surface.mcuHeight) | 0;
    const near = lines.line(nearLine - row * plane.mcuHeight);
    if (filtersY) {
      // The image's edges repeat the last real line, not the padding.
      const farLine = Math.max(0, Math.min(plane.height - 1, nearLine + 2 * (y & 1) - 1));
      const far = lines.line(farLine - row * plane.mcuHeight);
      if (filtersX) kernels.doubleBoth(deep, near, far, width, out);
      else kernels.doubleDown(deep, near, far, width, 1 + (y & 1), out);
    } else if (filtersX) {
      kernels.doubleAcross(deep, near, width, out);
    } else if (plane.mcuWidth < surface.mcuWidth) {
      kernels.stretch(deep, near, plane.mcuWidth, surface.mcuWidth, left + surface.clip.width, out);
    } else {
      return near + left * sampleBytes;
    }
    return out + left * sampleBytes;
  };
}
