import decoding from '../../wasm/decoding.wasm';
import encoding from '../../wasm/encoding.wasm';

export const compileDecoding = (): WebAssembly.Module => compile(decoding);
export const compileEncoding = (): WebAssembly.Module => compile(encoding);

function compile(hex: string): WebAssembly.Module {
  return new WebAssembly.Module(Buffer.from(hex, 'hex'));
}
