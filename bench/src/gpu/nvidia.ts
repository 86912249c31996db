import { execFile, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { withFolder } from '../processes.js';

// It decodes from host memory to the GPU's, and encodes from the GPU's to the GPU's.
const TORCHVISION = `
import statistics, sys, time, torch
from torchvision.io import decode_jpeg, encode_jpeg, read_file
file = read_file(sys.argv[1])
image = decode_jpeg(file, device='cuda')
call = (lambda: encode_jpeg(image, quality=90)) if sys.argv[2] == 'encode' else (lambda: decode_jpeg(file, device='cuda'))
times = []
for _ in range(11):
    torch.cuda.synchronize()
    start = time.perf_counter()
    call()
    torch.cuda.synchronize()
    times.append(1000 * (time.perf_counter() - start))
print(statistics.median(times[2:]))
`;

let hasTorch: boolean | undefined;

/** nvJPEG's milliseconds through torchvision, where PyTorch has CUDA. */
export async function timeNvjpeg(
  jpeg: Uint8Array,
  work: 'decode' | 'encode',
): Promise<number | undefined> {
  hasTorch ??=
    spawnSync('python3', ['-c', 'import torch, torchvision; assert torch.cuda.is_available()'])
      .status === 0;
  if (!hasTorch) return undefined;
  return withFolder(async (folder) => {
    const path = join(folder, 'frame.jpg');
    writeFileSync(path, jpeg);
    const { stdout, stderr } = spawnSync('python3', ['-c', TORCHVISION, path, work], {
      encoding: 'utf8',
    });
    if (stdout === '') console.error(`torchvision failed: ${stderr.trim().split('\n').at(-1)}`);
    return Number.parseFloat(stdout) || undefined;
  });
}

async function watts(): Promise<number | undefined> {
  const query = ['--query-gpu=power.draw', '--format=csv,noheader,nounits'];
  const reply = await promisify(execFile)('nvidia-smi', query).catch(() => undefined);
  return Number.parseFloat(reply?.stdout ?? '') || undefined;
}

/** The GPU's whole energy for one of many calls, where it reports its power. That is a mean over the last second. */
export async function joulesOf(call: () => Promise<unknown>): Promise<number | undefined> {
  if (!(await watts())) return undefined;
  const start = performance.now();
  let calls = 0;
  for (; performance.now() - start < 1500; calls++) await call();
  const seconds = (performance.now() - start) / 1000;
  return (((await watts()) ?? Number.NaN) * seconds) / calls;
}
