import { execFileSync } from 'node:child_process';
import { runSoon, threadBudget, withTeam } from '@jpeg-restart/workers/internal';
import { expect, test } from 'vitest';
import { program, programOf, urlOf } from './programs.js';

const { source } = program;
const placesOf = ({ lanes }) => Promise.all(lanes.map((lane) => lane.call('where')));
const onWorker = (job) =>
  withTeam(program, { useful: 1, useCallingThread: false }, ({ lanes }) => job(lanes[0]));

test('a lone job gets the calling thread and workers, and the next one gets them for another program', async () => {
  const places = await withTeam(program, { useful: 9, threads: 3 }, placesOf);
  expect(new Set(places).size).toBe(3);
  expect(places[2]).toBe(0);
  const other = programOf('() => ({ where: () => threadId })');
  expect((await withTeam(other, { useful: 9, threads: 3 }, placesOf)).sort()).toEqual(
    places.sort(),
  );
});

test('jobs share one budget, and start in turn', async () => {
  // With the script on every worker, no job waits for a load while a later one begins.
  await withTeam(
    program,
    { useful: 999, threads: threadBudget(), useCallingThread: false },
    placesOf,
  );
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
    Array.from({ length: 30 }, (_, i) => withTeam(program, { useful: 64 }, job(i))),
  );
  expect(most).toBe(threadBudget());
  expect(order).toEqual([...Array(30).keys()]);
});

test('a waiting job can be aborted', async () => {
  const controller = new AbortController();
  await withTeam(program, { useful: 999 }, async () => {
    const waiting = withTeam(program, { useful: 1, signal: controller.signal }, placesOf);
    controller.abort(new Error('enough'));
    await expect(waiting).rejects.toThrow('enough');
  });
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
  const script = `const { withTeam } = await import(${urlOf('workers')});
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
      for (const end = performance.now() + 3; performance.now() < end;) yield;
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

test('a script that never serves does not hold its worker for good', async () => {
  const mute = { ...program, source: '"no call of serve"' };
  expect(await withTeam(mute, { useful: 2, threads: 2 }, placesOf)).toEqual([0]);
  expect(await withTeam(program, { useful: 2, threads: 2 }, placesOf)).toHaveLength(2);
}, 20_000);

test("a program's first job gets more than one thread only if it is long", () => {
  const internal = urlOf('workers').replace('index.js', 'internal.js');
  const script = `require('node:os').availableParallelism = () => 2;
    const { threadsFor, withTeam } = require(require('node:url').fileURLToPath(${internal}));
    const first = [threadsFor('auto', 50), threadsFor('auto', 500), threadsFor(2, 50)];
    withTeam({ source: '', createSession: Object }, { useful: 1 }, async () => {})
      .then(() => console.log(...first, threadsFor('auto', 50)));`;
  expect(execFileSync(process.execPath, ['-e', script], { encoding: 'utf8' })).toBe('1 2 2 2\n');
});
