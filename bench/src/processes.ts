import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser } from 'playwright-core';

export const CLI: string = fileURLToPath(
  new URL('../../packages/cli/dist/bin.js', import.meta.url),
);

/** Linux keeps `maxRSS` across a fork, so a child of this large process would report its parent's. */
const REPORT_PEAK = `process.on('exit', () => process.stderr.write(
  '\\npeak ' + /VmHWM:\\s*(\\d+)/.exec(process.getBuiltinModule('fs').readFileSync('/proc/self/status', 'latin1'))[1]))`;

const here = fileURLToPath(new URL('.', import.meta.url));

/** npm runs a script in the repository's root, but a path in its arguments counts from the caller's folder. */
export function fromCaller(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}

/** Runs an ES module in a new Node, and returns what it prints. */
export function runScript(script: string, ...args: string[]): string {
  return execFileSync(process.execPath, ['--input-type=module', '-e', script, ...args], {
    cwd: here,
    encoding: 'utf8',
  });
}

/** Runs Node with these arguments, and returns its peak resident memory in MiB. Linux only. */
export function peakMebibytes(...args: string[]): number {
  const preload = `data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`;
  const { status, stderr } = spawnSync(process.execPath, ['--import', preload, ...args], {
    cwd: here,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(stderr);
  return Number(/peak (\d+)$/.exec(stderr)?.[1]) / 1024;
}

/** The peak of an ES module, as `peakMebibytes` gives it. */
export function peakOfScript(script: string): number {
  return peakMebibytes('--input-type=module', '-e', script);
}

export async function withFolder<Result>(
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'jpeg-restart-bench-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function launchChromium(): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: execFileSync('which', ['chromium']).toString().trim() });
}
