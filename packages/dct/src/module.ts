import base64 from '../wasm/kernels.wasm';

let compiled: WebAssembly.Module | undefined;

/** The kernels' code, compiled on first use. Post it to a worker to share the compiled code. */
export function kernelModule(): WebAssembly.Module {
  if (compiled) return compiled;
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  compiled = new WebAssembly.Module(bytes);
  return compiled;
}
