/** Where each coefficient, numbered in zigzag order, lies in a block that is counted row by row. */
export const COEFFICIENT_PLACES: Uint8Array = /* @__PURE__ */ buildPlaces();

/**
 * Where each coefficient, numbered in zigzag order, lies among a block's 64 values.
 *
 * It is the order in which the SIMD transforms multiply them, so the kernels shuffle nothing.
 * Each 8 values are a pair of rows (0 and 4, 2 and 6, 1 and 3, 5 and 7) in four columns; the first
 * 32 are columns 0, 2, 1, 3 and the last 32 are columns 4, 6, 5, 7. The DC coefficient comes first.
 */
export const COEFFICIENT_SLOTS: Uint8Array = /* @__PURE__ */ COEFFICIENT_PLACES.map(
  (place) => [0, 16, 8, 17, 1, 24, 9, 25][place >> 3] + [0, 4, 2, 6, 32, 36, 34, 38][place & 7],
);

function buildPlaces(): Uint8Array {
  const places: number[] = [];
  // T.81 figure A.6: along each diagonal in turn, downwards on the odd ones.
  for (let diagonal = 0; diagonal < 15; diagonal++) {
    for (let step = 0; step <= diagonal; step++) {
      const row = diagonal % 2 === 1 ? step : diagonal - step;
      const column = diagonal - row;
      if (row < 8 && column < 8) places.push(8 * row + column);
    }
  }
  return Uint8Array.from(places);
}
