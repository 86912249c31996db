export const ADVICE: string =
  "it needs the package webgpu (npm install webgpu) and a GPU's driver; on Linux, that for Vulkan, with libvulkan1";

/** Dawn rounds timestamps to 65 µs, which only a web page needs. */
const EXACT_TIMES = 'disable-dawn-features=timestamp_quantization';

export async function findGpu(): Promise<GPU | undefined> {
  // Deno has its own. The name is a variable so that bundlers leave the optional package alone.
  const name = 'webgpu';
  return globalThis.navigator?.gpu ?? (await import(name)).create([EXACT_TIMES]);
}
