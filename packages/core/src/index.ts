export { allocateUninitialized, fileSource } from '#platform';
export * from './block-order.js';
export * from './call-options.js';
export * from './checks.js';
export * from './errors.js';
export * from './limits.js';
export * from './raster.js';
export * from './scan-layout.js';
export * from './source.js';
