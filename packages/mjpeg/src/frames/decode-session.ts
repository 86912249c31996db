import type { Stats } from '@jpeg-restart/core';
import { type Decoded, type DecodeOptions, decodeSync } from '@jpeg-restart/jpeg-decoder';
import type { Transfers } from '@jpeg-restart/workers';

export interface DecodeTask extends Transfers {
  jpeg: Uint8Array;
  options: DecodeOptions;
  isTimed: boolean;
}

export interface DecodeOutput extends Transfers {
  image: Decoded<DecodeOptions>;
  stats?: Stats;
}

export const decodeSession = {
  decode({ jpeg, options, isTimed }: DecodeTask): DecodeOutput {
    const found: Stats[] = [];
    const image = decodeSync(jpeg, {
      ...options,
      onStats: isTimed ? (stats: Stats) => found.push(stats) : undefined,
    });
    return { image, stats: found[0], transfer: [image.data.buffer as ArrayBuffer] };
  },
};
