// The main job, in a form that every runtime takes. Its result is compared with Node's.
export async function job(
  { decode, encode, insertRestarts, decodeTiff, encodeFrames, openImage },
  scan,
) {
  const [width, height] = [640, 480];
  const data = new Uint8Array(4 * width * height).map((_, i) => (i % 4 === 3 ? 255 : (i * i) >> 9));
  const threads = [];
  const options = { threads: 2, onStats: (stats) => threads.push(stats.threads) };
  const jpeg = await encode({ width, height, data }, { ...options, restartInterval: 0 });
  const results = [jpeg, insertRestarts(jpeg)];
  results.push((await decode(results[1], options)).data, (await decodeTiff(scan, options)).data);
  results.push((await openImage(scan)).data);
  for await (const frame of encodeFrames([{ width, height, data }])) results.push(frame);
  return {
    threads,
    sums: results.map((bytes) => bytes.reduce((sum, byte) => (31 * sum + byte) | 0)),
  };
}
