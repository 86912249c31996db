import { BUFFER_USAGES } from './usage.js';

/** What stays allocated between calls: the buffers of a few 4K frames. */
const MAX_IDLE_BYTES = 512 << 20;

/** Buffers that calls take turns with. Their contents are arbitrary. */
export class BufferPool {
  /** The most that one buffer can hold and a kernel can see. */
  readonly maxBytes: number;
  private readonly device: GPUDevice;
  /** With the least recently used first. */
  private idle: GPUBuffer[] = [];

  constructor(device: GPUDevice, maxBytes: number) {
    this.device = device;
    this.maxBytes = maxBytes;
  }

  take(kind: keyof typeof BUFFER_USAGES, byteLength: number): GPUBuffer {
    // Sizes are rounded up by a quarter at most, so that similar images share buffers.
    const unit = 2 ** Math.max(8, Math.floor(Math.log2(byteLength)) - 2);
    const size = Math.min(this.maxBytes, Math.ceil(Math.max(1, byteLength) / unit) * unit);
    const usage = BUFFER_USAGES[kind];
    const at = this.idle.findLastIndex((buffer) => buffer.size === size && buffer.usage === usage);
    return at < 0 ? this.device.createBuffer({ size, usage }) : this.idle.splice(at, 1)[0];
  }

  give(buffers: GPUBuffer[]): void {
    this.idle.push(...buffers);
    let bytes = this.idle.reduce((sum, { size }) => sum + size, 0);
    while (bytes > MAX_IDLE_BYTES) {
      const [oldest] = this.idle.splice(0, 1);
      bytes -= oldest.size;
      oldest.destroy();
    }
  }

  clear(): void {
    for (const buffer of this.idle.splice(0)) buffer.destroy();
  }
}
