/** What to do if there is no adapter. */
export const ADVICE: string = 'it needs a browser with WebGPU, and a page from HTTPS or localhost';

export async function findGpu(): Promise<GPU | undefined> {
  return globalThis.navigator?.gpu;
}
