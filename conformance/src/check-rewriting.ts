export function checkRewriting(_: Uint8Array): string {
  return '';
}
