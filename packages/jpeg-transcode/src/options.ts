import {
  checkBoolean,
  checkChoice,
  checkKeys,
  type Limits,
  resolveLimits,
  type Warning,
} from '@jpeg-restart/core/internal';
import {
  checkRestartInterval,
  type RestartInterval,
} from '@jpeg-restart/jpeg-coefficients/internal';

/** How to rewrite a file, apart from its restart interval. */
export interface RemoveOptions {
  /** Builds the best Huffman tables for the file. Default false. Progressive output always has them. */
  optimize?: boolean;
  /** True converts to progressive, and false to one sequential scan. Default `'keep'`. */
  progressive?: 'keep' | boolean;
  /** Rewrites a file despite a `RewriteRefused`. It never helps one whose coefficients are lost. */
  force?: boolean;
  /**
   * What to keep of the metadata and of all that follows the image. Default `'all'`. Any other choice
   * keeps what it names, and what the picture needs: its colour space, orientation and resolution.
   */
  metadata?: 'all' | 'icc' | 'comments' | 'none';
  /** False drops the orientation with the other metadata, and Exif's resolution, as jpegtran does. */
  keepOrientation?: boolean;
  limits?: Partial<Limits>;
}

/** How to rewrite a file. */
export interface InsertOptions extends RemoveOptions {
  /** Default `'auto'`: about 32 blocks in a sequential scan, and one row in a progressive one. */
  restartInterval?: RestartInterval;
}

/** The options of a comparison, and of `inspect`. */
export interface CompareOptions {
  limits?: Partial<Limits>;
}

/** The options of `compareRewrite`. */
export interface RewriteCompareOptions extends CompareOptions {
  /** Is told how the original deviates from the standard, as far as it was read. */
  onWarning?(warning: Warning): void;
}

export type Settings = Required<InsertOptions> & { limits: Limits };

export const REMOVE_KEYS: readonly string[] = [
  'optimize',
  'progressive',
  'force',
  'metadata',
  'keepOrientation',
  'limits',
];

export function resolveCompareOptions(options: CompareOptions): Limits {
  checkKeys('options', options, ['limits']);
  return resolveLimits(options.limits);
}

export function resolveOptions(options: InsertOptions): Settings {
  checkKeys('options', options, ['restartInterval', ...REMOVE_KEYS]);
  return {
    restartInterval: checkRestartInterval(options.restartInterval ?? 'auto'),
    optimize: checkBoolean('optimize', options.optimize ?? false),
    progressive: checkChoice('progressive', options.progressive ?? 'keep', ['keep', true, false]),
    force: checkBoolean('force', options.force ?? false),
    metadata: checkChoice('metadata', options.metadata ?? 'all', [
      'all',
      'icc',
      'comments',
      'none',
    ]),
    keepOrientation: checkBoolean('keepOrientation', options.keepOrientation ?? true),
    limits: resolveLimits(options.limits),
  };
}
