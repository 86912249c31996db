// What the other packages of this project use. Any release may change what index.ts does not list.
export { COEFFICIENT_SLOTS } from '@jpeg-restart/core/internal';
export {
  type Address,
  type ChannelKernel,
  type DecodingKernels,
  type EncodingKernels,
  MASKING_LEVELS,
  QUANTIZER_BYTES,
  ROW_MARGIN_BYTES,
  type UnpackingKernels,
} from './kernels.js';
export { decodingKernels, encodingKernels, type KernelModule, unpackingKernels } from './module.js';
export { reserveMemory, Workspace } from './workspace.js';
