import { addressSpaceShares, readSystemFile } from '@jpeg-restart/core/internal';
import { containerThreads } from '../container.js';
import type { Thread } from './web.js';

const PRELUDE = `globalThis.workerPort = require('node:worker_threads').parentPort;
globalThis.runScript = (_, source) => {
  const { constants, runInThisContext } = require('node:vm');
  const importModuleDynamically = constants?.USE_MAIN_CONTEXT_DEFAULT_LOADER;
  runInThisContext('(require) => {' + source + '\\n}', { importModuleDynamically })(require);
};`;

export const CAN_LOAD_LATER: boolean = true;

/** Left alone, V8 grows this to 48 MB in each worker over a long job, for garbage that dies at once. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 6 };

export function startThread(
  runtime: string,
  _scripts: string[],
  onMessage: (message: unknown) => void,
  onFailure: (cause: unknown) => void,
): Thread {
  if (addressSpaceShares() === 0) throw new Error('ulimit -v leaves no room for a worker');
  // Loaded only now, to spare the milliseconds in programs that never start a worker.
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  // Without the host's flags, which may preload its modules or make the script a module.
  const worker = new Worker(PRELUDE + runtime, {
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
  const cores = process.getBuiltinModule('node:os').availableParallelism();
  return Math.min(cores, containerThreads(readSystemFile), addressSpaceShares() || 1);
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
