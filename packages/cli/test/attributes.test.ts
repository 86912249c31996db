import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { Sandbox } from '@jpeg-restart/fixtures';
import { expect, test } from 'vitest';
import { copyMode } from '../src/files/attributes.js';

test.each([
  [0o640, 0o600],
  [0o664, 0o644],
  [0o2666, 0o666],
])('case %#: another group gets only the rights that everybody has', async (before, after) => {
  const path = new Sandbox({ a: '' }).path('a');
  const file = await open(path);
  await copyMode({ mode: BigInt(before) }, file, false);
  await file.close();
  expect(statSync(path).mode & 0o7777).toBe(after);
});
