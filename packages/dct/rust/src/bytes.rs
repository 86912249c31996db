//! Rearranges and sums the bytes of rows whose pixels may have any size.

use crate::opaque::u8x16_swizzle;
use core::arch::wasm32::*;

const PLACES: v128 = u8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);

/// Adds to each sample the one a pixel before it. A pixel has at most 16 bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn accumulate(
    deep: bool,
    row: *const u8,
    byte_length: usize,
    pixel_bytes: usize,
    out: *mut u8,
) {
    #[inline(never)]
    unsafe fn run<const DEEP: bool>(row: *const u8, length: usize, pixel: usize, out: *mut u8) {
        let add = |a, b| if DEEP { i16x8_add(a, b) } else { i8x16_add(a, b) };
        let pixel = pixel.clamp(1, 16);
        // A vector holds whole pixels. A place below zero wraps around, and then selects zero.
        let step = 16 / pixel * pixel;
        let shifts =
            [1, 2, 4, 8].map(|n| i8x16_sub(PLACES, u8x16_splat((n * pixel).min(16) as u8)));
        let places: [u8; 16] = core::array::from_fn(|i| (step - pixel + i % pixel) as u8);
        let last_pixel = v128_load(places.as_ptr().cast());
        let mut carry = u8x16_splat(0);
        let mut at = 0;
        while at < length {
            // Four vectors at a time ran seven times as fast as one, in Node 20.
            let sums = [0, 1, 2, 3].map(|i| {
                let loaded = v128_load(row.add(at + i * step).cast());
                shifts.iter().fold(loaded, |v, &shift| add(v, u8x16_swizzle(v, shift)))
            });
            let totals = sums.map(|sum| u8x16_swizzle(sum, last_pixel));
            for (sum, total) in sums.into_iter().zip(totals) {
                v128_store(out.add(at).cast(), add(sum, carry));
                carry = add(carry, total);
                at += step;
            }
        }
    }
    if deep {
        run::<true>(row, byte_length, pixel_bytes, out)
    } else {
        run::<false>(row, byte_length, pixel_bytes, out)
    }
}

/// Picks bytes from each of `count` groups by the first vector of `pattern`, and flips the bits
/// that its second vector has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn shuffle(
    row: *const u8,
    row_step: usize,
    count: usize,
    pattern: *const v128,
    out: *mut u8,
    out_step: usize,
) {
    let (places, flips) = (v128_load(pattern), v128_load(pattern.add(1)));
    for i in 0..count {
        let picked = u8x16_swizzle(v128_load(row.add(i * row_step).cast()), places);
        v128_store(out.add(i * out_step).cast(), v128_xor(picked, flips));
    }
}

/// Makes a byte of each bit, from the highest on: `value` for 1, and otherwise 0.
#[unsafe(export_name = "spreadBits")]
pub unsafe extern "C" fn spread_bits(row: *const u8, width: usize, value: u8, out: *mut u8) {
    let bits = u8x16(128, 64, 32, 16, 8, 4, 2, 1, 128, 64, 32, 16, 8, 4, 2, 1);
    for x in (0..width).step_by(16) {
        let pair = v128_load16_splat(row.add(x / 8).cast());
        let bytes = i8x16_shuffle::<0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1>(pair, pair);
        let is_set = i8x16_eq(v128_and(bytes, bits), bits);
        v128_store(out.add(x).cast(), v128_and(is_set, u8x16_splat(value)));
    }
}
