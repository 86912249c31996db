#!/usr/bin/env node
import { main } from './program.js';

// As after `| head`. It is no reason for a stack trace.
process.stdout.on('error', () => {
  process.exitCode = 1;
});

main(process.argv.slice(2)).then((status) => {
  process.exitCode ||= status;
});
