import { onAbort, unlessAborted } from '../../abort.js';
import { CodecError, formatCount } from '../../errors.js';
import { type ByteRange, MAX_READS_AT_ONCE } from '../ranges.js';
import { Semaphore } from '../semaphore.js';

export interface ClientSettings {
  headers: Headers;
  credentials: RequestInit['credentials'];
  signal: AbortSignal | undefined;
  retries: number;
  timeoutMilliseconds: number;
}

/** A reply with a status of 2xx or 416. */
export interface Reply {
  status: number;
  headers: Headers;
  /** The next bytes of the body, or nothing at its end. */
  next(): Promise<Uint8Array | undefined>;
}

const FIRST_PAUSE_MILLISECONDS = 200;
/** A server that asks for a longer pause is not waited for. */
const MAX_PAUSE_MILLISECONDS = 60_000;
/** A timer that is set for longer fires at once. */
const MAX_TIMER_MILLISECONDS = 2 ** 31 - 1;

/** A failure that another try may not have. Its message completes a sentence about the server. */
export class Setback extends Error {
  /** Whether the transfer is getting on all the same, so that the tries are counted anew. */
  hasProgress = false;
}

/** Asks for ranges of one address: a few at a time, within a time limit, and again if that fails. */
export class HttpClient {
  /** Without the query and the password, which may be secrets. */
  readonly name: string;
  private readonly url: string;
  private readonly settings: ClientSettings;
  private readonly connections = new Semaphore(MAX_READS_AT_ONCE);
  /** Of all requests. */
  private bytesReceived = 0;
  /** The time before which the server wants no request. */
  private notBefore = 0;
  private lastDefeat: CodecError | undefined;

  constructor(url: string | URL, settings: ClientSettings) {
    this.name = String(url)
      .replace(/[?#].*/s, '')
      .replace(/\/\/[^/]*@/, '//');
    this.settings = settings;
    try {
      this.url = new Request(url).url;
    } catch {
      // The platform's own message quotes all of it.
      throw new TypeError(`url must be a whole address without a password, got '${this.name}'`);
    }
  }

  /** Runs a task that makes one request, and again after a growing pause while it throws a `Setback`. */
  retrying<Result>(task: () => Promise<Result>): Promise<Result> {
    const { lastDefeat } = this;
    return this.connections.run(async () => {
      // Otherwise a long queue would wait for a dead server many times over.
      if (this.lastDefeat !== lastDefeat) throw this.lastDefeat;
      for (let failures = 0; ; failures++) {
        while (performance.now() < this.notBefore)
          await this.pause(this.notBefore - performance.now());
        try {
          return await task();
        } catch (error) {
          if (!(error instanceof Setback)) throw error;
          if (error.hasProgress) failures = -1;
          else if (failures >= this.settings.retries) {
            const tries = failures > 0 ? `, at the last of ${failures + 1} tries` : '';
            this.lastDefeat = this.failure(error.message, tries);
            throw this.lastDefeat;
          }
          // The random part keeps requests that failed together from returning together.
          const growth = 2 ** Math.max(0, failures) * (1 + Math.random() / 2);
          await this.pause(Math.min(MAX_PAUSE_MILLISECONDS, FIRST_PAUSE_MILLISECONDS * growth));
        }
      }
    });
  }

  /** Makes one request. What `use` leaves of the body is dropped. */
  async get<Result>(
    { start, end }: ByteRange,
    use: (reply: Reply) => Promise<Result>,
  ): Promise<Result> {
    const { credentials, signal } = this.settings;
    const headers = new Headers(this.settings.headers);
    headers.set('Range', `bytes=${start}-${end - 1}`);
    const request = new AbortController();
    const cancel = onAbort(signal, () => request.abort());
    try {
      const { bytesReceived } = this;
      const response = await this.inTime(
        fetch(this.url, { credentials, headers, signal: request.signal }),
        'did not answer',
        // A browser holds requests back while its few connections are busy with the others.
        () => this.bytesReceived > bytesReceived,
      );
      this.checkStatus(response);
      const reader = response.body?.getReader();
      const next = async (): Promise<Uint8Array | undefined> => {
        const part = reader && (await this.inTime(reader.read(), 'broke off its reply'));
        this.bytesReceived += part?.value?.length ?? 0;
        return part?.value;
      };
      return await use({ status: response.status, headers: response.headers, next });
    } finally {
      cancel();
      request.abort();
    }
  }

  /** The error for a server that cannot be read from. */
  failure(cause: string, more = ''): CodecError {
    return new CodecError('network', `the server ${cause} for ${this.name}${more}`);
  }

  private checkStatus({ ok, status, headers }: Response): void {
    if (ok || status === 416) return;
    const cause = `answered ${status}`;
    const mayPass = status === 408 || status === 429 || (status >= 500 && status !== 501);
    if (!mayPass) throw this.failure(cause);
    const pause = pauseAskedFor(headers);
    if (pause > MAX_PAUSE_MILLISECONDS)
      throw this.failure(cause, `, and asks to wait ${formatCount(Math.ceil(pause / 1000))} s`);
    this.notBefore = Math.max(this.notBefore, performance.now() + pause);
    throw new Setback(cause);
  }

  /** Waits for the network. If that fails or stalls, it throws a `Setback`. */
  private async inTime<Result>(
    step: Promise<Result>,
    cause: string,
    isQueued?: () => boolean,
  ): Promise<Result> {
    const { timeoutMilliseconds, signal } = this.settings;
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      return await new Promise((resolve, reject) => {
        const giveUp = (): void => {
          const stall = new Setback(`sent nothing in ${timeoutMilliseconds / 1000} s`);
          reject(Object.assign(stall, { hasProgress: isQueued?.() }));
        };
        timer = setTimeout(giveUp, Math.min(timeoutMilliseconds, MAX_TIMER_MILLISECONDS));
        step.then(resolve, (error) => {
          // Only the code is kept, because some runtimes put the whole address in their errors.
          const code = error?.cause?.code ?? error?.code;
          const detail = typeof code === 'string' ? ` (${code})` : '';
          reject(signal?.aborted ? signal.reason : new Setback(cause + detail));
        });
      });
    } finally {
      clearTimeout(timer);
    }
  }

  private async pause(milliseconds: number): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const over = new Promise((resolve) => {
      timer = setTimeout(resolve, milliseconds);
    });
    await unlessAborted(over, this.settings.signal).finally(() => clearTimeout(timer));
  }
}

/** In milliseconds. `Retry-After` holds seconds or a date (RFC 9110, section 10.2.3). */
function pauseAskedFor(headers: Headers): number {
  const value = headers.get('Retry-After') ?? '';
  if (/^[\d.]+$/.test(value)) return 1000 * Number(value) || 0;
  // The oldest form of date names no zone. The server's clock may differ from this one.
  const timeOf = (date: string): number => Date.parse(date.replace(/(\d{4})$/, '$1 GMT'));
  const now = timeOf(headers.get('Date') ?? '') || Date.now();
  return timeOf(value) - now || 0;
}
