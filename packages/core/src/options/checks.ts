/** How a wrong value is shown in a message. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  return Object.prototype.toString.call(value).slice(8, -1);
}

/** Returns `value` if it is one of `choices`, and otherwise throws an error that names it. */
export function checkChoice<const T>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  const Fault = choices.some((choice) => typeof choice === typeof value) ? RangeError : TypeError;
  const list = choices.map(describeValue).join(', ');
  throw new Fault(`${name} must be one of ${list}, got ${describeValue(value)}`);
}

/** Returns `value` if it is a whole number in the range. `Infinity` passes when it is `max`. */
export function checkInteger(name: string, value: unknown, min: number, max: number): number {
  const isNumber = typeof value === 'number';
  if (isNumber && Math.floor(value) === value && value >= min && value <= max) return value;
  const range = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`;
  const Fault = isNumber ? RangeError : TypeError;
  throw new Fault(`${name} must be a whole number ${range}, got ${describeValue(value)}`);
}

/** Throws a `TypeError` that names the argument unless `isRight`. */
export function checkType(name: string, value: unknown, isRight: boolean, kind: string): void {
  if (!isRight) throw new TypeError(`${name} must be ${kind}, got ${describeValue(value)}`);
}

/** Returns `value` if it is a boolean. */
export function checkBoolean(name: string, value: unknown): boolean {
  checkType(name, value, typeof value === 'boolean', 'true or false');
  return value as boolean;
}

/** Checks that `value` is an object with only known keys, so that a misspelt one is not ignored. */
export function checkKeys(name: string, value: unknown, keys: readonly string[]): void {
  checkType(name, value, typeof value === 'object' && value !== null, 'an object');
  for (const [key, field] of Object.entries(value as object)) {
    if (field !== undefined && !keys.includes(key)) {
      throw new TypeError(`${name} has no field '${key}'; it takes ${keys.join(', ')}`);
    }
  }
}
