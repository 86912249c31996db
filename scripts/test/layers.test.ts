import { expect, test } from 'vitest';
import { checkImports } from '../layers.js';

const declared = ['@jpeg-restart/core', '@jpeg-restart/arithmetic'];
const faultsOf = (specifier) =>
  checkImports('huffman', 'src/a/b.ts', `import { x } from '${specifier}';`, declared);

test.each(['@jpeg-restart/core', '@jpeg-restart/core/internal', '../codes.js'])(
  '%s may be imported',
  (specifier) => {
    expect(faultsOf(specifier)).toEqual([]);
  },
);

test.each([
  ['@jpeg-restart/arithmetic', 'lower layer'],
  ['@jpeg-restart/core/src/errors.js', 'not an export'],
  ['../../../core/src/errors.js', 'outside the package'],
  ['@jpeg-restart/bitstream', 'does not declare'],
  ['node:fs', 'only Node'],
  ['fs', 'only Node'],
])('%s may not', (specifier, cause) => {
  expect(faultsOf(specifier)).toEqual([expect.stringContaining(cause)]);
});
