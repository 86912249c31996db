export { COEFFICIENT_SLOTS } from '@jpeg-restart/core';
export * from './kernels.js';
export { decodingKernels, encodingKernels, type KernelModule, unpackingKernels } from './module.js';
export { reserveMemory, Workspace } from './workspace.js';
