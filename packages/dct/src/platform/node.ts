import decoding from '../../wasm/decoding.wasm';
import encoding from '../../wasm/encoding.wasm';
import unpacking from '../../wasm/unpacking.wasm';

export const compileDecoding = (): WebAssembly.Module => compile(decoding);
export const compileEncoding = (): WebAssembly.Module => compile(encoding);
export const compileUnpacking = (): WebAssembly.Module => compile(unpacking);

function compile(hex: string): WebAssembly.Module {
  return new WebAssembly.Module(Buffer.from(hex, 'hex'));
}

export const IS_UNTOUCHED_MEMORY_FREE: boolean = true;
