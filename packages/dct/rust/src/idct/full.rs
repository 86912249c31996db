//! The 8×8 transform of 8-bit samples. It needs no transposition: the first pass works on four
//! columns at once, and the second on four outputs of one line.

use super::basis::{COLUMN_PAIRS, FULL, ROW_PAIRS};
use super::{dequantize, first_pass_bias, flat_sample, pair};
use crate::sample::weights;
use core::arch::wasm32::*;

#[inline(always)]
pub unsafe fn transform(block: *const v128, steps: *const v128, out: *mut u8, stride: usize) {
    let any = |first: usize| v128_or(*block.add(first), *block.add(first + 1));
    if v128_any_true(v128_or(any(4), any(6))) {
        let left = columns(dequantize(block, steps, 0), 0);
        let right = columns(dequantize(block, steps, 1), 1);
        for y in (0..4).map(|pair| 2 * pair) {
            let upper = line(i16x8_narrow_i32x4(left[y], right[y]));
            let lower = line(i16x8_narrow_i32x4(left[y + 1], right[y + 1]));
            store_lines(out.add(y * stride), stride, upper, lower);
        }
        return;
    }
    let without_dc = v128_and(*block, i16x8(0, -1, -1, -1, -1, -1, -1, -1));
    if v128_any_true(v128_or(v128_or(without_dc, *block.add(1)), any(2))) {
        // The four high columns are empty, as they are in most blocks of a photo.
        let left = columns(dequantize(block, steps, 0), 0);
        for y in (0..4).map(|pair| 2 * pair) {
            let both = i16x8_narrow_i32x4(left[y], left[y + 1]);
            let upper = outputs(weigh(pair::<0>(both), 0), weigh(pair::<1>(both), 1));
            let lower = outputs(weigh(pair::<2>(both), 0), weigh(pair::<3>(both), 1));
            store_lines(out.add(y * stride), stride, upper, lower);
        }
        return;
    }
    let samples = u64::from(flat_sample(block, steps)) * 0x0101_0101_0101_0101;
    for y in 0..8 {
        out.add(y * stride).cast::<u64>().write_unaligned(samples);
    }
}

/// The first pass, on four columns: their eight lines, with two extra fractional bits.
#[inline(always)]
fn columns(rows: [v128; 4], half: usize) -> [v128; 8] {
    let term = |y: usize, i: usize| {
        let [a, b] = ROW_PAIRS[i];
        i32x4_dot_i16x8(rows[i], weights(FULL[y][a], FULL[y][b]))
    };
    let outer = [0, 1].map(|y| i32x4_add(term(y, 0), first_pass_bias(half, 11)));
    let inner = [0, 1].map(|y| term(y, 1));
    let even = [
        i32x4_add(outer[0], inner[0]),
        i32x4_add(outer[1], inner[1]),
        i32x4_sub(outer[1], inner[1]),
        i32x4_sub(outer[0], inner[0]),
    ];
    let mut lines = [i32x4_splat(0); 8];
    for y in 0..4 {
        let odd = i32x4_add(term(y, 2), term(y, 3));
        lines[y] = i32x4_shr(i32x4_add(even[y], odd), 11);
        lines[7 - y] = i32x4_shr(i32x4_sub(even[y], odd), 11);
    }
    lines
}

/// The second pass, on one line.
#[inline(always)]
fn line(pairs: v128) -> v128 {
    let even = i32x4_add(weigh(pair::<0>(pairs), 0), weigh(pair::<2>(pairs), 2));
    let odd = i32x4_add(weigh(pair::<1>(pairs), 1), weigh(pair::<3>(pairs), 3));
    outputs(even, odd)
}

/// What one pair of columns adds to the first four samples of a line.
#[inline(always)]
fn weigh(repeated: v128, i: usize) -> v128 {
    let w = |x: usize, side: usize| FULL[x][COLUMN_PAIRS[i][side]] as i16;
    let basis = i16x8(w(0, 0), w(0, 1), w(1, 0), w(1, 1), w(2, 0), w(2, 1), w(3, 0), w(3, 1));
    i32x4_dot_i16x8(repeated, basis)
}

/// Samples 0, 1, 2, 3, 7, 6, 5, 4 of a line.
#[inline(always)]
fn outputs(even: v128, odd: v128) -> v128 {
    i16x8_narrow_i32x4(i32x4_shr(i32x4_add(even, odd), 18), i32x4_shr(i32x4_sub(even, odd), 18))
}

#[inline(always)]
unsafe fn store_lines(out: *mut u8, stride: usize, upper: v128, lower: v128) {
    let order = u8x16(0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12);
    let samples = u8x16_swizzle(u8x16_narrow_i16x8(upper, lower), order);
    v128_store64_lane::<0>(samples, out.cast());
    v128_store64_lane::<1>(samples, out.add(stride).cast());
}
