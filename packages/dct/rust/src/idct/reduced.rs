//! The 4×4 and 2×2 transforms of 8-bit samples, for scaled output.

use super::{dequantize, first_pass_bias};
use crate::basis::{self, COLUMN_PAIRS, ROW_PAIRS, weight};
use crate::opaque::{i16x8_narrow_i32x4, u8x16_narrow_i16x8};
use crate::sample::weights;
use core::arch::wasm32::*;

/// A basis laid out for both passes. It is negated, because only -32768 fits in 16 bits.
pub struct Weights<const SIZE: usize> {
    columns: [[v128; 4]; SIZE],
    line: [[i16; 8]; 4],
}

pub const HALF: Weights<4> = lay_out(&basis::HALF);
pub const QUARTER: Weights<2> = lay_out(&basis::QUARTER);

const fn lay_out<const SIZE: usize>(basis: &[[i32; 8]]) -> Weights<SIZE> {
    let mut out = Weights { columns: [[weights(0, 0); 4]; SIZE], line: [[0; 8]; 4] };
    let mut n = 0;
    while n < 4 * SIZE {
        let (at, i) = (n / 4, n % 4);
        let [a, b] = ROW_PAIRS[i];
        out.columns[at][i] = weights(-weight(basis, at, a), -weight(basis, at, b));
        out.line[i][2 * at] = -weight(basis, at, COLUMN_PAIRS[i][0]) as i16;
        out.line[i][2 * at + 1] = -weight(basis, at, COLUMN_PAIRS[i][1]) as i16;
        n += 1;
    }
    out
}

#[inline(always)]
pub unsafe fn transform<const SIZE: usize>(
    basis: &Weights<SIZE>,
    block: *const v128,
    steps: *const v128,
    out: *mut u8,
    stride: usize,
) {
    let extra_bits = (8 / SIZE).ilog2();
    let halves = [0, 1].map(|half| dequantize(block.add(4 * half), steps.add(4 * half)));
    let line = basis.line.map(|lanes| v128_load(lanes.as_ptr().cast()));
    for (y, column) in basis.columns.iter().enumerate() {
        let [left, right] = [0, 1].map(|half| {
            let bias = first_pass_bias(half, 11 + extra_bits);
            i32x4_shr(subtract_products(bias, halves[half], *column), 11 + extra_bits)
        });
        let all = i16x8_narrow_i32x4(left, right);
        let pairs = [pair::<0>(all), pair::<1>(all), pair::<2>(all), pair::<3>(all)];
        let wide = i32x4_shr(subtract_products(i32x4_splat(0), pairs, line), 18 + extra_bits);
        let narrow = i16x8_narrow_i32x4(wide, wide);
        let samples = u8x16_narrow_i16x8(narrow, narrow);
        if SIZE == 4 {
            v128_store32_lane::<0>(samples, out.add(y * stride).cast());
        } else {
            v128_store16_lane::<0>(samples, out.add(y * stride).cast());
        }
    }
}

#[inline(always)]
fn subtract_products(from: v128, values: [v128; 4], weights: [v128; 4]) -> v128 {
    (0..4).fold(from, |sum, i| i32x4_sub(sum, i32x4_dot_i16x8(values[i], weights[i])))
}

/// One of a vector's four pairs of 16-bit values, repeated.
#[inline(always)]
fn pair<const N: usize>(pairs: v128) -> v128 {
    i32x4_shuffle::<N, N, N, N>(pairs, pairs)
}
