const specimens = new Map<unknown, object>();

/**
 * Declares that an object will not be used again, and keeps an emptied one of each class alive.
 *
 * V8 frees a class's hidden layout with its last instance, and discards all machine code that
 * relies on that layout. A collection between two images would so send the hot loops back to the
 * interpreter, which costs the next image 4 to 15 ms.
 *
 * Set such a class's object fields in its constructor. V8 takes one that has an initialiser for a
 * constant, so emptying it would discard the code that the first image has just warmed up.
 */
export function keepLayout(instance: object | undefined): void {
  if (!instance || specimens.has(instance.constructor)) return;
  specimens.set(instance.constructor, instance);
  const fields = instance as Record<string, unknown>;
  for (const [name, value] of Object.entries(fields)) {
    if (typeof value === 'object' || typeof value === 'function') fields[name] = undefined;
  }
}
