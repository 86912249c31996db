//! The 8×8 transform of 8-bit samples.
//!
//! It needs no transposition: the first pass works on four columns at once, and the second on four
//! outputs of one line. Most blocks of a photo are flat, or empty in their four high columns, but
//! which ones cannot be predicted. So a batch is first sorted into sets without a branch, and each
//! step is then a short loop over a set, which also keeps its constants in registers.

use super::{Run, dequantize, first_pass_bias, flat_sample};
use crate::basis::{COLUMN_PAIRS, FULL, ROW_PAIRS};
use crate::opaque::{i16x8_narrow_i32x4, u8x16_narrow_i16x8, u8x16_swizzle};
use crate::sample::weights;
use core::arch::wasm32::*;
use core::mem::MaybeUninit;

const BATCH: usize = 32;

/// Four columns after the first pass: for each line, two pairs of 16-bit values.
type Columns = [[u32; 2]; 8];

/// Some blocks of a batch: bit `i` of `members` stands for block `first + i` of the run.
#[derive(Clone, Copy)]
struct Subset<'a> {
    run: &'a Run,
    first: usize,
    members: u32,
}

impl Subset<'_> {
    /// Visits each member with its number in the batch, its block and its output.
    #[inline(always)]
    unsafe fn each(self, visit: impl Fn(usize, *const v128, *mut u8)) {
        let (run, mut left) = (*self.run, self.members);
        while left != 0 {
            let i = left.trailing_zeros() as usize;
            let (block, out) = run.place(self.first + i);
            visit(i, block, out);
            left &= left - 1;
        }
    }
}

pub unsafe fn transform(run: &Run, steps: *const v128, stride: usize) {
    let mut scratch = MaybeUninit::<[[Columns; BATCH]; 2]>::uninit();
    let left = scratch.as_mut_ptr().cast::<Columns>();
    let right = left.add(BATCH);
    for first in (0..run.count).step_by(BATCH) {
        let count = BATCH.min(run.count - first);
        let (has_low, has_high) = classify(*run, first, count);
        let subset = |members| Subset { run, first, members };
        let has_any = has_low | has_high;
        fill_flat(subset(!has_any & (u32::MAX >> (BATCH - count))), steps, stride);
        first_pass(subset(has_any), steps, 0, left);
        first_pass(subset(has_high), steps, 1, right);
        second_pass::<false>(subset(has_any & !has_high), left, right, stride);
        second_pass::<true>(subset(has_high), left, right, stride);
    }
}

/// The blocks with AC coefficients in their four low columns, and those with any in the high ones.
#[inline(never)]
unsafe fn classify(run: Run, first: usize, count: usize) -> (u32, u32) {
    let (mut has_low, mut has_high) = (0, 0);
    for i in 0..count {
        let (block, _) = run.place(first + i);
        let any = |first: usize| v128_or(*block.add(first), *block.add(first + 1));
        let without_dc = v128_and(*block, i16x8(0, -1, -1, -1, -1, -1, -1, -1));
        let low = v128_or(v128_or(without_dc, *block.add(1)), any(2));
        has_low |= u32::from(v128_any_true(low)) << i;
        has_high |= u32::from(v128_any_true(v128_or(any(4), any(6)))) << i;
    }
    (has_low, has_high)
}

#[inline(never)]
unsafe fn fill_flat(subset: Subset, steps: *const v128, stride: usize) {
    subset.each(|_, block, out| {
        let samples = u64::from(flat_sample(block, steps)) * 0x0101_0101_0101_0101;
        for y in 0..8 {
            out.add(y * stride).cast::<u64>().write_unaligned(samples);
        }
    });
}

#[inline(never)]
unsafe fn first_pass(subset: Subset, steps: *const v128, half: usize, out: *mut Columns) {
    let bias = first_pass_bias(half, 11);
    let steps = steps.add(4 * half);
    subset.each(|i, block, _| {
        let lines = columns(dequantize(block.add(4 * half), steps), bias);
        for y in 0..4 {
            let pairs = i16x8_narrow_i32x4(lines[2 * y], lines[2 * y + 1]);
            v128_store(out.add(i).cast::<v128>().add(y), pairs);
        }
    });
}

#[inline(never)]
unsafe fn second_pass<const WIDE: bool>(
    subset: Subset,
    left: *const Columns,
    right: *const Columns,
    stride: usize,
) {
    subset.each(|i, _, out| {
        let line = |y: usize| {
            let [even, odd] = [0, 1].map(|parity| {
                let low = weigh(v128_load32_splat(&(*left.add(i))[y][parity]), parity);
                if !WIDE {
                    return low;
                }
                i32x4_add(low, weigh(v128_load32_splat(&(*right.add(i))[y][parity]), 2 + parity))
            });
            outputs(even, odd)
        };
        for y in 0..4 {
            store_lines(out.add(2 * y * stride), stride, line(2 * y), line(2 * y + 1));
        }
    });
}

/// Four columns' eight lines, with two extra fractional bits.
#[inline(always)]
fn columns(rows: [v128; 4], bias: v128) -> [v128; 8] {
    let term = |y: usize, i: usize| {
        let [a, b] = ROW_PAIRS[i];
        i32x4_dot_i16x8(rows[i], weights(FULL[y][a], FULL[y][b]))
    };
    let outer = [0, 1].map(|y| i32x4_add(term(y, 0), bias));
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
