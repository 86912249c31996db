/** T.81 tables K.1 and K.2, row by row: for luminance, then for chrominance. */
// biome-ignore format: they are 8×8 tables
const TABLES = [
  [
    16, 11, 10, 16, 24, 40, 51, 61,
    12, 12, 14, 19, 26, 58, 60, 55,
    14, 13, 16, 24, 40, 57, 69, 56,
    14, 17, 22, 29, 51, 87, 80, 62,
    18, 22, 37, 56, 68, 109, 103, 77,
    24, 35, 55, 64, 81, 104, 113, 92,
    49, 64, 78, 87, 103, 121, 120, 101,
    72, 92, 95, 98, 112, 100, 103, 99,
  ],
  [
    17, 18, 24, 47, 99, 99, 99, 99,
    18, 21, 26, 66, 99, 99, 99, 99,
    24, 26, 56, 99, 99, 99, 99, 99,
    47, 66, 99, 99, 99, 99, 99, 99,
    99, 99, 99, 99, 99, 99, 99, 99,
    99, 99, 99, 99, 99, 99, 99, 99,
    99, 99, 99, 99, 99, 99, 99, 99,
    99, 99, 99, 99, 99, 99, 99, 99,
  ],
];

/** The percentage of the standard's steps that a quality stands for in libjpeg. */
function scaleOf(quality: number): number {
  return quality < 50 ? Math.floor(5000 / quality) : 200 - 2 * quality;
}

/** libjpeg's baseline tables for a quality, row by row. */
export function standardSteps(quality: number): number[][] {
  const scale = scaleOf(quality);
  return TABLES.map((table) =>
    table.map((step) => Math.max(1, Math.min(255, ((step * scale + 50) / 100) | 0))),
  );
}
