import { GpuError } from '@jpeg-restart/core/internal';
import groups from './groups.wgsl';

/** Kernels that share their code. */
export interface KernelModule<Name extends string> {
  code: string;
  /** The names of its buffers, by binding number. */
  bindings: string[];
  /** For each kernel, the bindings that it uses. Its name is its entry point, and then any mode. */
  kernels: Partial<Record<Name, number[]>>;
  /** The values of its `MODE`. */
  modes?: string[];
}

/** As in groups.wgsl. */
const GROUPS_PER_ROW = 32_768;

/** Runs a kernel on buffers that have the names of its bindings. A lone count is folded into rows. */
export type Dispatch<Name extends string> = (
  pass: GPUComputePassEncoder,
  name: Name,
  buffers: Record<string, GPUBuffer>,
  groups: number | [across: number, down: number],
  depth?: number,
) => void;

export async function compileKernels<Name extends string>(
  device: GPUDevice,
  modules: KernelModule<Name>[],
): Promise<Dispatch<Name>> {
  const compiling = modules.flatMap(({ code, bindings, kernels, modes = [] }) => {
    const module = device.createShaderModule({ code: groups + code });
    return Object.entries(kernels as Record<string, number[]>).map(async ([name, used]) => {
      const [entryPoint, mode] = name.split(' ');
      const constants = mode ? { MODE: modes.indexOf(mode) } : undefined;
      const pipeline = await device.createComputePipelineAsync({
        label: name,
        layout: 'auto',
        compute: { module, entryPoint, constants },
      });
      return [name, { pipeline, layout: pipeline.getBindGroupLayout(0), bindings, used }] as const;
    });
  });
  const compiled = Object.fromEntries(
    await Promise.all(compiling).catch((cause) => {
      throw new GpuError(`the GPU cannot run the kernels: ${cause.message}`, { cause });
    }),
  );
  return (pass, name, buffers, count, depth = 1) => {
    const { pipeline, layout, bindings, used } = compiled[name];
    const entries = used.map((binding) => ({
      binding,
      resource: { buffer: buffers[bindings[binding]] },
    }));
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, device.createBindGroup({ layout, entries }));
    if (typeof count !== 'number') pass.dispatchWorkgroups(...count, depth);
    else
      pass.dispatchWorkgroups(
        Math.min(count, GROUPS_PER_ROW),
        Math.ceil(count / GROUPS_PER_ROW),
        depth,
      );
  };
}
