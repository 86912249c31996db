export {
  type Address,
  type ChannelKernel,
  COEFFICIENT_SLOTS,
  type DecodingKernels,
  decodingKernels,
  type EncodingKernels,
  encodingKernels,
  type KernelModule,
  QUANTIZER_BYTES,
  type UnpackingKernels,
  unpackingKernels,
  Workspace,
} from './internal.js';
