// Builds packages/dct/wasm from its Rust source. With --check it writes nothing, and fails if the
// committed files differ from the fresh build.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hoistConstants } from './hoist-constants.js';

const dct = fileURLToPath(new URL('../packages/dct/', import.meta.url));
const built = mkdtempSync(join(tmpdir(), 'kernels-'));

/** Each module's kernels. A program downloads only the modules that it uses. */
const MODULES = {
  decoding: `inverseDct doubleAcross doubleDown doubleBoth stretch halve
    yccToPixels yccToChannel rgbToChannel invert darken toEightBits interleave reorient`,
  encoding:
    'prepareQuantizer forwardDct maskingLevels halve halveDown flatten pixelsToYcc takeChannel',
  unpacking: 'accumulate shuffle spreadBits toEightBits interleave reorient',
};

const OPTIMIZER = [
  '-O3',
  // It inlines only those of opaque.rs. Small loops keep their registers when they are not inlined.
  '--one-caller-inline-max-function-size=0',
  '--flexible-inline-max-function-size=0',
  '--always-inline-max-function-size=3',
  // Only an overflowing stack would reach the first kilobyte. This folds offsets into loads and stores.
  '--low-memory-unused',
  '--strip-producers',
  ...['simd', 'bulk-memory', 'sign-ext', 'nontrapping-float-to-int'].map(
    (name) => `--enable-${name}`,
  ),
];

try {
  execFileSync('cargo', ['build', '--quiet', '--release', '--locked', '--target-dir', built], {
    cwd: join(dct, 'rust'),
    stdio: 'inherit',
  });
  const [whole, roots, part] = [
    'wasm32-unknown-unknown/release/kernels.wasm',
    'roots.json',
    'part.wasm',
  ].map((name) => join(built, name));
  execFileSync('wasm-opt', [whole, ...OPTIMIZER, '-o', whole]);
  // The kernels cannot panic, so they hold no source path; one would differ between machines.
  if (readFileSync(whole).includes('.rs')) {
    throw new Error('the .wasm holds a source path: remove the code that can panic');
  }
  const text = join(built, 'kernels.wat');
  execFileSync('wasm-dis', [whole, '-o', text]);
  writeFileSync(text, hoistConstants(readFileSync(text, 'utf8')));
  execFileSync('wasm-as', [text, '--all-features', '-o', whole]);
  for (const [module, names] of Object.entries(MODULES)) {
    writeFileSync(
      roots,
      JSON.stringify(names.split(/\s+/).map((name) => ({ name, export: name, root: true }))),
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
