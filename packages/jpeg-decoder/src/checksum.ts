import crc32 from 'crc-32';

export function checksum(bytes: Uint8Array): number {
  return crc32.buf(bytes) >>> 0;
}
