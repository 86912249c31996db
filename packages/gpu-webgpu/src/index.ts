export { GpuError } from '@jpeg-restart/core/internal';
export { createGpuBackend, type GpuOptions, type WebGpuBackend } from './backend.js';
export type { Crossovers } from './crossovers.js';
