import { GpuError, isShared } from '@jpeg-restart/core/internal';
import type { BufferPool } from './buffer-pool.js';
import { type BUFFER_USAGES, MAP_MODE_READ } from './usage.js';

/** Runs calls to a device, and rejects if any fails. WebGPU itself would only log that. */
async function checked(device: GPUDevice, calls: () => void): Promise<void> {
  const kinds = ['validation', 'out-of-memory'] as const;
  for (const kind of kinds) device.pushErrorScope(kind);
  let errors: Promise<(GPUError | null)[]>;
  try {
    calls();
  } finally {
    errors = Promise.all(kinds.map(() => device.popErrorScope().catch(() => null)));
  }
  const error = (await errors).find(Boolean);
  if (error) throw new GpuError(`the GPU failed: ${error.message}`);
}

/** Two for each stage of a submission. */
const MAX_TIMESTAMPS = 16;

/** The start of one of the job's buffers, to be copied to the CPU. */
export type Readback = [name: string, byteLength: number];

/** One call's buffers and submissions. */
export class Work {
  /** By the names that the kernels know them by. */
  readonly buffers: Record<string, GPUBuffer> = {};
  /** The GPU's own milliseconds, if they were asked for and it can tell them. */
  readonly stages: Record<string, number> = {};
  readonly device: GPUDevice;
  /** The most that one buffer can hold. */
  readonly maxBytes: number;
  private readonly pool: BufferPool;
  private readonly timestamps: GPUQuerySet | undefined;
  /** The stages of the submission that is being recorded. */
  private timed: string[] = [];

  private constructor(device: GPUDevice, pool: BufferPool, isTimed: boolean) {
    this.device = device;
    this.pool = pool;
    this.maxBytes = pool.maxBytes;
    const canTime = isTimed && device.features.has('timestamp-query');
    this.timestamps = canTime
      ? device.createQuerySet({ type: 'timestamp', count: MAX_TIMESTAMPS })
      : undefined;
  }

  /** Lends a `Work` to a job, and then takes its buffers back. */
  static async run<Result>(
    device: GPUDevice,
    pool: BufferPool,
    isTimed: boolean,
    job: (work: Work) => Promise<Result>,
  ): Promise<Result> {
    const work = new Work(device, pool, isTimed);
    try {
      const result = await job(work);
      pool.give(Object.values(work.buffers));
      return result;
    } catch (error) {
      // After a failure, a buffer may be invalid or still be mapped.
      for (const buffer of Object.values(work.buffers)) buffer.destroy();
      throw error;
    } finally {
      work.timestamps?.destroy();
    }
  }

  /** Makes sure of a buffer of at least this size. Its contents are arbitrary. */
  take(name: string, byteLength: number, kind: keyof typeof BUFFER_USAGES = 'storage'): GPUBuffer {
    const old: GPUBuffer | undefined = this.buffers[name];
    if (old?.size >= byteLength) return old;
    // What has been recorded may still use the old one.
    if (old) this.buffers[`${name} ${old.size}`] = old;
    this.buffers[name] = this.pool.take(kind, byteLength);
    return this.buffers[name];
  }

  /** Takes a buffer and fills it, before all that is submitted later. */
  fill(name: string, words: Uint32Array | Int32Array, kind?: 'uniform'): void {
    this.take(name, words.byteLength, kind);
    this.write(name, 0, words);
  }

  /** Writes bytes of any length at a multiple of four. */
  write(name: string, offset: number, { buffer, byteOffset, byteLength }: ArrayBufferView): void {
    const view = new Uint8Array(buffer, byteOffset, byteLength);
    const whole = byteLength - (byteLength & 3);
    // Dawn cannot read from shared memory.
    const bytes = isShared(buffer) ? view.slice() : (view as Uint8Array<ArrayBuffer>);
    this.device.queue.writeBuffer(this.buffers[name], offset, bytes.subarray(0, whole));
    if (whole === byteLength) return;
    const rest = new Uint8Array(4);
    rest.set(bytes.subarray(whole));
    this.device.queue.writeBuffer(this.buffers[name], offset + whole, rest);
  }

  /** Records some dispatches as one stage. */
  pass(
    encoder: GPUCommandEncoder,
    stage: string,
    record: (pass: GPUComputePassEncoder) => void,
  ): void {
    const { timestamps: querySet } = this;
    const first = 2 * (this.timed.push(stage) - 1);
    const pass = encoder.beginComputePass({
      timestampWrites: querySet && {
        querySet,
        beginningOfPassWriteIndex: first,
        endOfPassWriteIndex: first + 1,
      },
    });
    record(pass);
    pass.end();
  }

  /** Submits what `record` records. `use` then gets the bytes of `readbacks`, which last only as long as it runs. */
  async submit<Result = void>(
    record: (encoder: GPUCommandEncoder) => void,
    readbacks: Readback[] = [],
    use?: (...contents: ArrayBuffer[]) => Result,
  ): Promise<Result> {
    const { device, timestamps } = this;
    const timed: string[] = [];
    const copies: [buffer: GPUBuffer, size: number][] = [];
    const submitted = checked(device, () => {
      this.timed = timed;
      const encoder = device.createCommandEncoder();
      record(encoder);
      const wanted = [...readbacks];
      if (timestamps && timed.length > 0) {
        const times = this.take('times', 8 * MAX_TIMESTAMPS, 'timestamps');
        encoder.resolveQuerySet(timestamps, 0, 2 * timed.length, times, 0);
        wanted.push(['times', 16 * timed.length]);
      }
      for (const [name, byteLength] of wanted) {
        const size = (byteLength + 3) & ~3;
        const copy = this.take(`${name} back`, size, 'readback');
        encoder.copyBufferToBuffer(this.buffers[name], 0, copy, 0, size);
        copies.push([copy, size]);
      }
      device.queue.submit([encoder.finish()]);
    });
    const mapped = Promise.all(copies.map(([copy, size]) => copy.mapAsync(MAP_MODE_READ, 0, size)));
    const [check, mapping] = await Promise.allSettled([submitted, mapped]);
    if (check.status === 'rejected') throw check.reason;
    if (mapping.status === 'rejected')
      throw new GpuError('the GPU was lost', { cause: mapping.reason });
    const contents = copies.map(([copy, size]) => copy.getMappedRange(0, size));
    const times = new BigInt64Array(contents[readbacks.length] ?? 0);
    for (let i = 0; 2 * i < times.length; i++)
      this.stages[timed[i]] =
        (this.stages[timed[i]] ?? 0) + Number(times[2 * i + 1] - times[2 * i]) / 1e6;
    const result = use?.(...contents) as Result;
    for (const [copy] of copies) copy.unmap();
    return result;
  }
}
