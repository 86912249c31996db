import { compileDecoding, compileEncoding, compileUnpacking } from '#platform';
import type { DecodingKernels, EncodingKernels, UnpackingKernels } from './kernels.js';

/** Compiled kernels. Post it to a worker to share the compiled code. */
export interface KernelModule<Kernels = DecodingKernels> {
  /** Tells the modules apart, also after they have been posted. */
  name: 'decoding' | 'encoding' | 'unpacking';
  /** A `WebAssembly.Module`, for which a project without the DOM's types has no name. */
  code: object;
  /** Never set. It lets a workspace have the right type. */
  kernels?: Kernels;
}

let decoding: KernelModule | undefined;
let encoding: KernelModule<EncodingKernels> | undefined;
let unpacking: KernelModule<UnpackingKernels> | undefined;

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

/** The kernels that make pixels of a TIFF's rows, compiled on first use. */
export function unpackingKernels(): KernelModule<UnpackingKernels> {
  unpacking ??= { name: 'unpacking', code: compileUnpacking() };
  return unpacking;
}
