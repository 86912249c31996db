//! How well each block of luma hides errors.

use crate::opaque::u8x16_swizzle;
use core::arch::wasm32::*;

const MAX_LEVEL: i32 = 15;

/// A level is a weighted sum of a block's features, in 2^-16.
#[repr(C)]
pub struct Model {
    base: i32,
    /// For the logarithm of the activity in the calmest quarter. An error shows there first.
    calmest: i32,
    /// For that of the whole block's activity.
    overall: i32,
    /// For the mean sample.
    brightness: i32,
    /// Added to an activity before its logarithm is taken. At least 1.
    floor: u32,
}

/// The levels, from 0 to 15, of `count` blocks of fine samples that lie side by side.
#[unsafe(export_name = "maskingLevels")]
pub unsafe extern "C" fn masking_levels(
    samples: *const v128,
    stride: usize,
    count: usize,
    model: &Model,
    out: *mut u16,
) {
    for i in 0..count {
        let lines =
            [0, 1, 2, 3, 4, 5, 6, 7].map(|y| v128_load(samples.add(i).byte_add(y * stride)));
        // Each sample's distance from its right and lower neighbours, or at the edge from the others.
        let activity = |y: usize| {
            let right = u8x16(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 12, 13);
            let across = i16x8_sub(lines[y], u8x16_swizzle(lines[y], right));
            let down = i16x8_sub(lines[y], lines[if y < 7 { y + 1 } else { 6 }]);
            i16x8_add(i16x8_abs(across), i16x8_abs(down))
        };
        let [upper, lower] = [0, 4].map(|y| {
            let [a, b, c, d] = [y, y + 1, y + 2, y + 3].map(activity);
            add_pairs(i16x8_add(i16x8_add(a, b), i16x8_add(c, d)))
        });
        let quarters = lanes(i32x4_add(
            i32x4_shuffle::<0, 2, 4, 6>(upper, lower),
            i32x4_shuffle::<1, 3, 5, 7>(upper, lower),
        ));
        let sum = lanes(add_pairs(lines.into_iter().fold(i16x8_splat(0), |a, b| i16x8_add(a, b))));
        let calmest = quarters.into_iter().fold(u32::MAX, u32::min);
        let level = model.base
            + model.calmest * log2(calmest + model.floor)
            + model.overall * log2(quarters.iter().sum::<u32>() / 4 + model.floor)
            + model.brightness * (sum.iter().sum::<u32>() >> 10) as i32;
        *out.add(i) = (level >> 16).clamp(0, MAX_LEVEL) as u16;
    }
}

#[inline(always)]
fn add_pairs(values: v128) -> v128 {
    i32x4_dot_i16x8(values, i16x8_splat(1))
}

#[inline(always)]
fn lanes(vector: v128) -> [u32; 4] {
    unsafe { core::mem::transmute(vector) }
}

/// In 2^-8, and straight between powers of two.
#[inline(always)]
fn log2(value: u32) -> i32 {
    let zeros = value.leading_zeros();
    ((30 - zeros as i32) << 8) + (value.wrapping_shl(zeros) >> 23) as i32
}
