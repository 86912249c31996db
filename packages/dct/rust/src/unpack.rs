//! Splits 8-bit pixels into rows of 16-bit samples, for the forward DCT. With `fine`, a sample
//! keeps `FINE_BITS` of fraction instead of being rounded to a whole number.

use crate::color::{RGB_TO_CB, RGB_TO_CR, RGB_TO_Y};
use crate::opaque::{i16x8_narrow_i32x4, u8x16_narrow_i16x8, u8x16_swizzle};
use crate::sample::weights;
use core::arch::wasm32::*;

pub const FINE_BITS: u32 = 4;

/// Converts pixels of 3 or 4 `channels` to Y, Cb and Cr.
#[unsafe(export_name = "pixelsToYcc")]
pub unsafe extern "C" fn pixels_to_ycc(
    fine: bool,
    pixels: *const u8,
    width: usize,
    channels: usize,
    blue_first: bool,
    y: *mut u16,
    cb: *mut u16,
    cr: *mut u16,
) {
    // Each row of factors adds up to 1 or to 0, so green less the other two channels is enough.
    #[inline(never)]
    unsafe fn run<const FRACTION: u32, const CHANNELS: usize>(
        mut pixels: *const u8,
        width: usize,
        factors: [v128; 3],
        rows: [*mut u16; 3],
    ) {
        let shift = 16 - FRACTION;
        let half = 1 << (shift - 1);
        for x in (0..width).step_by(8) {
            let [low, high] = [0, 4 * CHANNELS].map(|at| {
                let four = v128_load(pixels.add(at).cast());
                let green = u8x16_swizzle(four, pick_pairs(CHANNELS, 1, 1));
                let differences = i16x8_sub(green, u8x16_swizzle(four, pick_pairs(CHANNELS, 0, 2)));
                let luma = i16x8_shuffle::<0, 9, 2, 11, 4, 13, 6, 15>(i32x4_splat(half), green);
                // Chroma rounds by just under a half, so that it cannot exceed 255.
                let chroma = i32x4_splat((128 << 16) + half - 1);
                [(0, luma), (1, chroma), (2, chroma)].map(|(i, bias)| {
                    i32x4_shr(i32x4_add(i32x4_dot_i16x8(differences, factors[i]), bias), shift)
                })
            });
            for i in 0..3 {
                v128_store(rows[i].add(x).cast(), i16x8_narrow_i32x4(low[i], high[i]));
            }
            pixels = pixels.add(8 * CHANNELS);
        }
    }
    let factors = [RGB_TO_Y, RGB_TO_CB, RGB_TO_CR]
        .map(|[red, _, blue]| if blue_first { weights(-blue, -red) } else { weights(-red, -blue) });
    match (fine, channels) {
        (false, 3) => run::<0, 3>(pixels, width, factors, [y, cb, cr]),
        (false, _) => run::<0, 4>(pixels, width, factors, [y, cb, cr]),
        (true, 3) => run::<FINE_BITS, 3>(pixels, width, factors, [y, cb, cr]),
        (true, _) => run::<FINE_BITS, 4>(pixels, width, factors, [y, cb, cr]),
    }
}

/// The swizzle that puts two channels of each of four pixels in 16-bit lanes.
const fn pick_pairs(channels: usize, first: u32, second: u32) -> v128 {
    let step = 0x0001_0001 * channels as u32;
    let pair = 0x8000_8000 | second << 16 | first;
    u32x4(pair, pair + step, pair + 2 * step, pair + 3 * step)
}

/// Takes the first channel of pixels that have 1 or 4, or 255 less it.
#[unsafe(export_name = "takeChannel")]
pub unsafe extern "C" fn take_channel(
    fine: bool,
    pixels: *const u8,
    width: usize,
    channels: usize,
    inverts: bool,
    out: *mut u16,
) {
    let flip = u16x8_splat(255 * u16::from(inverts));
    let scale = u16x8_splat(if fine { 1 << FINE_BITS } else { 1 });
    for x in (0..width).step_by(8) {
        let first_of = |at: usize| v128_and(v128_load(pixels.add(4 * at).cast()), u32x4_splat(255));
        let samples = match channels {
            1 => u16x8_load_extend_u8x8(pixels.add(x)),
            _ => i16x8_narrow_i32x4(first_of(x), first_of(x + 4)),
        };
        v128_store(out.add(x).cast(), i16x8_mul(v128_xor(samples, flip), scale));
    }
}

/// Blends a row of pixels with straight alpha over a pixel. Returns where the result is: in `out`,
/// or in `pixels` if they are all opaque.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flatten(
    pixels: *const v128,
    width: usize,
    background: u32,
    out: *mut v128,
) -> *const v128 {
    let vectors = width.div_ceil(4);
    let last = pixels.byte_add(4 * width.max(4) - 16);
    let common =
        (0..width / 4).fold(v128_load(last), |all, i| v128_and(all, v128_load(pixels.add(i))));
    if !v128_any_true(v128_andnot(u32x4_splat(0xff00_0000), common)) {
        return pixels;
    }
    let behind = u16x8_extend_low_u8x16(u32x4_splat(background));
    for i in 0..vectors {
        let four = v128_load(pixels.add(i));
        let [low, high] =
            [u16x8_extend_low_u8x16(four), u16x8_extend_high_u8x16(four)].map(|two| {
                let alpha = i16x8_shuffle::<3, 3, 3, 3, 7, 7, 7, 7>(two, two);
                let hidden = i16x8_mul(behind, v128_xor(alpha, u16x8_splat(255)));
                let sum = i16x8_add(i16x8_add(i16x8_mul(two, alpha), hidden), u16x8_splat(128));
                u16x8_shr(i16x8_add(sum, u16x8_shr(sum, 8)), 8)
            });
        v128_store(out.add(i), u8x16_narrow_i16x8(low, high));
    }
    out
}
