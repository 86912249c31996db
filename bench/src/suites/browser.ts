import type { Inputs } from '../inputs.js';
import type { Timing } from '../measure.js';
import { withPage } from '../page.js';
import type { Table } from '../table.js';
import { byRatio, jpegCases, SIZES } from './cases.js';

const CODECS = `
  import { decode, decodeSync } from '/@jpeg-restart/jpeg-decoder/dist/standalone.js';
  import { encode, encodeSync } from '/@jpeg-restart/jpeg-encoder/dist/standalone.js';
  import { decode as theirDecode, encode as theirEncode } from '/@jsquash/jpeg/index.js';
  function callsFor(kind, jpeg, blob) {
    const image = decodeSync(jpeg), { data, width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    return kind === 'decode' ? {
      sync: () => decodeSync(jpeg),
      async: () => decode(jpeg),
      jSquash: () => theirDecode(jpeg),
      async canvas() {
        context.drawImage(await createImageBitmap(blob), 0, 0);
        context.getImageData(0, 0, width, height);
      },
    } : {
      sync: () => encodeSync(image),
      async: () => encode(image),
      jSquash: () => theirEncode(image, { quality: 85, baseline: true, progressive: false, optimize_coding: false }),
      canvas() {
        context.putImageData(new ImageData(data, width, height), 0, 0);
        return context.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
      },
    };
  }`;

export function browser(inputs: Inputs, { rounds }: Timing): Promise<Table[]> {
  return withPage(CODECS, rounds, async (time) => {
    const rows: Table['rows'] = [];
    for (const [width, height] of [...SIZES, [15_360, 8640]]) {
      for (const [name, jpeg] of await jpegCases(inputs, width, height)) {
        for (const kind of width < 3000 ? ['decode', 'encode'] : ['decode']) {
          const ms = await time(kind, jpeg, Math.ceil(1e6 / (width * height)));
          const ratio = (ms.jSquash ?? Infinity) / Math.max(ms.sync, ms.async);
          rows.push({ case: `${kind} ${width}×${height} ${name}`, ...ms, '× it': ratio });
        }
      }
    }
    return byRatio('In Chromium beside jSquash, in ms', rows);
  });
}

const INSERTING = `
  import { compareRewrite, insertRestarts } from '/@jpeg-restart/jpeg-transcode/dist/standalone.js';
  function callsFor(kind, jpeg) {
    const prepared = insertRestarts(jpeg);
    return {
      sync: () => insertRestarts(jpeg),
      'optimised, sync': () => insertRestarts(jpeg, { optimize: true }),
      'compared, sync': () => compareRewrite(jpeg, prepared),
    };
  }`;

/** No peer inserts markers in a browser. */
export function browserInsert(inputs: Inputs, { rounds }: Timing): Promise<Table[]> {
  return withPage(INSERTING, rounds, async (time) => {
    const rows: Table['rows'] = [];
    for (const { name, jpeg } of inputs.camera)
      rows.push({ input: name, ...(await time('insert', jpeg, 1)) });
    return [{ title: 'Inserting in Chromium, in ms', rows }];
  });
}
