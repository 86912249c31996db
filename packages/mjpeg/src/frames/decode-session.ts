import type { Stats } from '@jpeg-restart/core';
import { type Decoded, type DecodeOptions, decodeSync } from '@jpeg-restart/jpeg-decoder';
import type { Transfers } from '@jpeg-restart/workers';

export interface DecodeTask extends Transfers {
  jpeg: Uint8Array;
  options: DecodeOptions;
  /** Memory for the image, if it is large enough. */
  spare: ArrayBuffer | undefined;
  isTimed: boolean;
}

export interface DecodeOutput extends Transfers {
  image: Decoded<DecodeOptions>;
  stats?: Stats;
}

export const decodeSession = {
  decode(task: DecodeTask): DecodeOutput {
    const { jpeg, options, spare, isTimed } = task;
    const found: Stats[] = [];
    try {
      const image = decodeSync(jpeg, {
        ...options,
        into: spare && new Uint8Array(spare),
        onStats: isTimed ? (stats: Stats) => found.push(stats) : undefined,
      });
      const transfer = [image.data.buffer as ArrayBuffer];
      return { image, stats: found[0], transfer };
    } catch (error) {
      // Memory that is too small is refused before any work.
      if (spare && error instanceof RangeError)
        return decodeSession.decode({ ...task, spare: undefined });
      throw error;
    }
  },
};
