import type { KernelModule } from '../kernels.js';
import blocks from './kernels/blocks.wgsl';
import places from './kernels/places.wgsl';
import prelude from './kernels/prelude.wgsl';
import stuff from './kernels/stuff.wgsl';
import tokens from './kernels/tokens.wgsl';

export type EncodeKernel =
  | 'rate'
  | 'transform'
  | 'count symbols'
  | `${'measure' | 'sum' | 'write'} ${'bits' | 'tokens'}`
  | `${'measure' | 'sum' | 'write'}_bytes`;

const PLACES = ['job', 'progress', 'itemMoves', 'groupMoves'];

export const ENCODE_MODULES: KernelModule<EncodeKernel>[] = [
  {
    code: prelude + blocks,
    bindings: ['job', 'source', 'quantizers', 'levels', 'coefficients', 'masks'],
    kernels: { rate: [0, 1, 3], transform: [0, 1, 2, 3, 4, 5] },
  },
  {
    code: prelude + places + tokens,
    bindings: [...PLACES, 'coefficients', 'masks', 'table', 'output', 'markers'],
    modes: ['symbols', 'bits', 'tokens'],
    kernels: {
      'count symbols': [0, 4, 5, 6, 7, 8],
      'measure bits': [0, 2, 3, 4, 5, 6, 7, 8],
      'sum bits': [0, 1, 3],
      'write bits': [0, 1, 2, 3, 4, 5, 6, 7, 8],
      'measure tokens': [0, 2, 3, 4, 5, 6, 7, 8],
      'sum tokens': [0, 1, 3],
      'write tokens': [0, 1, 2, 3, 4, 5, 6, 7, 8],
    },
  },
  {
    code: prelude + places + stuff,
    bindings: [...PLACES, 'output', 'markers', 'stuffed'],
    kernels: {
      measure_bytes: [1, 2, 3, 4, 5, 6],
      sum_bytes: [1, 3, 4],
      write_bytes: [1, 2, 3, 4, 5, 6],
    },
  },
];
