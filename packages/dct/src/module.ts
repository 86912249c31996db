import { compileKernels } from '#platform';

let compiled: WebAssembly.Module | undefined;

/** The kernels' code, compiled on first use. Post it to a worker to share the compiled code. */
export function kernelModule(): WebAssembly.Module {
  compiled ??= compileKernels();
  return compiled;
}
