import source from '../worker.js?inline';

export const workerSource: string = source;

export function inflate(input: Uint8Array, capacity: number): Uint8Array | undefined {
  const { inflateSync, constants } = process.getBuiltinModule('node:zlib');
  try {
    return inflateSync(input, {
      chunkSize: Math.max(capacity + 1, constants.Z_MIN_CHUNK),
      maxOutputLength: capacity,
      finishFlush: constants.Z_SYNC_FLUSH,
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return undefined;
    throw error;
  }
}
