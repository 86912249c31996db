import { build } from 'esbuild';
import { gzipSync } from 'zlib';

for (const e of ['{decode}', '*', '{readHeader}']) {
  const r = await build({
    stdin: {
      contents: `export ${e} from '@jpeg-restart/jpeg-decoder'`,
      resolveDir: '/work/main/conformance',
    },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const t = r.outputFiles[0].text;
  console.log(e, t.length, gzipSync(t).length);
  if (e == '*') {
    const w = t.match(/"AGFz[^"]*"/)[0];
    console.log(
      'wasm',
      w.length,
      gzipSync(w).length,
      gzipSync(Buffer.from(w.slice(1, -1), 'base64')).length,
    );
    const i = t.indexOf('"use strict";(()=>');
    console.log(
      i,
      Object.entries(Object.values(r.metafile.outputs)[0].inputs).map(
        ([k, v]) => k + ' ' + v.bytesInOutput,
      ),
    );
  }
}
