import hex from '../../wasm/kernels.wasm';

export function compileKernels(): WebAssembly.Module {
  return new WebAssembly.Module(Buffer.from(hex, 'hex'));
}
