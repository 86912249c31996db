import { spawnSync } from 'node:child_process';

/** What a tool did. libjpeg's tools exit with 0, with 1 for an error, and with 2 for a warning. */
export interface ToolRun {
  status: number;
  output: Buffer;
  message: string;
}

/** Runs a tool from the PATH. A missing tool is an error, never a reason to skip. */
export function runTool(name: string, args: string[], input?: Uint8Array): ToolRun {
  const { status, stdout, stderr, error } = spawnSync(name, args, { input, maxBuffer: 2 ** 31 });
  // A tool may stop reading once it has refused its input.
  if (status === null || (error && !error.message.includes('EPIPE'))) {
    throw new Error(`${name} did not run; see CONTRIBUTING.md for the reference tools`, {
      cause: error,
    });
  }
  return { status, output: stdout, message: stderr.toString().trim() };
}

/** Runs a tool that must succeed, and returns what it wrote. */
export function toolOutput(name: string, args: string[], input?: Uint8Array): Buffer {
  const { status, output, message } = runTool(name, args, input);
  if (status !== 0) throw new Error(`${name} ${args.join(' ')}: ${message}`);
  return output;
}

/** Throws unless the djpeg on the PATH is libjpeg-turbo 3. Returns its version line. */
export function requireLibjpegTurbo3(): string {
  const { message } = runTool('djpeg', ['-version']);
  if (!message.startsWith('libjpeg-turbo version 3.')) {
    throw new Error(`djpeg must be from libjpeg-turbo 3, but says: ${message}`);
  }
  return message;
}

/** A PGM or PPM image. */
export interface Pnm {
  width: number;
  height: number;
  format: 'gray' | 'rgb';
  data: Uint8Array | Uint16Array;
}

/** Reads what djpeg writes: a header of three lines, and big-endian samples. */
export function readPnm(file: Buffer): Pnm {
  const header = /^P([56])\n(\d+) (\d+)\n(\d+)\n/.exec(file.toString('latin1', 0, 40));
  if (!header) throw new Error('djpeg wrote no image');
  const [width, height, max] = header.slice(2).map(Number);
  const bytes = file.subarray(header[0].length);
  const data =
    max < 256 ? bytes : new Uint16Array(bytes.length / 2).map((_, i) => bytes.readUInt16BE(2 * i));
  return { width, height, format: header[1] === '5' ? 'gray' : 'rgb', data };
}

/** djpeg's pixels for a file that it reads without a warning. */
export function djpeg(jpeg: Uint8Array, ...args: string[]): Pnm {
  return readPnm(toolOutput('djpeg', args, jpeg));
}
