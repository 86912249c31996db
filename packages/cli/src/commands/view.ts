import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { formatOf } from '@jpeg-restart/core/internal';
import { openBrowser } from '../browser.js';
import { inNaturalOrder } from '../files/natural-order.js';
import { type Path, textOf, toPath } from '../files/path.js';
import { readFileHead } from '../files/read.js';
import { plural, printError } from '../report/text.js';
import { createViewerServer } from '../server.js';

const NOT_SHOWN = ['MP4', 'PDF', 'HTML', 'SVG', 'Photoshop', 'PPM or PGM', undefined];

function isShown(path: Path): boolean {
  return /\.mjpe?g$/i.test(path) || !NOT_SHOWN.includes(formatOf(readFileHead(path)));
}

/** `view`. It runs until it is interrupted. Returns the exit status. */
export async function runView(
  names: string[],
  flags: { port?: number; open: boolean },
): Promise<number> {
  const found = inNaturalOrder(names.map(toPath), isShown, { followsLinks: false });
  for (const { path, outcome } of found) {
    const prefix = outcome?.status === 'ignored' ? 'passed over: ' : '';
    if (outcome) printError(`${textOf(path)}: ${prefix}${outcome.message}.`);
  }
  const files = found.filter(({ outcome }) => !outcome);
  if (files.length === 0 && found.length > 0) return 1;

  const secret = randomBytes(16).toString('hex');
  const server = createViewerServer(files, secret).listen(flags.port ?? 0, '127.0.0.1');
  await once(server, 'listening');
  const stopped = Promise.race(
    ['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)),
  );
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${secret}/`;
  process.stdout.write(`${url}\n`);
  process.stderr.write(`Showing ${plural(files.length, 'file')}. Ctrl-C stops.\n`);
  // Without a browser, the address is still there to copy.
  if (flags.open && process.stdout.isTTY) await openBrowser(url).catch(() => {});
  await stopped;
  server.close().closeAllConnections();
  return 0;
}
