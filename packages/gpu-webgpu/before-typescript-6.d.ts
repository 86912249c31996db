// From TypeScript 6 on, the DOM's types have WebGPU's, and clash with this package of them.
/// <reference types="@webgpu/types" />
export * from './dist/index.js';
