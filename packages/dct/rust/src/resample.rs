//! Changes a row's resolution. The triangle filter weighs the nearer sample 3 to 1, and its
//! rounding biases alternate so that they cancel. It serves samples of up to 12 bits.

use crate::opaque::u16x8_narrow_i32x4;
use crate::sample::{Sample, by_depth};
use core::arch::wasm32::*;

/// Doubles a row of `width` samples across. It overwrites the sample on either side of `row`.
#[unsafe(export_name = "doubleAcross")]
pub unsafe extern "C" fn double_across(deep: bool, row: *mut u8, width: usize, out: *mut u8) {
    unsafe fn run<S: Sample>(row: *mut S, width: usize, out: *mut S) {
        repeat_edges(row, width);
        for x in (0..width).step_by(8) {
            let [left, middle, right] =
                [row.add(x).sub(1), row.add(x), row.add(x + 1)].map(|at| S::load(at));
            spread::<S, 1, 2, 2>(left, middle, right, out.add(2 * x));
        }
    }
    by_depth!(deep, run(row.cast(), width, out.cast()))
}

/// One of the two rows that `near` becomes when doubled down. `bias` is 1 for the upper, 2 for the lower.
#[unsafe(export_name = "doubleDown")]
pub unsafe extern "C" fn double_down(
    deep: bool,
    near: *const u8,
    far: *const u8,
    width: usize,
    bias: u16,
    out: *mut u8,
) {
    unsafe fn run<S: Sample>(near: *const S, far: *const S, width: usize, bias: u16, out: *mut S) {
        for x in (0..width).step_by(8) {
            let sum = i16x8_add(blend(near.add(x), far.add(x)), u16x8_splat(bias));
            S::store(out.add(x), u16x8_shr(sum, 2));
        }
    }
    by_depth!(deep, run(near.cast(), far.cast(), width, bias, out.cast()))
}

/// One of the two rows that `near` becomes when doubled both ways. It overwrites as `doubleAcross` does.
#[unsafe(export_name = "doubleBoth")]
pub unsafe extern "C" fn double_both(
    deep: bool,
    near: *mut u8,
    far: *mut u8,
    width: usize,
    out: *mut u8,
) {
    unsafe fn run<S: Sample>(near: *mut S, far: *mut S, width: usize, out: *mut S) {
        repeat_edges(near, width);
        repeat_edges(far, width);
        let mut before = blend(near.sub(8), far.sub(8));
        let mut middle = blend(near, far);
        for x in (0..width).step_by(8) {
            let after = blend(near.add(x + 8), far.add(x + 8));
            let left = i16x8_shuffle::<7, 8, 9, 10, 11, 12, 13, 14>(before, middle);
            let right = i16x8_shuffle::<1, 2, 3, 4, 5, 6, 7, 8>(middle, after);
            spread::<S, 8, 7, 4>(left, middle, right, out.add(2 * x));
            (before, middle) = (middle, after);
        }
    }
    by_depth!(deep, run(near.cast(), far.cast(), width, out.cast()))
}

/// Stretches a row to `width` samples by repetition: every `from` samples become `to`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stretch(
    deep: bool,
    row: *const u8,
    from: usize,
    to: usize,
    width: usize,
    out: *mut u8,
) {
    unsafe fn run<S: Sample>(mut row: *const S, from: usize, to: usize, width: usize, out: *mut S) {
        let mut remainder = 0;
        for x in 0..width {
            *out.add(x) = *row;
            remainder += from;
            let carries = usize::from(remainder >= to);
            remainder -= carries * to;
            row = row.add(carries);
        }
    }
    by_depth!(deep, run(row.cast(), from, to, width, out.cast()))
}

/// Averages two rows of `width` samples into one of half that, rounded up. They may be one row, and
/// are overwritten as by `doubleAcross`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn halve(
    deep: bool,
    upper: *mut u8,
    lower: *mut u8,
    width: usize,
    out: *mut u8,
) {
    unsafe fn run<S: Sample>(upper: *mut S, lower: *mut S, width: usize, out: *mut S) {
        repeat_edges(upper, width);
        repeat_edges(lower, width);
        // The dot product is signed, so samples are lowered by 2^15 for it.
        let pairs =
            |at| i32x4_dot_i16x8(v128_xor(S::load(at), u16x8_splat(0x8000)), i16x8_splat(1));
        // With one row, the biases 1 and 2 come to libjpeg's 0 and 1.
        let bias = i32x4(0x20001, 0x20002, 0x20001, 0x20002);
        for x in (0..width).step_by(16) {
            let [low, high] = [x, x + 8].map(|at| {
                let sum = i32x4_add(pairs(upper.add(at)), pairs(lower.add(at)));
                i32x4_shr(i32x4_add(sum, bias), 2)
            });
            S::store(out.add(x / 2), u16x8_narrow_i32x4(low, high));
        }
    }
    by_depth!(deep, run(upper.cast(), lower.cast(), width, out.cast()))
}

/// Averages two rows of 16-bit samples into one of the same width.
#[unsafe(export_name = "halveDown")]
pub unsafe extern "C" fn halve_down(
    upper: *const u16,
    lower: *const u16,
    width: usize,
    out: *mut u16,
) {
    for x in (0..width).step_by(8) {
        u16::store(out.add(x), u16x8_avgr(u16::load(upper.add(x)), u16::load(lower.add(x))));
    }
}

unsafe fn repeat_edges<S: Sample>(row: *mut S, width: usize) {
    *row.sub(1) = *row;
    *row.add(width) = *row.add(width - 1);
}

#[inline(always)]
unsafe fn blend<S: Sample>(near: *const S, far: *const S) -> v128 {
    i16x8_add(i16x8_mul(S::load(near), i16x8_splat(3)), S::load(far))
}

/// Stores two samples for each of `middle`: one towards its left neighbour, one towards its right.
#[inline(always)]
unsafe fn spread<S: Sample, const LEFT_BIAS: u16, const RIGHT_BIAS: u16, const SHIFT: u32>(
    left: v128,
    middle: v128,
    right: v128,
    out: *mut S,
) {
    let near = i16x8_mul(middle, i16x8_splat(3));
    let toward =
        |far: v128, bias: u16| u16x8_shr(i16x8_add(i16x8_add(near, far), u16x8_splat(bias)), SHIFT);
    S::store_alternating(out, toward(left, LEFT_BIAS), toward(right, RIGHT_BIAS));
}
