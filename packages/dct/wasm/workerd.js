// workerd compiles nothing at run time, and takes a .wasm file as a module.
import kernels from './kernels.wasm';

export const compileKernels = () => kernels;
