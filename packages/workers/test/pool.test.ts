import { execFileSync } from 'node:child_process';
import { CodecError } from '@jpeg-restart/core';
import { runSoon, Staging, threadBudget, withTeam } from '@jpeg-restart/workers';
import { expect, test } from 'vitest';

const url = (name) => JSON.stringify(new URL(`../../${name}/dist/index.js`, import.meta.url).href);
const source = `Promise.all([import(${url('workers')}), import(${url('core')})]).then(([{ serve }, { CodecError }]) => serve(() => ({
  where: () => require('node:worker_threads').threadId,
  refuse() { throw new CodecError('corrupt', 'bad data', 7); },
  die: () => process.exit(3),
})))`;
const program = { source, createSession: () => ({ where: () => 0 }) };
const placesOf = ({ lanes }) => Promise.all(lanes.map((lane) => lane.call('where')));
const onWorker = (job) =>
  withTeam(program, { useful: 1, useCallingThread: false }, ({ lanes }) => job(lanes[0]));

test('a lone job gets the calling thread and workers, and the next one gets them again', async () => {
  const places = await withTeam(program, { useful: 9, threads: 3 }, placesOf);
  expect(new Set(places).size).toBe(3);
  expect(places[2]).toBe(0);
  expect((await withTeam(program, { useful: 9, threads: 3 }, placesOf)).sort()).toEqual(
    places.sort(),
  );
});

test('jobs share one budget, and start in turn', async () => {
  let [busy, most] = [0, 0];
  const order = [];
  const job = (i) => async (team) => {
    order.push(i);
    busy += team.size;
    most = Math.max(most, busy);
    await placesOf(team);
    busy -= team.size;
  };
  await Promise.all(
    Array.from({ length: 30 }, (_, i) =>
      withTeam({ ...program, source: source + ' '.repeat(i % 2) }, { useful: 64 }, job(i)),
    ),
  );
  expect(most).toBe(threadBudget());
  expect([order.length, order[0]]).toEqual([30, 0]);
});

test('a waiting job can be aborted', async () => {
  const controller = new AbortController();
  await withTeam(program, { useful: 999 }, async () => {
    const waiting = withTeam(program, { useful: 1, signal: controller.signal }, placesOf);
    controller.abort(new Error('enough'));
    await expect(waiting).rejects.toThrow('enough');
  });
});

test('a CodecError keeps its class across threads', async () => {
  const error = await onWorker((lane) => lane.call('refuse')).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CodecError);
  expect(error).toMatchObject({ code: 'corrupt', message: 'bad data', offset: 7 });
});

test('a worker that dies fails its own job only', async () => {
  const [dying, other] = await Promise.allSettled([
    onWorker((lane) => lane.call('die')),
    onWorker((lane) => lane.call('where')),
  ]);
  expect(dying.reason.message).toBe('a worker thread died');
  expect(other.value).toBeGreaterThan(0);
  expect(await onWorker((lane) => lane.call('where'))).toBeGreaterThan(0);
});

test('where no worker can start, the calling thread does the work', async () => {
  const broken = { ...program, source: 'throw new Error()' };
  for (let i = 0; i < 2; i++)
    expect(
      await withTeam(broken, { useful: 4, threads: 4, useCallingThread: false }, placesOf),
    ).toEqual([0]);
});

test('idle workers do not keep a process alive', () => {
  const script = `const { withTeam } = await import(${url('workers')});
    await withTeam({ source: ${JSON.stringify(source)}, createSession: () => ({}) }, { useful: 2, threads: 2 }, ({ lanes }) => lanes[0].call('where'));
    setTimeout(() => console.log('still alive'), 3000).unref();
    console.log('done');`;
  expect(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' }),
  ).toBe('done\n');
});

test('a loop of short tasks lets the event loop turn', async () => {
  let hasTurned = false;
  setTimeout(() => {
    hasTurned = true;
  });
  for (let i = 0; i < 100_000 && !hasTurned; i++) await runSoon(() => new Array(1000).fill(i));
  expect(hasTurned).toBe(true);
});

test('the event loop runs between the steps of a call, and other calls do not', async () => {
  const log = [];
  const createSession = () => ({
    *slow(name) {
      setImmediate(() => log.push('turn'));
      for (const end = performance.now() + 3; performance.now() < end; ) yield;
      return log.push(name);
    },
  });
  const counts = await withTeam({ source, createSession }, { useful: 1 }, ({ lanes: [lane] }) =>
    Promise.all([lane.call('slow', 'a'), lane.call('slow', 'b')]),
  );
  expect([log, counts]).toEqual([
    ['turn', 'a', 'turn', 'b'],
    [2, 4],
  ]);
});

test('jobs that overlap hand on all their buffers, and never hold the same one', () => {
  const jobs = [new Staging(), new Staging()];
  const buffers = jobs.map((job) => job.take(1000));
  jobs[0].give([buffers[0]]);
  expect(buffers).not.toContain(new Staging().take(1000));
  jobs[1].give([buffers[1]]);
  for (const job of jobs) job.close();
  const next = new Staging();
  expect([1, 2, 3].map(() => buffers.indexOf(next.take(1000)))).toEqual([1, 0, -1]);
});
