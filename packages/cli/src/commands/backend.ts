import type { GpuCallOptions } from '@jpeg-restart/core/internal';

/** Runs `use` with the options that `--backend` stands for. One command does not repay a GPU's start, so `auto` is the CPU. */
export async function withBackend<Result>(
  backend: GpuCallOptions['backend'],
  use: (options: GpuCallOptions) => Promise<Result>,
): Promise<Result> {
  if (backend !== 'gpu') return use({});
  const { createGpuBackend } = await import('@jpeg-restart/gpu-webgpu');
  const gpu = await createGpuBackend();
  try {
    return await use({ gpu, backend });
  } finally {
    gpu.dispose();
  }
}
