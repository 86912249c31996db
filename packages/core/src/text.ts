/** The text of a field whose file does not say how it is coded, without the NULs that end it. */
export function decodeText(bytes: Uint8Array): string {
  // A copy, since browsers decode no shared memory.
  const text = bytes.slice(0, bytes.findLastIndex(Boolean) + 1);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(text);
  } catch {
    // What is neither ASCII nor UTF-8 mostly comes from Windows.
    return new TextDecoder('windows-1252').decode(text);
  }
}
