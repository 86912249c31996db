export const urlOf = (name) =>
  JSON.stringify(new URL(`../../${name}/dist/index.js`, import.meta.url).href);

/** A program of a function that refers to nothing but `CodecError`, `threadId` and its arguments. */
export function programOf(text, more = {}) {
  const source = `const { serve } = require(require('node:url').fileURLToPath(${urlOf('workers')}));
    const { CodecError } = require(require('node:url').fileURLToPath(${urlOf('core')}));
    const { threadId } = require('node:worker_threads');
    serve(${text});`;
  return { source, createSession: new Function('threadId', `return ${text}`)(0), ...more };
}

export const program = programOf(`(setup) => ({
  where: () => threadId,
  setup: () => setup,
  /** Waits on a worker until the gate's first word is set, and then counts itself in the second. */
  pass({ gate, value }) {
    Atomics.wait(gate, 0, 0, 20000);
    Atomics.add(gate, 1, 1);
    return value;
  },
  fill: (bytes) => bytes.fill(7),
  refuse() { throw new CodecError('corrupt', 'bad data', 7); },
  die: () => process.exit(3),
})`);

export function createGate() {
  const gate = new Int32Array(new SharedArrayBuffer(8));
  const open = () => {
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
  };
  return { gate, open, passed: () => Atomics.load(gate, 1) };
}
