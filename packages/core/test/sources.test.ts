import { getEventListeners } from 'node:events';
import { appendFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import {
  COEFFICIENT_SLOTS,
  fileSource,
  onAbort,
  resolveLimits,
  toByteSource,
  toBytes,
} from '@jpeg-restart/core/internal';
import { Sandbox } from '@jpeg-restart/fixtures';
import { expect, test } from 'vitest';

const bytes = Uint8Array.of(1, 2, 3, 4, 5);

test('every kind of source reads the same bytes', async () => {
  const box = new Sandbox({ file: bytes });
  const foreign = runInNewContext('Uint8Array.of(1, 2, 3, 4, 5).buffer');
  const inPool = Buffer.from([0, ...bytes]).subarray(1);
  for (const source of [
    bytes,
    bytes.buffer,
    foreign,
    inPool,
    new Blob([bytes]),
    fileSource(box.path('file')),
  ]) {
    const reader = toByteSource(source);
    expect([reader.size, ...(await reader.read(1, 3))]).toEqual([5, 2, 3, 4]);
  }
});

test('a source that comes up short is truncated', async () => {
  const source = toByteSource({ size: 9, read: (offset) => bytes.subarray(offset) });
  await expect(source.read(2, 7)).rejects.toMatchObject({ code: 'truncated', offset: 5 });
});

test('a file that changes after it was opened is not read', async () => {
  const box = new Sandbox({ file: bytes });
  const source = fileSource(box.path('file'));
  appendFileSync(box.path('file'), 'more');
  await expect(source.read(0, 2)).rejects.toThrow('changed after it was opened');
});

test('what is no source is refused by name', () => {
  expect(() => toBytes('photo.jpg')).toThrow(
    "bytes must be a Uint8Array or an ArrayBuffer, got 'photo.jpg'",
  );
  for (const value of ['photo.jpg', undefined, null, { size: 1 }])
    expect(() => toByteSource(value)).toThrow(/^source must be/);
});

test('the callbacks of a signal share a listener, which goes with the last of them', () => {
  const controller = new AbortController();
  const { signal } = controller;
  let calls = 0;
  const count = () => calls++;
  onAbort(signal, count)();
  expect(getEventListeners(signal, 'abort').length).toBe(0);
  const [cancel] = Array.from({ length: 200 }, () => onAbort(signal, count));
  cancel();
  expect(getEventListeners(signal, 'abort').length).toBe(1);
  controller.abort();
  expect(calls).toBe(199);
  onAbort(signal, count);
  expect(calls).toBe(200);
});

test('limits keep their defaults and refuse nonsense', () => {
  expect(resolveLimits({ maxScans: Infinity })).toEqual({
    maxPixels: 5e8,
    maxMemoryBytes: 2 ** 32,
    maxScans: Infinity,
  });
  expect(() => resolveLimits({ maxPixels: 0 })).toThrow(RangeError);
  expect(() => resolveLimits({ pixels: 1 })).toThrow("no field 'pixels'");
});

test('each coefficient has a slot of its own, with DC first', () => {
  expect(COEFFICIENT_SLOTS[0]).toBe(0);
  expect([...COEFFICIENT_SLOTS.toSorted()]).toEqual(Array.from({ length: 64 }, (_, i) => i));
});
