// Builds packages/dct/wasm from its Rust source. With --check it writes nothing, and fails if the
// committed file differs from the fresh build.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const dct = fileURLToPath(new URL('../packages/dct/', import.meta.url));
const built = mkdtempSync(join(tmpdir(), 'kernels-'));
const committed = join(dct, 'wasm', 'kernels.wasm');

try {
  const options = ['--release', '--mode', 'no-install', '--no-pack', '--target', 'web'];
  execFileSync('wasm-pack', ['--quiet', 'build', ...options, '--out-dir', built], {
    cwd: join(dct, 'rust'),
    stdio: 'inherit',
  });
  const wasm = readFileSync(join(built, 'kernels_bg.wasm'));
  // The kernels cannot panic, so they hold no source path; one would differ between machines.
  if (wasm.includes('.rs')) {
    throw new Error('the .wasm holds a source path: remove the code that can panic');
  }
  if (!process.argv.includes('--check')) writeFileSync(committed, wasm);
  else if (!wasm.equals(readFileSync(committed))) {
    throw new Error('kernels.wasm differs from its source: run npm run build:wasm');
  }
} finally {
  rmSync(built, { recursive: true });
}
