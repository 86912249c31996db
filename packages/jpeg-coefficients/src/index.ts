export * from './damage.js';
export * from './row-layout.js';
export * from './row-reader.js';
export * from './scan-access.js';
export { BlockSmoother, needsSmoothing } from './smoothing.js';
