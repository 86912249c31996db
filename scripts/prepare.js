// npm runs this when it installs the repository from git. It leaves the command in dist/.

import { execSync } from 'node:child_process';
import { cpSync } from 'node:fs';

// The build's own install runs it too.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  // pnpm asks before it replaces npm's node_modules, unless it runs in CI.
  execSync('npm run -s build', { stdio: 'inherit', env: { ...process.env, CI: 'true' } });
  cpSync('packages/cli/dist', 'dist', { recursive: true });
}
