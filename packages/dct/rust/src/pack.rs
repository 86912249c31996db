//! Interleaves rows of channels into pixels.

use crate::opaque::u8x16_swizzle;
use crate::sample::{zip8, zip16};
use core::arch::wasm32::*;

/// Interleaves the first 3 rows or all 4, or copies the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn interleave(
    deep: bool,
    first: *const u8,
    second: *const u8,
    third: *const u8,
    fourth: *const u8,
    width: usize,
    channels: usize,
    out: *mut u8,
) {
    let rows = [first, second, third, fourth];
    if channels == 1 {
        return out.copy_from_nonoverlapping(first, width << usize::from(deep));
    }
    if deep {
        for (channel, row) in rows.iter().enumerate().take(channels) {
            for x in 0..width {
                *out.cast::<u16>().add(x * channels + channel) = *row.cast::<u16>().add(x);
            }
        }
        return;
    }
    for x in (0..width).step_by(16) {
        let vectors = rows.map(|row| v128_load(row.add(x).cast()));
        match channels {
            4 => store_pixels::<4>(vectors, out.add(4 * x)),
            _ => store_pixels::<3>(vectors, out.add(3 * x)),
        }
    }
}

/// Stores sixteen pixels of 8-bit channels.
#[inline(always)]
pub unsafe fn store_pixels<const CHANNELS: usize>([a, b, c, d]: [v128; 4], out: *mut u8) {
    let (front, back) = (zip8(a, b), zip8(c, d));
    let quarters = [zip16(front[0], back[0]), zip16(front[1], back[1])];
    for (i, &pixels) in quarters.as_flattened().iter().enumerate() {
        let without_fourth = u8x16(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0);
        let packed = if CHANNELS == 4 { pixels } else { u8x16_swizzle(pixels, without_fourth) };
        v128_store(out.add(i * 4 * CHANNELS).cast(), packed);
    }
}
