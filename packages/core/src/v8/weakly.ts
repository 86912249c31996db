/** Holds spare memory until the garbage collector wants it. */
export interface Weak<Value> {
  /** The value, unless it has been collected. */
  deref(): Value | undefined;
}

/** workerd has `WeakRef` only for recent compatibility dates, and otherwise keeps nothing. */
export function weakly<Value extends object>(value: Value): Weak<Value> {
  return 'WeakRef' in globalThis ? new WeakRef(value) : { deref: () => undefined };
}
