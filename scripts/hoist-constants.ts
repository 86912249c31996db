/**
 * Moves the vector constants of a module's loops to just before them. It takes and gives the text
 * that `wasm-dis` writes, in which a node's children are indented below it.
 *
 * From Node 22 on, V8 builds a `v128.const` anew at each use, with three instructions. A mutable global
 * is opaque to it, and is kept in a register or on the stack.
 */
export function hoistConstants(text: string): string {
  const globals = new Map<string, string>();
  const hoisted = text.replace(/^ \(func .*\n(?: {2}.*\n)+/gm, (func) => {
    const locals = new Set<string>();
    const body = func.replace(/^( +)\(loop .*\n(?:\1 .*\n)+\1\)\n/gm, (loop) => {
      const names = new Set<string>();
      const rest = loop.replace(/\(v128\.const .*\)/g, (constant) => {
        const name = globals.get(constant) ?? `$constant${globals.size}`;
        globals.set(constant, name);
        names.add(name);
        locals.add(name);
        return `(local.get ${name})`;
      });
      const loads = [...names].map((name) => `(local.set ${name} (global.get ${name}))`);
      return `(block ${loads.join('')}\n${rest})\n`;
    });
    const declared = [...locals].map((name) => `(local ${name} v128)`).join('');
    return body.replace(/^.*\n(?: {2}\(local .*\n)*/, (head) => head + declared);
  });
  const declared = [...globals].map(
    ([constant, name]) => `(global ${name} (mut v128) ${constant})`,
  );
  return hoisted.replace(/^ \(export /m, (next) => `${declared.join('')}\n${next}`);
}
