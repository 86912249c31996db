import { constants } from 'node:os';

/** Turns the first Ctrl-C into a wish to stop after the work under way. A second one kills, which is safe too. */
export class StopSignals {
  /** The exit status that a shell gives for the signal. */
  status: number | undefined;

  constructor(onStop?: () => void) {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.once(signal, () => {
        this.status = 128 + constants.signals[signal];
        onStop?.();
      });
    }
    // Nobody is reading the report any more, as after `| head`, or it cannot be written.
    for (const stream of [process.stdout, process.stderr]) {
      stream.on('error', () => {
        this.status ??= 1;
        process.exitCode = 1;
      });
    }
  }
}
