export { COEFFICIENT_SLOTS } from '@jpeg-restart/core';
export * from './kernels.js';
export { kernelModule } from './module.js';
export { Workspace } from './workspace.js';
