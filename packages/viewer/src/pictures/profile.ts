/** The X of each primary of Display P3, adapted to D50 as in a profile. sRGB has 0.436, 0.385 and 0.143. */
const P3_PRIMARIES = { rXYZ: 0.515, gXYZ: 0.292, bXYZ: 0.157 };

/** A canvas knows two colour spaces. Most phones take photos in the second. */
export function colorSpaceOf(icc: Uint8Array | undefined): PredefinedColorSpace {
  if (!icc) return 'srgb';
  const view = new DataView(icc.buffer, icc.byteOffset, icc.length);
  const numberAt = (at: number): number => (at + 4 <= icc.length ? view.getUint32(at) : Number.NaN);
  // ICC.1 7.3: the table of tags follows the header, and each entry has a name and then an offset.
  const table = String.fromCharCode(...icc.subarray(132, 132 + 12 * Math.min(100, numberAt(128))));
  const isP3 = Object.entries(P3_PRIMARIES).every(([tag, x]) => {
    const entry = table.indexOf(tag);
    return entry >= 0 && Math.abs(numberAt(numberAt(136 + entry) + 8) / 65_536 - x) < 0.003;
  });
  return isP3 ? 'display-p3' : 'srgb';
}
