const callbacksOf = /* @__PURE__ */ new WeakMap<AbortSignal, Set<() => void>>();

function notify(this: AbortSignal): void {
  for (const callback of callbacksOf.get(this) ?? []) callback();
}

/**
 * Calls back when the signal fires, or at once if it has, and returns a function that cancels this.
 * All callbacks of a signal share one listener, because Node warns of a leak at the eleventh.
 */
export function onAbort(signal: AbortSignal | undefined, callback: () => void): () => void {
  if (signal?.aborted) callback();
  if (!signal || signal.aborted) return () => {};
  const callbacks = callbacksOf.get(signal) ?? new Set();
  const own = (): void => callback();
  callbacksOf.set(signal, callbacks.add(own));
  signal.addEventListener('abort', notify);
  return () => {
    callbacks.delete(own);
    if (callbacks.size === 0) signal.removeEventListener('abort', notify);
  };
}

/** The task's result, or the signal's reason if that comes first. */
export function unlessAborted<Result>(
  task: Result | Promise<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  if (!signal) return Promise.resolve(task);
  return new Promise((resolve, reject) => {
    const cancel = onAbort(signal, () => reject(signal.reason));
    Promise.resolve(task).then(resolve, reject).finally(cancel);
  });
}
