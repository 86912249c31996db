// A contender's process. Its argument is a turn, and it prints its figures.
import { readFileSync } from 'node:fs';
import { type Turn, takeTurn } from './loop.js';
import * as calls from './node-calls.js';

const turn: Turn & { liveObjects?: number } = JSON.parse(process.argv[2]);
const length = turn.liveObjects ?? 0;
Object.assign(globalThis, { live: Array.from({ length }, (_, i) => ({ name: `x${i}` })) });
const samples = turn.files.map(({ path, ...size }) => ({ ...size, data: readFileSync(path) }));
process.stdout.write(JSON.stringify(await takeTurn(calls, turn, samples)));
