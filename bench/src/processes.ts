import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';

export const CLI: string = fileURLToPath(
  new URL('../../packages/cli/dist/bin.js', import.meta.url),
);

/** npm runs a script in the repository's root, but a path in its arguments counts from the caller's folder. */
export function fromCaller(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}

/** The path of a Node that is given as a path, or as a version for npm to fetch. */
export function findNode(pathOrVersion: string): string {
  if (!/^[\d.]+$/.test(pathOrVersion)) return fromCaller(pathOrVersion);
  const args = ['-y', `node@${pathOrVersion}`, '-p', 'process.execPath'];
  return execFileSync('npx', args, { cwd: tmpdir(), encoding: 'utf8' }).trim();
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

/** Lends a page of 1920×1080 in a new headless Chromium. */
export async function withPage<Result>(use: (page: Page) => Promise<Result>): Promise<Result> {
  const { chromium } = await import('playwright-core');
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath });
  try {
    return await use(await browser.newPage({ viewport: { width: 1920, height: 1080 } }));
  } finally {
    await browser.close();
  }
}
