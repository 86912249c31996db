import type { KernelModule } from '../kernels.js';
import huffman from './kernels/huffman.wgsl';
import pixels from './kernels/pixels.wgsl';
import prelude from './kernels/prelude.wgsl';
import unstuff from './kernels/unstuff.wgsl';

export type DecodeKernel =
  | 'count_tiles'
  | 'sum_tiles'
  | 'gather'
  | 'settle'
  | 'sum_chunks'
  | 'read_chunks'
  | 'read_segments'
  | 'transform'
  | 'paint';

export const DECODE_MODULES: KernelModule<DecodeKernel>[] = [
  {
    code: prelude + unstuff,
    bindings: ['job', 'status', 'file', 'tiles', 'clean', 'segments'],
    kernels: { count_tiles: [0, 1, 2, 3], sum_tiles: [0, 1, 3], gather: [0, 1, 2, 3, 4, 5] },
  },
  {
    code: prelude + huffman,
    bindings: ['job', 'status', 'tables', 'clean', 'segments', 'chunks', 'coefficients'],
    kernels: {
      settle: [0, 1, 2, 3, 4, 5, 6],
      sum_chunks: [0, 1, 5],
      read_chunks: [0, 1, 2, 3, 4, 5, 6],
      read_segments: [0, 1, 2, 3, 4, 6],
    },
  },
  {
    code: prelude + pixels,
    bindings: ['job', 'status', 'steps', 'coefficients', 'samples', 'pixels'],
    kernels: { transform: [0, 2, 3, 4], paint: [0, 4, 5] },
  },
];
