// Builds packages/dct/wasm from its Rust source. With --check it writes nothing, and fails if the
// committed files differ from the fresh build.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const dct = fileURLToPath(new URL('../packages/dct/', import.meta.url));
const built = mkdtempSync(join(tmpdir(), 'kernels-'));

/** A program downloads only the module that it uses. Decoding has every other kernel. */
const ENCODING_ONLY =
  /^(prepareQuantizer|forwardDct|maskingLevels|halveDown|flatten|pixelsToYcc|takeChannel)$/;
const MODULES: Record<string, (name: string) => boolean> = {
  decoding: (name) => !ENCODING_ONLY.test(name),
  encoding: (name) => ENCODING_ONLY.test(name) || name === 'halve' || name === 'memory',
};

try {
  const options = ['--release', '--mode', 'no-install', '--no-pack', '--target', 'web'];
  execFileSync('wasm-pack', ['--quiet', 'build', ...options, '--out-dir', built], {
    cwd: join(dct, 'rust'),
    stdio: 'inherit',
  });
  const [whole, roots, part] = ['kernels_bg.wasm', 'roots.json', 'part.wasm'].map((name) =>
    join(built, name),
  );
  // The kernels cannot panic, so they hold no source path; one would differ between machines.
  if (readFileSync(whole).includes('.rs')) {
    throw new Error('the .wasm holds a source path: remove the code that can panic');
  }
  const names = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(whole))).map(
    ({ name }) => name,
  );
  for (const [module, isKept] of Object.entries(MODULES)) {
    writeFileSync(
      roots,
      JSON.stringify(names.filter(isKept).map((name) => ({ name, export: name, root: true }))),
    );
    execFileSync('wasm-metadce', [whole, '--graph-file', roots, '--all-features', '-o', part]);
    const committed = join(dct, 'wasm', `${module}.wasm`);
    if (!process.argv.includes('--check')) writeFileSync(committed, readFileSync(part));
    else if (!readFileSync(part).equals(readFileSync(committed))) {
      throw new Error(`${module}.wasm differs from its source: run npm run build:wasm`);
    }
  }
} finally {
  rmSync(built, { recursive: true });
}
