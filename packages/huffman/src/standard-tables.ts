import type { HuffmanTable, ScanComponent } from '@jpeg-restart/core/internal';
import { ZERO_RUN } from './codes.js';

function dcTable(counts: number[]): HuffmanTable {
  return { counts: Uint8Array.from(counts), symbols: Uint8Array.from({ length: 12 }, (_, i) => i) };
}

/** The 16-bit codes of the standard's AC tables are all the remaining symbols, in order. */
function acTable(counts: number[], shorter: number[]): HuffmanTable {
  const symbols = new Set(shorter);
  for (let symbol = 0; symbol < 256; symbol++) {
    const size = symbol & 15;
    if (size > 0 ? size <= 10 : symbol === ZERO_RUN) symbols.add(symbol);
  }
  return { counts: Uint8Array.from(counts), symbols: Uint8Array.from(symbols) };
}

/** T.81 tables K.3 and K.4: for luminance, then for chrominance. */
export const STANDARD_DC_TABLES: readonly HuffmanTable[] = [
  /* @__PURE__ */ dcTable([0, 1, 5, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]),
  /* @__PURE__ */ dcTable([0, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0]),
];

/** T.81 tables K.5 and K.6: for luminance, then for chrominance. */
export const STANDARD_AC_TABLES: readonly HuffmanTable[] = [
  /* @__PURE__ */ acTable(
    [0, 2, 1, 3, 3, 2, 4, 3, 5, 5, 4, 4, 0, 0, 1, 125],
    [
      0x01, 0x02, 0x03, 0x00, 0x04, 0x11, 0x05, 0x12, 0x21, 0x31, 0x41, 0x06, 0x13, 0x51, 0x61,
      0x07, 0x22, 0x71, 0x14, 0x32, 0x81, 0x91, 0xa1, 0x08, 0x23, 0x42, 0xb1, 0xc1, 0x15, 0x52,
      0xd1, 0xf0, 0x24, 0x33, 0x62, 0x72, 0x82,
    ],
  ),
  /* @__PURE__ */ acTable(
    [0, 2, 1, 2, 4, 4, 3, 4, 7, 5, 4, 4, 0, 1, 2, 119],
    [
      0x00, 0x01, 0x02, 0x03, 0x11, 0x04, 0x05, 0x21, 0x31, 0x06, 0x12, 0x41, 0x51, 0x07, 0x61,
      0x71, 0x13, 0x22, 0x32, 0x81, 0x08, 0x14, 0x42, 0x91, 0xa1, 0xb1, 0xc1, 0x09, 0x23, 0x33,
      0x52, 0xf0, 0x15, 0x62, 0x72, 0xd1, 0x0a, 0x16, 0x24, 0x34, 0xe1, 0x25, 0xf1,
    ],
  ),
];

/** The component's DC table, or the standard's where the file has none. */
export function dcTableOf(component: ScanComponent): HuffmanTable {
  return component.dcTable ?? STANDARD_DC_TABLES[component.dcTableId];
}

/** The component's AC table, or the standard's where the file has none. */
export function acTableOf(component: ScanComponent): HuffmanTable {
  return component.acTable ?? STANDARD_AC_TABLES[component.acTableId];
}
