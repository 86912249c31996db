/** The first of `length` places that passes a test which all later ones pass too, or else `length`. */
export function firstWhere(length: number, passes: (place: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high;) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
