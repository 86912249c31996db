// workerd compiles nothing at run time, and takes a .wasm file as a module.
import decoding from './decoding.wasm';
import encoding from './encoding.wasm';
import unpacking from './unpacking.wasm';

export const compileDecoding = () => decoding;
export const compileEncoding = () => encoding;
export const compileUnpacking = () => unpacking;
export const IS_UNTOUCHED_MEMORY_FREE = false;
