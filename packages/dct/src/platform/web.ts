import decoding from '../../wasm/decoding.wasm';
import encoding from '../../wasm/encoding.wasm';
import unpacking from '../../wasm/unpacking.wasm';

export const compileDecoding = (): WebAssembly.Module => compile(decoding);
export const compileEncoding = (): WebAssembly.Module => compile(encoding);
export const compileUnpacking = (): WebAssembly.Module => compile(unpacking);

function compile(hex: string): WebAssembly.Module {
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++) {
    const high = hex.charCodeAt(2 * i);
    const low = hex.charCodeAt(2 * i + 1);
    bytes[i] = ((high + 9 * (high >> 6)) << 4) | ((low + 9 * (low >> 6)) & 15);
  }
  return new WebAssembly.Module(bytes);
}

/** A browser may commit it all. Node's workers run this file too, since one script serves all platforms. */
export const IS_UNTOUCHED_MEMORY_FREE: boolean = 'process' in globalThis;
