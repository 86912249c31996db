/**
 * The files that a name with `*` or `?` stands for, which the shells of Windows leave to the program.
 * No file there has these in its name. A pattern that matches nothing stays, to be reported as missing.
 */
export async function expandPattern(name: string): Promise<string[]> {
  if (!/[*?]/.test(name.replace(/^\\\\\?\\/, ''))) return [name];
  const { glob } = await import('glob');
  // Brackets, braces and parentheses are common in names, and mean nothing to Windows.
  const matches = await glob(name.replaceAll('[', '[[]'), {
    windowsPathsNoEscape: true,
    nobrace: true,
    noext: true,
  });
  return matches.length > 0 ? matches.sort() : [name];
}
