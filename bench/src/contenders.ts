// The kinds of process in which a contender can run.
import { execFileSync, spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, buildSync } from 'esbuild';
import type { Files } from './inputs.js';
import { CLI, withPage } from './processes.js';
import type { Contender, Settings } from './race.js';
import type { Figures } from './statistics.js';
import type { Stored, Turn } from './timed/loop.js';

type NodeCalls = typeof import('./timed/node-calls.js');
type PageCalls = typeof import('./timed/page-calls.js');
type OptionsOf<Call> = Call extends (_: never, options: infer Options, __: never) => unknown
  ? Options
  : never;

const DIST = fileURLToPath(new URL('../dist/', import.meta.url));

/** Linux keeps `maxRSS` across a fork, so a child of this large process would report its parent's. */
const REPORT_PEAK = `data:text/javascript,${encodeURIComponent(`process.on('exit', () => process.stderr.write(
  '\\npeak ' + /VmHWM:\\s*(\\d+)/.exec(process.getBuiltinModule('fs').readFileSync('/proc/self/status', 'latin1'))[1]))`)}`;

/** As plain JavaScript, as a user's program is: a TypeScript loader adds a thread and a larger heap. */
function compile(name: string, options: BuildOptions): void {
  const entryPoints = [fileURLToPath(new URL(`timed/${name}.ts`, import.meta.url))];
  const outdir = join(DIST, name);
  buildSync({ entryPoints, outdir, bundle: true, format: 'esm', ...options });
}

/** Runs a program to its end, and gives what it prints. */
function run(program: string, args: string[]): { stdout: string; stderr: string } {
  const result = spawnSync(program, args, { encoding: 'utf8', maxBuffer: Infinity });
  if (result.status !== 0) throw result.error ?? new Error(`${program} failed: ${result.stderr}`);
  return result;
}

export class Contenders {
  private readonly settings: Settings;

  constructor(settings: Settings) {
    this.settings = settings;
    compile('node', { platform: 'node', packages: 'external' });
    compile('page', { splitting: true });
  }

  /** A call in a Node of its own. `liveObjects` fill its heap first. */
  inNode<Name extends keyof NodeCalls>(
    call: Name,
    files: Files,
    options: OptionsOf<NodeCalls[Name]>,
    more: { milliseconds?: number; liveObjects?: number } = {},
  ): Contender {
    return async () => {
      const turn = { ...(await this.turnOf(call, files, options)), ...more };
      return JSON.parse(run(this.settings.node, this.argumentsOf(turn)).stdout);
    };
  }

  /** A call in a Chromium of its own, on a page that is not cross-origin isolated, as most are not. */
  inPage<Name extends keyof PageCalls>(
    call: Name,
    files: Files,
    options: OptionsOf<PageCalls[Name]>,
  ): Contender {
    return async () => {
      const turn = await this.turnOf(call, files, options);
      return withPage(async (page) => {
        await page.route('http://localhost/**', (route) => {
          const path = decodeURIComponent(new URL(route.request().url()).pathname);
          if (path === '/') return route.fulfill({ body: '', contentType: 'text/html' });
          return route.fulfill({ path: fileAt(path, turn.files) });
        });
        await page.goto('http://localhost/');
        return page.evaluate<Figures>(
          `import('/page.js').then(({ run }) => run(${JSON.stringify(turn)}))`,
        );
      });
    };
  }

  /**
   * A shell script, timed as a whole and divided by `calls`. It has the files as its arguments, and
   * our command as `ours`. `before` runs first, untimed.
   */
  inShell(script: string, files: Files, more: { calls?: number; before?: string } = {}): Contender {
    return async () => {
      const paths = (await files()).map(({ path }) => path);
      const env = { ...process.env, NODE: this.settings.node, CLI };
      const prelude = 'ours() { "$NODE" "$CLI" "$@" --quiet; }';
      const shell = (text: string): unknown =>
        execFileSync('sh', ['-ec', `${prelude}\n${text}`, 'sh', ...paths], {
          env,
          cwd: join(paths[0], '..'),
        });
      if (more.before) shell(more.before);
      const start = performance.now();
      shell(script);
      return { ms: (performance.now() - start) / (more.calls ?? paths.length) };
    };
  }

  /** The peak resident memory of a Node that makes one pass of a call, in MiB. Linux only. */
  async peakOfCall<Name extends keyof NodeCalls>(
    call: Name,
    files: Files,
    options: OptionsOf<NodeCalls[Name]>,
  ): Promise<number> {
    const turn = { ...(await this.turnOf(call, files, options)), milliseconds: 0 };
    return this.peakOf(...this.argumentsOf(turn));
  }

  /** The same of a Node with these arguments. */
  peakOf(...args: string[]): number {
    const { stderr } = run(this.settings.node, ['--import', REPORT_PEAK, ...args]);
    return Number(/peak (\d+)$/.exec(stderr)?.[1]) / 1024;
  }

  private async turnOf(call: string, files: Files, options: unknown): Promise<Turn> {
    const { milliseconds } = this.settings;
    return { call, options: options as object, files: await files(), milliseconds };
  }

  private argumentsOf(turn: Turn): string[] {
    return [join(DIST, 'node/node.js'), JSON.stringify(turn)];
  }
}

/** What a page asks for: a sample, one of jSquash's modules, or a part of its own script. */
function fileAt(path: string, samples: Stored[]): string {
  if (samples.some((sample) => sample.path === path)) return path;
  const kind = /mozjpeg_(dec|enc)\.wasm$/.exec(path)?.[1];
  return kind
    ? createRequire(import.meta.url).resolve(`@jsquash/jpeg/codec/${kind}/${basename(path)}`)
    : join(DIST, 'page', basename(path));
}
