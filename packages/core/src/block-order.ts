/**
 * Where each coefficient, numbered in zigzag order, lies among a block's 64 values.
 *
 * It is the order in which the SIMD inverse DCT multiplies them, so the kernel shuffles nothing.
 * Each 8 values are a pair of rows (0 and 4, 2 and 6, 1 and 3, 5 and 7) in four columns; the first
 * 32 are columns 0, 2, 1, 3 and the last 32 are columns 4, 6, 5, 7. The DC coefficient comes first.
 */
export const COEFFICIENT_SLOTS: Uint8Array = /* @__PURE__ */ buildSlots();

function buildSlots(): Uint8Array {
  const rowSlots = [0, 16, 8, 17, 1, 24, 9, 25];
  const columnSlots = [0, 4, 2, 6, 32, 36, 34, 38];
  const slots: number[] = [];
  // T.81 figure A.6: along each diagonal in turn, downwards on the odd ones.
  for (let diagonal = 0; diagonal < 15; diagonal++) {
    for (let step = 0; step <= diagonal; step++) {
      const row = diagonal % 2 === 1 ? step : diagonal - step;
      const column = diagonal - row;
      if (row < 8 && column < 8) slots.push(rowSlots[row] + columnSlots[column]);
    }
  }
  return Uint8Array.from(slots);
}
