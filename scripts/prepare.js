// npm runs this when it installs the repository from git. It leaves the command in dist/, with the
// workspace's packages bundled, since those are not on the registry.

import { execSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';

// The build's own install runs it too.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  // pnpm asks before it replaces npm's node_modules, unless it runs in CI.
  execSync('npm run -s build', { stdio: 'inherit', env: { ...process.env, CI: 'true' } });
  const { build } = await import('esbuild');
  await build({
    entryPoints: ['bin', 'worker', 'encode-worker'].map((name) => `packages/cli/dist/${name}.js`),
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    external: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies),
  });
  cpSync('packages/cli/dist/viewer', 'dist/viewer', { recursive: true });
}
