#!/usr/bin/env node

// As after `| head`. It is no reason for a stack trace.
process.stdout.on('error', () => {
  process.exitCode = 1;
});

/** Scripts run `tran` once for each file, so it does not wait for the other commands' syntax. */
async function main(args: string[]): Promise<number> {
  if (args[0] === 'tran') return (await import('./commands/tran.js')).runTran(args.slice(1));
  return (await import('./program.js')).runProgram(args);
}

main(process.argv.slice(2)).then((status) => {
  process.exitCode ||= status;
});
