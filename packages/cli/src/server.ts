import { constants, readdirSync, readFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import parseRange from 'range-parser';
import { type Path, raw, textOf } from './files/path.js';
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
  'Cache-Control': 'no-store',
};

/** Serves the page, and the files by their place in the list. No part of a request becomes a path. */
export function createViewerServer(files: Found[]): Server {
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
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(response, 405);
    const path = (request.url ?? '').replace(/\?.*/s, '').replace(/^\/$/, '/index.html');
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

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status).end();
}

async function send(path: Path, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const file = await open(
    raw(path),
    constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW,
  );
  try {
    const status = await file.stat();
    if (!status.isFile()) return refuse(response, 404);
    const { size } = status;
    const ranges = parseRange(size, request.headers.range ?? '');
    if (ranges === -1) return refuse(response, 416);
    const { start, end } = ranges === -2 ? { start: 0, end: size - 1 } : ranges[0];
    response.writeHead(ranges === -2 ? 200 : 206, {
      'Content-Type': 'application/octet-stream',
      'Content-Length': end + 1 - start,
      'Accept-Ranges': 'bytes',
      ETag: `"${size}-${status.mtimeMs}"`,
      ...(ranges !== -2 && { 'Content-Range': `bytes ${start}-${end}/${size}` }),
    });
    if (size === 0 || request.method === 'HEAD') response.end();
    else await pipeline(file.createReadStream({ start, end, highWaterMark: 1 << 20 }), response);
  } finally {
    await file.close();
  }
}
