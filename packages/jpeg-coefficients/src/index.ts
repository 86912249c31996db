export * from './damage.js';
export * from './restart-interval.js';
export * from './row-layout.js';
export * from './row-reader.js';
export * from './scan-access.js';
export { standardScans } from './scan-scripts.js';
export { BlockSmoother, needsSmoothing } from './smoothing.js';
export * from './write-scans.js';
