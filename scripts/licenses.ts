import { cpSync, existsSync, readFileSync } from 'node:fs';

/** The outside libraries that are built into a package, instead of being installed beside it. */
const BUNDLED = ['@noble/hashes', 'commander', 'crc-32', 'fzstd', 'pako'];

/** Fills dist/licenses for the package in this folder. A standalone file also holds its dependencies' libraries. */
export function copyLicenses(): void {
  const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const name of Object.keys({ ...dependencies, ...devDependencies })) {
    const inherited = `node_modules/${name}/dist/licenses`;
    if (BUNDLED.includes(name)) cpSync(`node_modules/${name}/LICENSE`, `dist/licenses/${name}.txt`);
    else if (existsSync(inherited)) cpSync(inherited, 'dist/licenses', { recursive: true });
  }
}
