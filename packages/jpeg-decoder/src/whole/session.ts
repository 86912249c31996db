import type { Stats } from '@jpeg-restart/core/internal';
import { disposable, release, type Transfers } from '@jpeg-restart/workers/internal';
import { decodeSync } from '../decode.js';
import type { Decoded, DecodeOptions } from '../options.js';

interface FileTask extends Transfers {
  jpeg: Uint8Array;
  options: DecodeOptions;
  /** The memory of a released image, which may fit this one. */
  spare: Uint8Array | undefined;
  isTimed: boolean;
}

/** The whole decoder on any thread, for the tasks of other packages. */
export interface FileDecoder {
  /** For a session that has this one among its needs. */
  decodeSync(jpeg: Uint8Array, options?: DecodeOptions): Decoded<DecodeOptions>;
  /** Hands the image over. */
  decode(task: FileTask): { image: Decoded<DecodeOptions>; stats: Stats | undefined } & Transfers;
}

export function createFileDecoder(): FileDecoder {
  return {
    decodeSync,
    decode({ jpeg, options, spare, isTimed }): ReturnType<FileDecoder['decode']> {
      if (spare) release(disposable({ data: spare }, true));
      const found: Stats[] = [];
      const onStats = isTimed ? (stats: Stats): number => found.push(stats) : undefined;
      const image = decodeSync(jpeg, { ...options, onStats });
      return { image, stats: found[0], transfer: [image.data.buffer as ArrayBuffer] };
    },
  };
}
