//! The transforms of 12-bit samples, whose intermediate values need 32 bits.

use crate::basis::{COLUMN_PAIRS, FULL, HALF, QUARTER, ROW_PAIRS, weight};
use core::arch::wasm32::*;

/// For sizes 1, 2, 4 and 8: for each frequency, its weight in each output.
static WEIGHTS: [[[i32; 8]; 8]; 4] =
    [only_dc(), by_frequency(&QUARTER), by_frequency(&HALF), by_frequency(&FULL)];

const fn only_dc() -> [[i32; 8]; 8] {
    let mut out = [[0; 8]; 8];
    out[0][0] = 8192;
    out
}

const fn by_frequency(basis: &[[i32; 8]]) -> [[i32; 8]; 8] {
    let mut out = [[0; 8]; 8];
    let mut n = 0;
    while n < 16 * basis.len() {
        out[n % 8][n / 8] = weight(basis, n / 8, n % 8);
        n += 1;
    }
    out
}

#[inline(never)]
pub unsafe fn transform(
    size: usize,
    block: *const i16,
    steps: *const u16,
    out: *mut u16,
    stride: usize,
) {
    let level = size.trailing_zeros() & 3;
    let basis = &WEIGHTS[level as usize];
    let extra_bits = (3 - level) % 3;
    // One fractional bit is kept between the passes, where 8-bit samples keep two.
    let mut columns = [[0; 8]; 8];
    for (place, column) in COLUMN_PAIRS.as_flattened().iter().enumerate() {
        let mut values = [0; 8];
        for (i, row) in ROW_PAIRS.as_flattened().iter().enumerate() {
            let slot = 32 * (place / 4) + 8 * (i / 2) + 2 * (place % 4) + i % 2;
            values[row & 7] = i32::from(*block.add(slot)) * i32::from(*steps.add(slot));
        }
        columns[column & 7] = multiply(basis, &values, 12 + extra_bits);
    }
    for y in 0..size {
        let samples = multiply(basis, &columns.map(|column| column[y & 7]), 17 + extra_bits);
        for (x, sample) in samples.iter().enumerate().take(size) {
            *out.add(y * stride + x) = (sample + 2048).clamp(0, 4095) as u16;
        }
    }
}

#[inline(never)]
unsafe fn multiply(basis: &[[i32; 8]; 8], values: &[i32; 8], shift: u32) -> [i32; 8] {
    let halves = [0, 4].map(|first| {
        let sum = (0..8).fold(i32x4_splat(1 << (shift - 1)), |sum, frequency| {
            let weights = v128_load(basis[frequency].as_ptr().add(first).cast());
            i32x4_add(sum, i32x4_mul(weights, i32x4_splat(values[frequency])))
        });
        i32x4_shr(sum, shift)
    });
    core::mem::transmute(halves)
}
