import { compileDecoding, compileEncoding } from '#platform';
import type { DecodingKernels, EncodingKernels } from './kernels.js';

/** Compiled kernels. Post it to a worker to share the compiled code. */
export interface KernelModule<Kernels = DecodingKernels> {
  /** Tells the modules apart, also after they have been posted. */
  name: 'decoding' | 'encoding';
  code: WebAssembly.Module;
  /** Never set. It lets a workspace have the right type. */
  kernels?: Kernels;
}

let decoding: KernelModule | undefined;
let encoding: KernelModule<EncodingKernels> | undefined;

/** The kernels that make pixels, compiled on first use. */
export function decodingKernels(): KernelModule {
  decoding ??= { name: 'decoding', code: compileDecoding() };
  return decoding;
}

/** The kernels that make coefficients, compiled on first use. */
export function encodingKernels(): KernelModule<EncodingKernels> {
  encoding ??= { name: 'encoding', code: compileEncoding() };
  return encoding;
}
