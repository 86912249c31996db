import hex from '../../wasm/kernels.wasm';

/** Compiles the inlined module. */
export function compileKernels(): WebAssembly.Module {
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++) {
    const high = hex.charCodeAt(2 * i);
    const low = hex.charCodeAt(2 * i + 1);
    bytes[i] = ((high + 9 * (high >> 6)) << 4) | ((low + 9 * (low >> 6)) & 15);
  }
  return new WebAssembly.Module(bytes);
}
