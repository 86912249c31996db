import type { Thread } from './web.js';

const PRELUDE = "globalThis.workerPort = require('node:worker_threads').parentPort;";

/** Left alone, V8 grows this to 48 MB in each worker over a long job, for garbage that dies at once. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 6 };

export function startThread(
  source: string,
  onMessage: (message: unknown) => void,
  onFailure: (cause: unknown) => void,
): Thread {
  // Loaded only now, to spare the milliseconds in programs that never start a worker.
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  // Without the host's flags, which may preload its modules or make the script a module.
  const worker = new Worker(PRELUDE + source, {
    eval: true,
    execArgv: [],
    env: {},
    resourceLimits: RESOURCE_LIMITS,
  });
  worker.on('message', onMessage).on('error', onFailure).on('messageerror', onFailure);
  worker.on('exit', (status) => onFailure(new Error(`it exited with status ${status}`)));
  return {
    post: (message, transfer) => worker.postMessage(message, transfer),
    hold: (isHeld) => (isHeld ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}

export function coreCount(): number {
  return process.getBuiltinModule('node:os').availableParallelism();
}

export function nextTurn(callback: () => void): void {
  setImmediate(callback);
}

export function idleTimer(callback: () => void, milliseconds: number): () => void {
  const timer = setTimeout(callback, milliseconds).unref();
  return () => clearTimeout(timer);
}

// V8 counts a transferred buffer as newly allocated each time that it arrives, and so would start a
// full collection every few bands. It does not count a shared one.
export function allocateLendable(byteLength: number): ArrayBuffer {
  return new SharedArrayBuffer(byteLength) as unknown as ArrayBuffer;
}
