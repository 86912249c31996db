import type { Stats } from '@jpeg-restart/core';
import { type EncodeOptions, encodeSync, type ImageInput } from '@jpeg-restart/jpeg-encoder';

export interface EncodeTask {
  image: ImageInput;
  options: EncodeOptions;
  isTimed: boolean;
  /** The image's memory, which is handed back. */
  transfer: ArrayBuffer[];
}

export interface EncodeOutput {
  jpeg: Uint8Array<ArrayBuffer>;
  stats?: Stats;
  /** The image's memory. */
  transfer: ArrayBuffer[];
}

export const encodeSession = {
  encode({ image, options, isTimed, transfer }: EncodeTask): EncodeOutput {
    const found: Stats[] = [];
    const jpeg = encodeSync(image, {
      ...options,
      onStats: isTimed ? (stats) => found.push(stats) : undefined,
    });
    return { jpeg, stats: found[0], transfer };
  },
};
