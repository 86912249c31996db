import { setTimeout as sleep } from 'node:timers/promises';
import { CodecError } from '@jpeg-restart/core';
import { Loan, mapInOrder, runJob, runTask, Stopwatch } from '@jpeg-restart/workers';
import { expect, test } from 'vitest';
import { createGate, program, programOf } from './programs.js';

const onWorkers = { useful: 2, threads: 2, useCallingThread: false };
const run = (tasks, options = onWorkers) =>
  runJob(program, { ...options, plan: () => () => tasks.shift() });

test('each task runs once, and every thread takes part', async () => {
  const places = [];
  const tasks = Array.from({ length: 40 }, () => ({
    method: 'where',
    done: (id) => places.push(id),
  }));
  expect(await run(tasks, { useful: 3, threads: 3 })).toBe(3);
  expect([places.length, new Set(places).size]).toEqual([40, 3]);
});

test('a lane gets its setup, runs its tasks in order, and has no more than two ahead', async () => {
  const { gate, open } = createGate();
  const results = [];
  const done = (value) => results.push(value);
  const passes = [1, 2, 3, 4].map((value) => ({ method: 'pass', input: { gate, value }, done }));
  const tasks = [...passes, { method: 'setup', done }];
  const job = run(tasks, { ...onWorkers, useful: 1, setup: (isLocal) => ({ isLocal }) });
  await expect.poll(() => tasks.length).toBe(3);
  open();
  await job;
  expect(results).toEqual([1, 2, 3, 4, { isLocal: false }]);
});

test('a lane without a task is asked again when another task ends', async () => {
  const order = [];
  await runJob(program, {
    ...onWorkers,
    plan({ lanes }) {
      let given = 0;
      return (lane) => {
        if (given === 6 || given > order.length || lane !== lanes[given % 2]) return undefined;
        given++;
        return { method: 'where', done: (id) => order.push(id) };
      };
    },
  });
  expect(order).toEqual([0, 1, 0, 1, 0, 1].map((i) => order[i]));
  expect(order[0]).not.toBe(order[1]);
});

test('the first failure ends the job, but only once the tasks under way have ended', async () => {
  const { gate, open, passed } = createGate();
  const pass = { method: 'pass', input: { gate } };
  const tasks = [{ method: 'refuse' }, ...new Array(20).fill(pass)];
  const outcome = run(tasks).catch((error) => [error, passed()]);
  await expect.poll(() => tasks.length).toBeLessThan(20);
  expect(await Promise.race([outcome, sleep(100, 'running')])).toBe('running');
  open();
  const [error, count] = await outcome;
  expect(error).toBeInstanceOf(CodecError);
  expect(error).toMatchObject({ code: 'corrupt', message: 'bad data', offset: 7 });
  expect([count, tasks.length]).toEqual([3, 17]);
});

test.each([
  [
    'what is done with a result',
    () => [{ method: 'where', done: () => JSON.parse('') }],
    SyntaxError,
  ],
  ['an input that cannot be cloned', () => [{ method: 'where', input: () => {} }], DOMException],
])('%s can fail a job', async (_, tasks, Kind) => {
  await expect(run(tasks())).rejects.toBeInstanceOf(Kind);
});

test('after an abort no task begins, and the job waits for those under way', async () => {
  const { gate, open, passed } = createGate();
  const controller = new AbortController();
  const tasks = new Array(20).fill({ method: 'pass', input: { gate } });
  const outcome = run(tasks, { ...onWorkers, signal: controller.signal }).catch((error) => [
    error,
    passed(),
  ]);
  await expect.poll(() => tasks.length).toBe(16);
  controller.abort('enough');
  open();
  expect([await outcome, tasks.length]).toEqual([['enough', 4], 16]);
});

test('a worker that dies fails its own job, and the next job gets another', async () => {
  await expect(run([{ method: 'die' }])).rejects.toThrow('a worker thread died');
  expect(await run([{ method: 'where' }, { method: 'where' }])).toBe(2);
});

test('a lent buffer is taken back only after the steps that its result needs', async () => {
  const loan = new Loan();
  const bytes = loan.take(1_234_567);
  const seen = [];
  function* done(filled) {
    yield;
    seen.push(filled[0], new Loan().take(1_234_567).buffer === bytes.buffer);
  }
  await run([{ method: 'fill', input: bytes, loan, done }]);
  expect(seen).toEqual([7, false]);
  expect(new Loan().take(1_234_567).buffer).toBe(bytes.buffer);
});

test("the outputs' stages are added up", async () => {
  const { gate, open } = createGate();
  const clock = new Stopwatch(true);
  open();
  const task = { method: 'pass', input: { gate, value: { stages: { work: 2 } } } };
  await run([task, task, task], { ...onWorkers, clock });
  expect(clock.take()).toEqual({ work: 6, dispatch: expect.any(Number) });
});

test.each([1, 3])('a stream of %i threads gives its results in order', async (threads) => {
  const stream = { threads, peak: 0 };
  const slow = programOf(`() => ({
    wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds, [milliseconds, threadId])),
  })`);
  const delays = [300, 0, 20, 0, 10, 0, 0, 1];
  const start = (input) => runTask(slow, { method: 'wait', input }, { stream });
  const results = [];
  for await (const result of mapInOrder(delays, start, { depth: 6 })) results.push(result);
  expect(results.map(([delay]) => delay)).toEqual(delays);
  expect(stream.peak).toBeLessThanOrEqual(threads);
  expect(new Set(results.map(([, id]) => id)).size).toBeGreaterThanOrEqual(Math.min(2, threads));
});

test.each([true, false])(
  'one task can use several programs (local: %s)',
  async (useCallingThread) => {
    const needs = [
      programOf('() => ({ double: (x) => 2 * x })'),
      programOf('() => ({ next: (x) => x + 1 })'),
    ];
    const both = programOf('(_, a, b) => ({ run: (x) => b.next(a.double(x)) })', { needs });
    const results = [];
    const tasks = [{ method: 'run', input: 20, done: (result) => results.push(result) }];
    await runJob(both, { useful: 1, useCallingThread, plan: () => () => tasks.pop() });
    expect(results).toEqual([41]);
  },
);
