// What the manual's snippets leave to the reader. readmes.test.ts makes each export a global.
// The library's own functions do not belong here: a snippet imports what it calls.

import { once } from 'node:events';
import { createWriteStream, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Raster } from '@jpeg-restart/core';
import type { createGpuBackend } from '@jpeg-restart/gpu-webgpu';

/** A file of the kind that the page is about. */
export const bytes: Uint8Array = readFileSync('input');
export const file = new Blob([readFileSync('input')]);
export const output = createWriteStream('output');

const picture: Raster = { width: 8, height: 8, format: 'rgba', data: new Uint8ClampedArray(256) };
export const decodeQoi = (_bytes: Uint8Array, _options: object): Raster => picture;
export async function* camera(): AsyncGenerator<Raster> {
  yield* [picture, picture];
}

export function show(image: Raster): void {
  if (image.data.length === 0) throw new Error('nothing to show');
}
export const measure = show;

const server = createServer((_, response) => response.setHeader('Connection', 'close').end(bytes));
await once(server.listen(0, '127.0.0.1').unref(), 'listening');
export const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
export const cameraUrl = url;

// These have only types, for the snippets that are not run.
export declare const context: CanvasRenderingContext2D;
export declare const handle: FileSystemFileHandle;
export declare const gpu: Awaited<ReturnType<typeof createGpuBackend>>;
export declare const thumbnails: Uint8Array[];
export declare const jpegs: AsyncIterable<Uint8Array>;
