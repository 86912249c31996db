export { GpuError } from '@jpeg-restart/core';
export { createGpuBackend, type GpuOptions, type WebGpuBackend } from './backend.js';
export type { Codecs, Crossovers } from './crossovers.js';
