import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Opens a secret address in the browser. Every user can read a program's arguments, so the browser is
 * given a private page that leads on to the address. The page lasts as long as this process.
 */
export async function openBrowser(url: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'jpeg-restart-view-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const page = join(folder, 'open.html');
  const html = `<!doctype html>
<meta http-equiv="refresh" content="0; url=${url}">
<title>jpeg-restart</title>
<a href="${url}">Open the viewer</a>
`;
  writeFileSync(page, html, { mode: 0o600 });
  const { default: open } = await import('open');
  (await open(page)).on('error', () => {});
}
