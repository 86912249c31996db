import { timingSafeEqual } from 'node:crypto';
import { type BigIntStats, constants, readdirSync, readFileSync } from 'node:fs';
import { type FileHandle, lstat, open, readlink } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import parseRange from 'range-parser';
import { nameKey } from './files/identity.js';
import { type Path, raw, realPath, textOf } from './files/path.js';
import type { Found } from './files/walk.js';

const PAGE = new URL('viewer/', import.meta.url);
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.json': 'application/json',
};
const HEADERS = {
  // These two enable shared memory.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Content-Security-Policy':
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; img-src data:; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-store',
};

/**
 * Serves the page, and the files by their place in the list, all under `/secret/`. Every user of the
 * machine can reach the port. No part of a request becomes a path.
 */
export function createViewerServer(files: Found[], secret: string): Server {
  const page = new Map(
    readdirSync(PAGE).map((name) => [`/${name}`, readFileSync(new URL(name, PAGE))]),
  );
  page.set(
    '/files.json',
    Buffer.from(JSON.stringify(files.map(({ relative }) => textOf(relative)))),
  );
  return createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(HEADERS)));
    // Another site could otherwise point a name of its own at this address, and read the files.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? ''))
      return refuse(response, 403);
    const [, given = '', rest] = /^\/([^/?]*)([^?]*)/.exec(request.url ?? '') ?? [];
    if (!isEqual(given, secret)) return refuse(response, 403);
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(response, 405);
    // The page's addresses are relative.
    if (rest === '') return void response.writeHead(302, { Location: `/${secret}/` }).end();
    const path = rest === '/' ? '/index.html' : rest;
    const file = files[Number(/^\/files\/(\d+)$/.exec(path)?.[1])];
    if (page.has(path))
      response.writeHead(200, { 'Content-Type': TYPES[extname(path)] }).end(page.get(path));
    else if (!file) refuse(response, 404);
    else
      send(file.real, request, response).catch(() =>
        response.headersSent ? response.destroy() : refuse(response, 404),
      );
  });
}

/** How long it takes does not tell how much of a guess was right. */
function isEqual(guess: string, secret: string): boolean {
  const [a, b] = [Buffer.from(guess), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Whether an open file lies at this real path. One of its folders may have become a link since the walk. */
async function liesAt(path: Path, file: FileHandle, { ino }: BigIntStats): Promise<boolean> {
  if (realPath(path) !== path || (await lstat(raw(path), { bigint: true })).ino !== ino)
    return false;
  if (process.platform !== 'linux') return true;
  // Only Linux tells where the open file is, so that a link that comes and goes is caught too.
  return nameKey(await readlink(`/proc/self/fd/${file.fd}`, 'latin1')) === nameKey(path);
}

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status).end();
}

async function send(path: Path, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const file = await open(
    raw(path),
    constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW,
  );
  try {
    const status = await file.stat({ bigint: true });
    if (!status.isFile() || !(await liesAt(path, file, status))) return refuse(response, 404);
    const size = Number(status.size);
    const ranges = parseRange(size, request.headers.range ?? '');
    if (ranges === -1) return refuse(response, 416);
    const { start, end } = ranges === -2 ? { start: 0, end: size - 1 } : ranges[0];
    response.writeHead(ranges === -2 ? 200 : 206, {
      'Content-Type': 'application/octet-stream',
      'Content-Length': end + 1 - start,
      'Accept-Ranges': 'bytes',
      ETag: `"${size}-${status.mtimeNs}"`,
      ...(ranges !== -2 && { 'Content-Range': `bytes ${start}-${end}/${size}` }),
    });
    if (size === 0 || request.method === 'HEAD') response.end();
    else await pipeline(file.createReadStream({ start, end, highWaterMark: 1 << 20 }), response);
  } finally {
    await file.close();
  }
}
