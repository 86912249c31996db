import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Sandbox } from '@jpeg-restart/fixtures';
import { expect, test } from 'vitest';
import config from '../../typedoc.config.js';

const typedoc = fileURLToPath(new URL('../../node_modules/typedoc/bin/typedoc', import.meta.url));

test('an undocumented export fails the site', () => {
  const own = {
    entryPoints: ['a/index.ts'],
    tsconfig: 'tsconfig.json',
    readme: 'none',
    projectDocuments: [],
  };
  const box = new Sandbox({
    'typedoc.json': JSON.stringify({ ...config, ...own, emit: 'none' }),
    'tsconfig.json': '{ "compilerOptions": { "types": [] } }',
    'package.json': '{ "name": "root" }',
    'a/package.json': '{ "name": "@jpeg-restart/core" }',
    'a/index.ts':
      '/** Said. */\nexport function said(): void {}\nexport function unsaid(): void {}',
  });
  const { status, stderr } = spawnSync(process.execPath, [typedoc], {
    cwd: box.root,
    encoding: 'utf8',
  });
  expect(stderr.match(/\w+(?= \(CallSignature\).*does not have any doc)/g)).toEqual(['unsaid']);
  expect(status).not.toBe(0);
});
